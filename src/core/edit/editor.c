#include "editor.h"

#include <string.h>

#include "clipboard.h"
#include "core/model/game-editing.h"
#include "selection.h"
#include "set-edits.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_PICK,
    GESTURE_SELECT,
    GESTURE_DRAG_SELECTION,
} Gesture;

struct Editor {
    Document *document;
    Brush brush;
    const Item *layer_items[LEVEL_MAX_LAYERS]; /* the last chosen on each */
    Tool tool_before_picker;
    Point cursor;
    gboolean has_just_drawn; /* on the cursor's square, where a preview would hide the result */

    Gesture gesture;
    Press press;
    GArray *path;
    Point grip; /* where the selection is held, from its corner */
    Level *draft;

    Selection selection;
    Level *selected_in; /* an undo or a change of level leaves the selection behind */
};

static const Game *game_of(const Editor *editor)
{
    return document_set(editor->document)->game;
}

static const Grid *grid_of(const Editor *editor)
{
    return editor_level(editor)->layers[editor->brush.item->layer];
}

Editor *editor_new(Document *document)
{
    Editor *editor = g_new0(Editor, 1);
    const Item *items = document_set(document)->game->items;

    editor->document = document;
    editor->brush.item = items;
    for (const Item *item = items; item->name && !item_settles(editor->brush.item); item++) {
        if (item_settles(item))
            editor->brush.item = item;
    }
    editor->cursor = (Point){1, 1};
    editor->path = g_array_new(FALSE, FALSE, sizeof(Point));
    return editor;
}

static void end_gesture(Editor *editor)
{
    editor->gesture = GESTURE_NONE;
    g_clear_pointer(&editor->draft, level_unref);
}

static void drop_selection(Editor *editor)
{
    selection_clear(&editor->selection);
    g_clear_pointer(&editor->selected_in, level_unref);
    editor->selection.layer = editor->brush.item->layer;
}

void editor_free(Editor *editor)
{
    end_gesture(editor);
    drop_selection(editor);
    g_array_unref(editor->path);
    g_free(editor);
}

static void anchor_selection(Editor *editor)
{
    g_clear_pointer(&editor->selected_in, level_unref);
    editor->selected_in = level_ref(document_level(editor->document));
}

static void select_area(Editor *editor, Area area)
{
    drop_selection(editor);
    editor->selection.area = area;
    anchor_selection(editor);
}

Area editor_selection(Editor *editor)
{
    if (editor->selected_in != document_level(editor->document))
        drop_selection(editor);
    return editor->selection.area;
}

static gboolean has_selection(Editor *editor)
{
    return !area_is_empty(editor_selection(editor));
}

static void commit_selection(Editor *editor)
{
    g_autoptr(Level) level = selection_compose(&editor->selection, game_of(editor));

    document_commit_level(editor->document, level);
    anchor_selection(editor);
}

Brush editor_brush(const Editor *editor)
{
    return editor->brush;
}

void editor_set_brush(Editor *editor, Brush brush)
{
    editor_release(editor);
    if (brush.tool == TOOL_PICKER && editor->brush.tool < TOOL_PICKER)
        editor->tool_before_picker = editor->brush.tool;

    /* Whoever chooses an item means to draw with it. */
    if (brush.item != editor->brush.item && brush.tool >= TOOL_PICKER)
        brush.tool = editor->tool_before_picker;
    editor->layer_items[editor->brush.item->layer] = editor->brush.item;
    editor->brush = brush;
    editor->has_just_drawn = FALSE;
    if (brush.tool != TOOL_MARQUEE)
        drop_selection(editor);
}

void editor_set_layer(Editor *editor, int layer)
{
    Brush brush = editor->brush;

    if (layer == brush.item->layer)
        return;
    brush.item = editor->layer_items[layer] ? editor->layer_items[layer] : game_of(editor)->items;
    while (brush.item->layer != layer)
        brush.item++;
    editor_set_brush(editor, brush);
}

static Level *draw(const Editor *editor, Brush brush, gboolean erases, const Point *path,
                   guint length)
{
    Stroke stroke = {brush, erases, path, length};

    if (brush.tool >= TOOL_PICKER)
        stroke.brush.tool = TOOL_PENCIL;
    return stroke_draw(&stroke, game_of(editor), document_level(editor->document));
}

static void follow_gesture(Editor *editor)
{
    const Point *path = (const Point *)editor->path->data;

    g_clear_pointer(&editor->draft, level_unref);
    if (editor->gesture == GESTURE_STROKE) {
        editor->draft =
            draw(editor, editor->brush, editor->press == PRESS_ERASE, path, editor->path->len);
    } else if (editor->gesture == GESTURE_SELECT && editor->path->len > 1) {
        select_area(editor, area_intersection(area_between(path[0], editor->cursor),
                                              inside_border(game_of(editor), grid_of(editor))));
    } else if (editor->gesture == GESTURE_DRAG_SELECTION && editor->path->len > 1 &&
               has_selection(editor)) {
        selection_lift(&editor->selection, game_of(editor), document_level(editor->document),
                       editor->press == PRESS_COPY);
        selection_move_to(
            &editor->selection, game_of(editor),
            (Point){editor->cursor.x - editor->grip.x, editor->cursor.y - editor->grip.y});
        editor->draft = selection_compose(&editor->selection, game_of(editor));
    }
}

