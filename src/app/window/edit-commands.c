/* The commands of the Edit, Draw and Levels menus, and the brush as actions. */
#include "commands.h"

#include "app/edit/details.h"
#include "app/edit/tools.h"
#include "app/sound.h"
#include "app/widgets/file-dialog.h"
#include "core/edit/set-edits.h"
#include "core/level-file.h"

static gboolean can_undo(KbWindow *self)
{
    return self->mode & IN_PLAY ? kb_window_can_undo_move(self) : document_can_undo(self->document);
}

static gboolean can_redo(KbWindow *self)
{
    return self->mode & IN_PLAY ? kb_window_can_redo_move(self) : document_can_redo(self->document);
}

static gboolean has_selection(KbWindow *self)
{
    return !area_is_empty(editor_selection(self->editor));
}

static gboolean has_earlier_level(KbWindow *self)
{
    return document_index(self->document) > 0;
}

static gboolean has_later_level(KbWindow *self)
{
    return document_index(self->document) + 1 < level_set_count(kb_window_set(self));
}

/* A folder's order is that of its files' names. */
static gboolean can_move_earlier(KbWindow *self)
{
    return has_earlier_level(self) && !kb_window_game(self)->format->holds_one_level;
}

static gboolean can_move_later(KbWindow *self)
{
    return has_later_level(self) && !kb_window_game(self)->format->holds_one_level;
}

static gboolean has_congratulation(KbWindow *self)
{
    return kb_window_game(self)->format->field_count > FIELD_CONGRATULATION;
}

static gboolean has_details(KbWindow *self)
{
    return kb_window_game(self)->editing->details_command != NULL;
}

static gboolean has_chore(KbWindow *self)
{
    return kb_window_game(self)->editing->do_chore != NULL;
}

static gboolean has_other_levels(KbWindow *self)
{
    return level_set_count(kb_window_set(self)) > 1;
}

/* A gesture that is under way belongs to the level as it was, so it ends with the change. */
static void show_change(KbWindow *self)
{
    if (self->editor)
        editor_cancel(self->editor);
    kb_window_refresh(self);
}

static void undo(KbWindow *self)
{
    if (self->mode & IN_PLAY)
        kb_window_undo_move(self);
    else
        document_undo(self->document);
    kb_play_sound("undo");
    show_change(self);
}

static void redo(KbWindow *self)
{
    if (self->mode & IN_PLAY)
        kb_window_redo_move(self);
    else
        document_redo(self->document);
    kb_play_sound("redo");
    show_change(self);
}

