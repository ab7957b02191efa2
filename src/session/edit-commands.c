#include "edit-commands.h"

#include <glib/gi18n.h>

#include "core/model/game-layers.h"
#include "core/model/game-level-command.h"

static void play_sound(KbSession *session, const char *name)
{
    kb_prompter_play_sound(kb_session_get_prompter(session), name);
}

static gboolean can_edit(KbSession *session)
{
    return kb_session_get_game(session)->editing != NULL;
}

static void edit(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_EDIT});
}

static gboolean has_editor(KbSession *session)
{
    return kb_session_get_editor(session) != NULL;
}

static void finish_editing(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_FINISH_EDITING});
}

/* It goes by way of the editor, so that no test or replay is left with levels that have gone. */
static void on_abort_answered(gpointer session, KbAnswer answer, KbQuestion *question)
{
    KbDocument *document = kb_session_get_document(session);

    if (answer != KB_ANSWER_ACCEPT)
        return;
    if (!kb_session_is_in(session, KB_MODE_EDITING))
        edit(session);

    g_autoptr(LevelSet) before = level_set_ref(kb_session_get_set(session));
    Document *contents = kb_document_begin_edit(document);

    document_commit(contents, kb_editor_get_original(kb_session_get_editor(session)),
                    kb_document_get_index(document));
    document_name_step(contents, before, _("Abort Edit"));
    kb_document_end_edit(document);
    finish_editing(session);
}