static Gesture gesture_for(Editor *editor, Press press)
{
    if (press == PRESS_ERASE || editor->brush.tool < TOOL_PICKER)
        return GESTURE_STROKE;
    if (editor->brush.tool == TOOL_PICKER)
        return GESTURE_PICK;
    return area_contains(editor_selection(editor), editor->cursor) ? GESTURE_DRAG_SELECTION
                                                                   : GESTURE_SELECT;
}

void editor_press(Editor *editor, Press press)
{
    if (editor_is_pressed(editor))
        return;
    editor->gesture = gesture_for(editor, press);
    editor->press = press;
    editor->grip = (Point){editor->cursor.x - editor->selection.area.x,
                           editor->cursor.y - editor->selection.area.y};
    if (editor->gesture != GESTURE_DRAG_SELECTION)
        drop_selection(editor);
    g_array_set_size(editor->path, 0);
    g_array_append_val(editor->path, editor->cursor);
    follow_gesture(editor);
}

void editor_move(Editor *editor, Point square)
{
    if (point_equal(square, editor->cursor) || !area_contains(grid_area(grid_of(editor)), square))
        return;
    editor->cursor = square;
    editor->has_just_drawn = FALSE;
    if (editor_is_pressed(editor)) {
        g_array_append_val(editor->path, square);
        follow_gesture(editor);
    }
}

static void pick(Editor *editor)
{
    const Item *item =
        game_find_item(game_of(editor), editor->brush.item->layer,
                       grid_get(grid_of(editor), editor->cursor.x, editor->cursor.y));

    if (item) {
        editor->brush.item = item;
        editor->brush.tool = editor->tool_before_picker;
    }
}

void editor_release(Editor *editor)
{
    if (editor->gesture == GESTURE_PICK)
        pick(editor);
    if (editor->draft)
        document_commit_level(editor->document, editor->draft);
    if (editor->gesture == GESTURE_DRAG_SELECTION && editor->draft)
        anchor_selection(editor);
    editor->has_just_drawn |= editor_is_pressed(editor);
    end_gesture(editor);
}

void editor_cancel(Editor *editor)
{
    drop_selection(editor);
    end_gesture(editor);
}

gboolean editor_is_pressed(const Editor *editor)
{
    return editor->gesture != GESTURE_NONE;
}

Point editor_cursor(const Editor *editor)
{
    return editor->cursor;
}

const Level *editor_level(const Editor *editor)
{
    return editor->draft ? editor->draft : document_level(editor->document);
}

Level *editor_preview(const Editor *editor)
{
    if (editor_is_pressed(editor) || editor->has_just_drawn || editor->brush.tool >= TOOL_PICKER ||
        item_is_gesture(editor->brush.item))
        return NULL;
    return draw(editor, editor->brush, FALSE, &editor->cursor, 1);
}

void editor_select_all(Editor *editor)
{
    end_gesture(editor);
    editor->brush.tool = TOOL_MARQUEE;
    select_area(editor, inside_border(game_of(editor), grid_of(editor)));
}

static void lift_selection(Editor *editor)
{
    end_gesture(editor);
    selection_lift(&editor->selection, game_of(editor), document_level(editor->document), FALSE);
}

void editor_transform(Editor *editor, Transform transform)
{
    if (!has_selection(editor))
        return;
    lift_selection(editor);
    selection_transform(&editor->selection, game_of(editor), transform);
    commit_selection(editor);
}

void editor_delete(Editor *editor)
{
    g_autoptr(Level) level = NULL;

    if (has_selection(editor)) {
        lift_selection(editor);
        level = level_ref(editor->selection.under);
    } else {
        Brush pencil = editor->brush;

        pencil.tool = TOOL_PENCIL;
        level = draw(editor, pencil, TRUE, &editor->cursor, 1);
    }
    document_commit_level(editor->document, level);
    editor_cancel(editor);
    editor->has_just_drawn = TRUE;
}

static gboolean is_all_selected(Editor *editor)
{
    Area selected = editor_selection(editor);
    Area all = inside_border(game_of(editor), grid_of(editor));

    return memcmp(&selected, &all, sizeof all) == 0;
}

char *editor_copy(Editor *editor)
{
    const GameFormat *format = game_of(editor)->format;
    GString *text = g_string_new(NULL);

    if (has_selection(editor) && !is_all_selected(editor)) {
        const Selection *selection = &editor->selection;
        g_autoptr(Grid) squares = selection->contents ? grid_copy(selection->contents)
                                                      : grid_cut(grid_of(editor), selection->area);

        grid_write(squares, text);
    } else if (!has_selection(editor) && format->write_level) {
        format->write_level(editor_level(editor), text);
    } else {
        grid_write(grid_of(editor), text); /* with its border, as a level is posted */
    }
    return g_string_free(text, FALSE);
}

gboolean editor_paste(Editor *editor, const char *text, GError **error)
{
    g_auto(Clip) clip = {0};
    Area selected = editor_selection(editor);
    Point corner = has_selection(editor) ? (Point){selected.x, selected.y} : editor->cursor;

    if (!clip_parse(&clip, text, game_of(editor), grid_area(grid_of(editor)),
                    editor->brush.item->layer, error))
        return FALSE;
    editor_cancel(editor);
    if (clip.levels)
        return edit_paste_levels(editor->document, clip.levels, error);

    editor->brush.tool = TOOL_MARQUEE;
    selection_float(&editor->selection, game_of(editor), g_steal_pointer(&clip.squares),
                    document_level(editor->document), corner);
    commit_selection(editor);
    return TRUE;
}