static void copy(KbWindow *self)
{
    g_autofree char *text = editor_copy(self->editor);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void erase(KbWindow *self)
{
    const LevelSet *before = kb_window_set(self);

    if (has_selection(self) || kb_canvas_has_cursor(self->canvas))
        editor_delete(self->editor);
    if (kb_window_set(self) != before)
        kb_play_sound("erase");
    kb_window_refresh(self);
}

static void cut(KbWindow *self)
{
    copy(self);
    erase(self);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(KbWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;

    if (!self->editor || self->mode != MODE_EDITING)
        return;
    if (editor_paste(self->editor, text ? text : "", &error))
        kb_play_sound("paste");
    else
        kb_window_report(self, _("Nothing was pasted."), error);
    kb_window_refresh(self);
}

static void paste(KbWindow *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static void select_all(KbWindow *self)
{
    editor_select_all(self->editor);
    kb_window_refresh(self);
}

static void transform(KbWindow *self, Transform how)
{
    editor_transform(self->editor, how);
    kb_window_refresh(self);
}

static void flip_left_right(KbWindow *self)
{
    transform(self, TRANSFORM_FLIP_LEFT_RIGHT);
}

static void flip_top_bottom(KbWindow *self)
{
    transform(self, TRANSFORM_FLIP_TOP_BOTTOM);
}

static void turn(KbWindow *self)
{
    transform(self, TRANSFORM_TURN_CLOCKWISE);
}

static void on_details_changed(GtkWindow *window)
{
    show_change(KB_WINDOW(window));
}

static void edit_details(KbWindow *self)
{
    kb_details_present(GTK_WINDOW(self), self->document, on_details_changed);
}

static void do_chore(KbWindow *self)
{
    g_autoptr(Level) level = level_copy(document_level(self->document));

    kb_window_game(self)->editing->do_chore(level);
    document_commit_level(self->document, level);
    kb_play_sound("draw");
    show_change(self);
}

static void show_addition(KbWindow *self, const GError *error)
{
    if (error)
        kb_window_report(self, _("No level was added."), error);
    show_change(self);
}

static void add_level(KbWindow *self)
{
    g_autoptr(GError) error = NULL;

    edit_add_level(self->document, &error);
    show_addition(self, error);
}

static void duplicate_level(KbWindow *self)
{
    g_autoptr(GError) error = NULL;

    edit_duplicate_level(self->document, &error);
    show_addition(self, error);
}

static void on_file_to_add(gpointer data, GFile *file)
{
    KbWindow *self = data;

    if (!file)
        return;

    g_autoptr(Problems) problems = problems_new();
    g_autofree char *title = level_file_title(file);
    g_autoptr(LevelSet) more = level_set_load(file, title, problems);
    g_autoptr(GError) error = NULL;

    if (!more)
        kb_window_report_unreadable(self, problems);
    else if (edit_insert_levels(self->document, more, &error))
        kb_window_take_repairs(self, g_steal_pointer(&problems));
    show_addition(self, error);
}

static void add_levels_from_file(KbWindow *self)
{
    kb_ask_for_levels(GTK_WINDOW(self), _("Add Levels"), document_file(self->document),
                      on_file_to_add, self);
}

static void delete_level(KbWindow *self)
{
    edit_delete_level(self->document);
    show_change(self);
}

static void move_by(KbWindow *self, int places)
{
    guint index = document_index(self->document);

    edit_move_level(self->document, index, index + places);
    show_change(self);
}

static void move_earlier(KbWindow *self)
{
    move_by(self, -1);
}

static void move_later(KbWindow *self)
{
    move_by(self, 1);
}

static void previous_level(KbWindow *self)
{
    kb_window_show_level(self, document_index(self->document) - 1);
}

static void next_level(KbWindow *self)
{
    kb_window_show_level(self, document_index(self->document) + 1);
}

const Command kb_edit_commands[] = {
    {"undo", undo, MODE_EDITING | IN_PLAY, {"<Control>z"}, can_undo, TIMELY},
    {"redo", redo, MODE_EDITING | IN_PLAY, {"<Control><Shift>z", "<Control>y"}, can_redo, TIMELY},
    {"cut", cut, MODE_EDITING, {"<Control>x"}, has_selection},
    {"copy", copy, MODE_EDITING, {"<Control>c"}},
    {"paste", paste, MODE_EDITING, {"<Control>v"}},
    {"clear", erase, MODE_EDITING, {"Delete", "BackSpace"}},
    {"select-all", select_all, MODE_EDITING, {"<Control>a"}},
    {"edit-name", kb_window_edit_name, MODE_EDITING, {"F2"}},
    {"edit-hint", kb_window_edit_hint, MODE_EDITING, {"F3"}},
    {"edit-congratulation",
     kb_window_edit_congratulation,
     MODE_EDITING,
     {"F4"},
     has_congratulation},
    {"edit-details", edit_details, MODE_EDITING, {"F5"}, has_details},
    {"do-chore", do_chore, MODE_EDITING, {"F7"}, has_chore},
    {"flip-left-right", flip_left_right, MODE_EDITING, {"h"}, has_selection},
    {"flip-top-bottom", flip_top_bottom, MODE_EDITING, {"v"}, has_selection},
    {"turn", turn, MODE_EDITING, {"t"}, has_selection},
    {"add-level", add_level, MODE_EDITING, {"<Control><Shift>n"}},
    {"duplicate-level", duplicate_level, MODE_EDITING, {"<Control>d"}},
    {"add-levels-from-file", add_levels_from_file, MODE_EDITING},
    {"delete-level", delete_level, MODE_EDITING, {NULL}, has_other_levels},
    {"move-earlier", move_earlier, MODE_EDITING, {"<Control><Shift>Page_Up"}, can_move_earlier},
    {"move-later", move_later, MODE_EDITING, {"<Control><Shift>Page_Down"}, can_move_later},
    {"previous-level", previous_level, MODE_EDITING, {"Page_Up"}, has_earlier_level},
    {"next-level", next_level, MODE_EDITING, {"Page_Down"}, has_later_level},
    {0},
};

static void show_level(GSimpleAction *action, GVariant *index, gpointer self)
{
    if (g_variant_get_uint32(index) < level_set_count(kb_window_set(self)))
        kb_window_show_level(self, g_variant_get_uint32(index));
}

static void move_level(GSimpleAction *action, GVariant *places, gpointer self)
{
    guint from = 0;
    guint to = 0;

    g_variant_get(places, "(uu)", &from, &to);
    edit_move_level(KB_WINDOW(self)->document, from, to);
    show_change(self);
}

static const Item *item_at(const Game *game, int index)
{
    const Item *item = game->items;

    while (item - game->items < index && item[1].name)
        item++;
    return item;
}

static void change_brush(GSimpleAction *action, GVariant *state, gpointer data)
{
    KbWindow *self = data;
    const char *name = g_action_get_name(G_ACTION(action));

    if (self->mode != MODE_EDITING)
        return;

    Brush brush = editor_brush(self->editor);

    if (g_str_equal(name, "tool"))
        brush.tool = kb_tool_named(g_variant_get_string(state, NULL));
    else if (g_str_equal(name, "item"))
        brush.item = item_at(kb_window_game(self), g_variant_get_int32(state));
    else if (g_str_equal(name, "mirror-left-right"))
        brush.mirrors_left_right = g_variant_get_boolean(state);
    else
        brush.mirrors_top_bottom = g_variant_get_boolean(state);
    editor_set_brush(self->editor, brush);
    kb_window_refresh(self);
}

static void change_layer(GSimpleAction *action, GVariant *state, gpointer data)
{
    KbWindow *self = data;
    int layer = g_variant_get_int32(state);

    if (self->mode != MODE_EDITING || layer < 0 || layer >= LEVEL_MAX_LAYERS ||
        !document_level(self->document)->layers[layer])
        return;
    editor_set_layer(self->editor, layer);
    kb_window_refresh(self);
}

static const GActionEntry entries[] = {
    {"move-level", move_level, "(uu)"},
    {"tool", NULL, "s", "'pencil'", change_brush},
    {"item", NULL, "i", "0", change_brush},
    {"layer", NULL, "i", "0", change_layer},
    {"mirror-left-right", NULL, NULL, "false", change_brush},
    {"mirror-top-bottom", NULL, NULL, "false", change_brush},
    {"show-level", show_level, "u"},
};

void kb_window_add_edit_actions(KbWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

static void set_state(KbWindow *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(kb_window_find_action(self, name), state);
}

void kb_window_update_edit_actions(KbWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        gboolean is_enabled =
            entries[i].activate == show_level ? self->editor != NULL : self->mode == MODE_EDITING;

        g_simple_action_set_enabled(kb_window_find_action(self, entries[i].name), is_enabled);
    }
    if (!self->editor)
        return;

    Brush brush = editor_brush(self->editor);

    set_state(self, "tool", g_variant_new_string(kb_tool_buttons[brush.tool].target));
    set_state(self, "item", g_variant_new_int32((int)(brush.item - kb_window_game(self)->items)));
    set_state(self, "layer", g_variant_new_int32(brush.item->layer));
    set_state(self, "mirror-left-right", g_variant_new_boolean(brush.mirrors_left_right));
    set_state(self, "mirror-top-bottom", g_variant_new_boolean(brush.mirrors_top_bottom));
}