static void abort_editing(KbSession *session)
{
    if (level_set_equal(kb_editor_get_original(kb_session_get_editor(session)),
                        kb_session_get_set(session))) {
        finish_editing(session);
        return;
    }

    KbQuestion *question =
        kb_question_new(KB_QUESTION_CAUTION, _("Abort this edit?"),
                        _("The levels will go back to how they were when editing began. To get "
                          "your changes back, choose Edit Game and then Undo."));

    kb_question_add_button(question, _("_Keep Editing"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Abort Edit"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_abort_answered);
}

/* Undo and Redo are for moves in play, and for edits in the editor. */

static gboolean can_undo(KbSession *session)
{
    const Play *play = kb_session_get_shown_play(session);

    return play ? play_has_moved(play)
                : document_can_undo(kb_document_peek(kb_session_get_document(session)));
}

static gboolean can_redo(KbSession *session)
{
    const Play *play = kb_session_get_shown_play(session);

    return play ? play_has_move_ahead(play)
                : document_can_redo(kb_document_peek(kb_session_get_document(session)));
}

static void retrace(KbSession *session, guint (*find_move)(const Play *), void (*step)(Document *))
{
    KbDocument *document = kb_session_get_document(session);
    const Play *play = kb_session_get_shown_play(session);

    if (play) {
        kb_player_go_to(kb_session_get_player(session), find_move(play));
    } else {
        step(kb_document_begin_edit(document));
        kb_document_end_edit(document);
    }
}

static void undo(KbSession *session)
{
    retrace(session, play_find_last_move, document_undo);
    play_sound(session, "undo");
}

static void redo(KbSession *session)
{
    retrace(session, play_find_next_move, document_redo);
    play_sound(session, "redo");
}

/* The selection */

static Editor *begin_edit(KbSession *session)
{
    return kb_editor_begin_edit(kb_session_get_editor(session));
}

static void end_edit(KbSession *session)
{
    kb_editor_end_edit(kb_session_get_editor(session));
}

gboolean kb_has_selection(KbSession *session)
{
    return !area_is_empty(editor_selection(kb_editor_peek(kb_session_get_editor(session))));
}

gboolean kb_can_cut(KbSession *session)
{
    return editor_can_cut(kb_editor_peek(kb_session_get_editor(session)));
}

static void erase_with(KbSession *session, void (*erase)(Editor *editor))
{
    const LevelSet *before = kb_session_get_set(session);

    erase(begin_edit(session));
    end_edit(session);
    if (kb_session_get_set(session) != before)
        play_sound(session, "erase");
}

void kb_erase(KbSession *session)
{
    erase_with(session, editor_delete);
}

void kb_cut(KbSession *session)
{
    erase_with(session, editor_cut);
}

void kb_paste(KbSession *session, const char *text)
{
    g_autoptr(GError) error = NULL;

    editor_paste(begin_edit(session), text, &error);
    end_edit(session);
    if (error)
        kb_prompter_report(kb_session_get_prompter(session), _("Nothing was pasted."), error);
    else
        play_sound(session, "paste");
}

static void select_all(KbSession *session)
{
    editor_select_all(begin_edit(session));
    end_edit(session);
}

static void transform(KbSession *session, Transform how)
{
    editor_transform(begin_edit(session), how);
    end_edit(session);
}

static void flip_left_right(KbSession *session)
{
    transform(session, TRANSFORM_FLIP_LEFT_RIGHT);
}

static void flip_top_bottom(KbSession *session)
{
    transform(session, TRANSFORM_FLIP_TOP_BOTTOM);
}

static gboolean can_turn(KbSession *session)
{
    return kb_has_selection(session) ||
           editor_can_turn_item(kb_editor_peek(kb_session_get_editor(session)));
}

static void turn(KbSession *session)
{
    if (kb_has_selection(session)) {
        transform(session, TRANSFORM_TURN_CLOCKWISE);
    } else {
        editor_turn_item(begin_edit(session), TRUE);
        end_edit(session);
    }
}

static gboolean has_level_command(KbSession *session)
{
    return kb_session_get_game(session)->level_command != NULL;
}

static void run_level_command(KbSession *session)
{
    g_autoptr(Level) level = level_copy(kb_session_get_level(session));
    g_autoptr(LevelSet) before = level_set_ref(kb_session_get_set(session));
    const GameLevelCommand *command = kb_session_get_game(session)->level_command;
    Document *contents = kb_document_begin_edit(kb_session_get_document(session));

    command->run(level);
    document_commit_level(contents, level);
    document_name_step(contents, before, _(command->label));
    kb_document_end_edit(kb_session_get_document(session));
    play_sound(session, "draw");
}

/* The brush */

static Brush brush_of(KbSession *session)
{
    KbEditor *editor = kb_session_get_editor(session);

    return editor ? editor_brush(kb_editor_peek(editor)) : (Brush){0};
}

/* Whoever takes up a tool or a piece during a test means to draw with it. */
static void end_test(KbSession *session)
{
    if (kb_session_is_in(session, KB_MODE_TESTING))
        edit(session);
}

static void set_brush(KbSession *session, Brush brush)
{
    end_test(session);
    editor_set_brush(begin_edit(session), brush);
    end_edit(session);
}

static GVariant *get_tool(KbSession *session)
{
    return g_variant_new_string(kb_tool_to_id(brush_of(session).tool));
}

static void set_tool(KbSession *session, GVariant *id)
{
    Brush brush = brush_of(session);

    brush.tool = kb_tool_from_id(g_variant_get_string(id, NULL));
    set_brush(session, brush);
}

static GVariant *get_item(KbSession *session)
{
    const Item *item = brush_of(session).item;

    return g_variant_new_int32(item ? (int)(item - kb_session_get_game(session)->items) : 0);
}

/* Even the item that is in hand already puts the eraser or the marquee away. */
static void take_item(KbSession *session, Brush brush)
{
    if (brush.tool >= TOOL_ERASER)
        brush.tool = editor_drawing_tool(kb_editor_peek(kb_session_get_editor(session)));
    set_brush(session, brush);
}

static void set_item(KbSession *session, GVariant *index)
{
    Brush brush = brush_of(session);

    brush.item = kb_session_get_game(session)->items;
    for (int i = 0; i < g_variant_get_int32(index) && brush.item[1].name; i++)
        brush.item++;
    take_item(session, brush);
}

static void take_recent_item(KbSession *session, GVariant *value)
{
    Brush brush = brush_of(session);
    int place = g_variant_get_int32(value);

    if (place < 0 || place >= RECENT_ITEM_COUNT)
        return;
    brush.item = editor_recent_items(kb_editor_peek(kb_session_get_editor(session)))->items[place];
    take_item(session, brush);
}

static GVariant *get_layer(KbSession *session)
{
    const Item *item = brush_of(session).item;

    return g_variant_new_int32(item ? item->layer : 0);
}

static void set_layer(KbSession *session, GVariant *value)
{
    int layer = g_variant_get_int32(value);

    if (layer < 0 || layer >= LEVEL_MAX_LAYERS || !kb_session_get_level(session)->layers[layer])
        return;
    end_test(session);
    editor_set_layer(begin_edit(session), layer);
    end_edit(session);
}

static GVariant *get_mirror_left_right(KbSession *session)
{
    return g_variant_new_boolean(brush_of(session).mirrors_left_right);
}

static void set_mirror_left_right(KbSession *session, GVariant *mirrors)
{
    Brush brush = brush_of(session);

    brush.mirrors_left_right = g_variant_get_boolean(mirrors);
    set_brush(session, brush);
}

static GVariant *get_mirror_top_bottom(KbSession *session)
{
    return g_variant_new_boolean(brush_of(session).mirrors_top_bottom);
}

static void set_mirror_top_bottom(KbSession *session, GVariant *mirrors)
{
    Brush brush = brush_of(session);

    brush.mirrors_top_bottom = g_variant_get_boolean(mirrors);
    set_brush(session, brush);
}

static gboolean has_layers(KbSession *session)
{
    return kb_session_get_game(session)->layers != NULL;
}

static GVariant *get_all_layers(KbSession *session)
{
    return g_variant_new_boolean(!brush_of(session).selects_one_layer);
}

static void set_all_layers(KbSession *session, GVariant *takes_all)
{
    Brush brush = brush_of(session);

    brush.selects_one_layer = !g_variant_get_boolean(takes_all);
    set_brush(session, brush);
}

static gboolean is_pixel_art(KbSession *session)
{
    return game_is_pixel_art(kb_session_get_game(session));
}

static GVariant *get_brush_size(KbSession *session)
{
    return g_variant_new_int32(MAX(brush_of(session).size, 1));
}

static void set_brush_size(KbSession *session, GVariant *size)
{
    Brush brush = brush_of(session);

    for (int i = 0; i < BRUSH_SIZE_COUNT; i++) {
        if (brush_sizes[i] == g_variant_get_int32(size))
            brush.size = brush_sizes[i];
    }
    set_brush(session, brush);
}

static void take_next_brush_size(KbSession *session)
{
    Brush brush = brush_of(session);
    int place = 0;

    while (brush_sizes[place] < brush.size)
        place++;
    brush.size = brush_sizes[(place + 1) % BRUSH_SIZE_COUNT];
    set_brush(session, brush);
}

/* One layer alone is paint, in which no square is empty. */
static gboolean has_empty_squares(KbSession *session)
{
    return !has_layers(session) || !brush_of(session).selects_one_layer;
}

static GVariant *get_opaque(KbSession *session)
{
    return g_variant_new_boolean(brush_of(session).is_opaque);
}

static void set_opaque(KbSession *session, GVariant *is_opaque)
{
    Brush brush = brush_of(session);

    brush.is_opaque = g_variant_get_boolean(is_opaque);
    set_brush(session, brush);
}

/* The view */

static gboolean can_zoom_in(KbSession *session)
{
    return kb_editor_can_zoom(kb_session_get_editor(session), 1);
}

static gboolean can_zoom_out(KbSession *session)
{
    return kb_editor_can_zoom(kb_session_get_editor(session), -1);
}

static void zoom_in(KbSession *session)
{
    kb_editor_zoom(kb_session_get_editor(session), 1);
}

static void zoom_out(KbSession *session)
{
    kb_editor_zoom(kb_session_get_editor(session), -1);
}

static void zoom_to_fit(KbSession *session)
{
    kb_editor_zoom_to_fit(kb_session_get_editor(session));
}

#define WITH_BRUSH (KB_MODE_EDITING | KB_MODE_TESTING)

const KbCommand kb_edit_commands[] = {
    {"edit-game", KB_ANY_MODE & ~KB_MODE_EDITING, edit, can_edit},
    {"finish-editing", KB_ANY_MODE, finish_editing, has_editor},
    {"abort-edit", KB_ANY_MODE, abort_editing, has_editor},
    {"undo", KB_MODE_EDITING | KB_IN_PLAY, undo, can_undo},
    {"redo", KB_MODE_EDITING | KB_IN_PLAY, redo, can_redo},
    {"select-all", KB_MODE_EDITING, select_all},
    {"flip-left-right", KB_MODE_EDITING, flip_left_right, kb_has_selection},
    {"flip-top-bottom", KB_MODE_EDITING, flip_top_bottom, kb_has_selection},
    {"turn", KB_MODE_EDITING, turn, can_turn},
    {"do-chore", KB_MODE_EDITING, run_level_command, has_level_command},
    {"tool", WITH_BRUSH, .run_with = set_tool, "s", get_tool},
    {"item", WITH_BRUSH, .run_with = set_item, "i", get_item},
    {"recent-item", KB_MODE_EDITING, .run_with = take_recent_item, "i"},
    {"opaque-selection", WITH_BRUSH, NULL, has_empty_squares, set_opaque, .get_state = get_opaque},
    {"select-all-layers", WITH_BRUSH, NULL, has_layers, set_all_layers,
     .get_state = get_all_layers},
    {"brush-size", WITH_BRUSH, NULL, is_pixel_art, set_brush_size, "i", get_brush_size},
    {"next-brush-size", KB_MODE_EDITING, take_next_brush_size, is_pixel_art},
    {"zoom-in", KB_MODE_EDITING, zoom_in, can_zoom_in},
    {"zoom-out", KB_MODE_EDITING, zoom_out, can_zoom_out},
    {"zoom-to-fit", KB_MODE_EDITING, zoom_to_fit, can_zoom_out},
    {"layer", WITH_BRUSH, .run_with = set_layer, "i", get_layer},
    {"mirror-left-right", WITH_BRUSH, .run_with = set_mirror_left_right,
     .get_state = get_mirror_left_right},
    {"mirror-top-bottom", WITH_BRUSH, .run_with = set_mirror_top_bottom,
     .get_state = get_mirror_top_bottom},
    {0},
};
