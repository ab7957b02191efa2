#include "editor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "clipboard.h"
#include "core/model/game-editing.h"
#include "core/model/game-layers.h"
#include "core/model/game-properties.h"
#include "property-edits.h"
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
    Tool drawing_tool;                         /* the last that drew the item */
    RecentItems recent;
    Point cursor;
    gboolean has_just_drawn; /* on the cursor's square, where a preview would hide the result */

    Gesture gesture;
    Press press;
    GArray *path;
    Point grip; /* where the selection is held, from its corner */
    Level *draft;

    Selection selection;
    Level *selected_in; /* an undo or a change of level leaves the selection behind */

    int chosen_property;
    guint chosen_in; /* the index of its level */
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
    recent_items_init(&editor->recent, document_set(document)->game);
    editor->cursor = (Point){1, 1};
    editor->chosen_property = -1;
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
    editor->selection.takes_all_layers =
        game_of(editor)->layers && !editor->brush.selects_one_layer;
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

static gboolean is_all_selected(Editor *editor)
{
    Area selected = editor_selection(editor);
    Area all = inside_border(game_of(editor), grid_of(editor));

    return memcmp(&selected, &all, sizeof all) == 0;
}

static void commit(Editor *editor, const Level *level, const char *name)
{
    g_autoptr(LevelSet) before = level_set_ref(document_set(editor->document));

    document_commit_level(editor->document, level);
    document_name_step(editor->document, before, name);
}

static Level *compose_selection(const Editor *editor)
{
    return selection_compose(&editor->selection, game_of(editor), editor->brush.is_opaque);
}

static void commit_selection(Editor *editor, const char *name)
{
    g_autoptr(Level) level = compose_selection(editor);

    commit(editor, level, name);
    anchor_selection(editor);
}

Brush editor_brush(const Editor *editor)
{
    return editor->brush;
}

void editor_set_brush(Editor *editor, Brush brush)
{
    editor_release(editor);

    gboolean changes_opacity = !brush.is_opaque != !editor->brush.is_opaque;
    gboolean changes_reach = !brush.selects_one_layer != !editor->brush.selects_one_layer;

    if (editor->brush.tool < TOOL_ERASER)
        editor->drawing_tool = editor->brush.tool;

    /* Whoever chooses an item means to draw with it. */
    if (brush.item != editor->brush.item && brush.tool >= TOOL_ERASER)
        brush.tool = editor->drawing_tool;
    editor->layer_items[editor->brush.item->layer] = editor->brush.item;
    editor->brush = brush;
    editor->has_just_drawn = FALSE;
    if (brush.tool != TOOL_MARQUEE)
        drop_selection(editor);
    if (changes_reach && has_selection(editor))
        select_area(editor, area_intersection(editor->selection.area, grid_area(grid_of(editor))));
    if (changes_opacity && has_selection(editor) && selection_floats(&editor->selection))
        commit_selection(editor, _("Opaque Selection"));
}

Tool editor_drawing_tool(const Editor *editor)
{
    return editor->drawing_tool;
}

const RecentItems *editor_recent_items(const Editor *editor)
{
    return &editor->recent;
}

void editor_set_layer(Editor *editor, int layer)
{
    Brush brush = editor->brush;

    if (layer == brush.item->layer)
        return;
    brush.item = editor->layer_items[layer] ? editor->layer_items[layer] : game_of(editor)->items;
    while (brush.item->layer != layer)
        brush.item++;

    /* A selection of every layer stays, so that each can be looked at. */
    if (!editor_is_pressed(editor) && has_selection(editor) && editor->selection.takes_all_layers) {
        editor->layer_items[editor->brush.item->layer] = editor->brush.item;
        editor->brush.item = brush.item;
        editor->selection.layer = layer;
    }
    editor_set_brush(editor, brush);
}

static Level *draw(const Editor *editor, Brush brush, gboolean erases, const Point *path,
                   guint length)
{
    Stroke stroke = {brush,
                     erases,
                     path,
                     length,
                     document_set(editor->document),
                     document_index(editor->document)};

    if (brush.tool >= TOOL_PICKER) {
        stroke.brush.tool = TOOL_PENCIL;
        stroke.brush.size = 1;
    }
    return stroke_draw(&stroke, game_of(editor), document_level(editor->document));
}

/* A selection of everything has nowhere to go, so its contents move within it. */
static void move_selection(Editor *editor, Point corner, Point step)
{
    if (is_all_selected(editor))
        selection_roll(&editor->selection, game_of(editor), step);
    else
        selection_move_to(&editor->selection, game_of(editor), corner);
}

static const char *name_move(Editor *editor)
{
    return is_all_selected(editor) ? _("Shift Level") : _("Move Selection");
}

int editor_chosen_property(const Editor *editor)
{
    return editor->chosen_in == document_index(editor->document) &&
                   editor->chosen_property < (int)editor_level(editor)->properties->len
               ? editor->chosen_property
               : -1;
}

void editor_choose_property(Editor *editor, int place)
{
    editor->chosen_property = place;
    editor->chosen_in = document_index(editor->document);
}

gboolean editor_brush_chooses(const Editor *editor)
{
    return game_of(editor)->properties && game_of(editor)->properties->find_at &&
           (editor->brush.tool == TOOL_MARQUEE ||
            (editor->brush.tool < TOOL_ERASER && item_chooses(editor->brush.item)));
}

/* Any other gesture lets go of the property, as a click on the desktop lets go of an icon. */
static void choose_by_gesture(Editor *editor)
{
    const Level *level = document_level(editor->document);
    gboolean is_box = editor->brush.tool == TOOL_MARQUEE && editor->path->len > 1;

    if (!editor_brush_chooses(editor) || editor->press != PRESS_DRAW || is_box)
        editor_choose_property(editor, -1);
    else if (editor_level(editor)->properties->len > level->properties->len)
        editor_choose_property(editor, (int)level->properties->len);
    else
        editor_choose_property(editor, game_of(editor)->properties->find_at(
                                           level, g_array_index(editor->path, Point, 0)));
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
        Point from = path[editor->path->len - 2];
        Point to = editor->cursor;

        selection_lift(&editor->selection, game_of(editor), document_level(editor->document),
                       editor->brush.is_opaque);
        if (editor->press == PRESS_COPY)
            selection_carry_to(&editor->selection, document_set(editor->document),
                               document_index(editor->document));
        move_selection(editor, (Point){to.x - editor->grip.x, to.y - editor->grip.y},
                       (Point){to.x - from.x, to.y - from.y});
        editor->draft = compose_selection(editor);
    }
    choose_by_gesture(editor);
}

gboolean editor_can_turn_item(const Editor *editor)
{
    return editor->brush.tool < TOOL_ERASER &&
           item_turned(game_of(editor), editor->brush.item, TRUE) != editor->brush.item;
}

void editor_turn_item(Editor *editor, gboolean is_clockwise)
{
    if (!editor_can_turn_item(editor))
        return;
    editor->brush.item = item_turned(game_of(editor), editor->brush.item, is_clockwise);
    editor->has_just_drawn = FALSE;
    if (editor->gesture == GESTURE_STROKE)
        follow_gesture(editor);
}

static Gesture gesture_for(Editor *editor, Press press)
{
    if (press == PRESS_ERASE)
        return GESTURE_STROKE;
    if (editor->brush.tool == TOOL_MARQUEE &&
        area_contains(editor_selection(editor), editor->cursor))
        return GESTURE_DRAG_SELECTION;
    if (press == PRESS_COPY || editor->brush.tool == TOOL_PICKER)
        return GESTURE_PICK;
    return editor->brush.tool == TOOL_MARQUEE ? GESTURE_SELECT : GESTURE_STROKE;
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

static Cell pointed_cell(const Editor *editor)
{
    return grid_get(grid_of(editor), editor->cursor.x, editor->cursor.y);
}

static void pick(Editor *editor)
{
    const Item *item =
        game_find_item(game_of(editor), editor->brush.item->layer, pointed_cell(editor));

    if (!item)
        return;
    drop_selection(editor);
    editor->brush.item = item;
    if (editor->brush.tool >= TOOL_ERASER)
        editor->brush.tool = editor->drawing_tool;
}

/* A piece that is selected already stays as it is, and so keeps what it is floating over. */
static void select_pointed_piece(Editor *editor)
{
    Area selected = editor_selection(editor);

    if (selected.width == 1 && selected.height == 1)
        return;
    drop_selection(editor);
    if (pointed_cell(editor) != ' ' &&
        area_contains(inside_border(game_of(editor), grid_of(editor)), editor->cursor))
        select_area(editor, area_between(editor->cursor, editor->cursor));
}

static const char *name_stroke(const Editor *editor)
{
    static const char *const names[TOOL_COUNT] = {
        [TOOL_PENCIL] = N_("Pencil"),       [TOOL_LINE] = N_("Line"),
        [TOOL_RECTANGLE] = N_("Rectangle"), [TOOL_FILLED_RECTANGLE] = N_("Filled Rectangle"),
        [TOOL_OVAL] = N_("Oval"),           [TOOL_FILL] = N_("Fill"),
        [TOOL_REPLACE] = N_("Replace All"),
    };

    if (editor->press == PRESS_ERASE || editor->brush.tool >= TOOL_ERASER)
        return _("Erase");
    return item_is_gesture(editor->brush.item) ? _(editor->brush.item->name)
                                               : _(names[editor->brush.tool]);
}

static void finish_stroke(Editor *editor)
{
    commit(editor, editor->draft, name_stroke(editor));
    if (editor->press == PRESS_DRAW && editor->brush.tool < TOOL_ERASER)
        recent_items_note(&editor->recent, editor->brush.item);
}

void editor_release(Editor *editor)
{
    gboolean is_click = editor_is_pressed(editor) && editor->path->len == 1;

    if (editor->gesture == GESTURE_STROKE)
        finish_stroke(editor);
    else if (editor->gesture == GESTURE_PICK || (is_click && editor->press == PRESS_COPY))
        pick(editor);
    else if (is_click && editor_chosen_property(editor) >= 0)
        drop_selection(editor);
    else if (is_click)
        select_pointed_piece(editor);
    else if (editor->draft)
        commit_selection(editor,
                         editor->press == PRESS_COPY ? _("Copy Selection") : name_move(editor));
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

Area editor_nib(const Editor *editor)
{
    return brush_nib(editor->brush, editor->cursor);
}

Area editor_dragged_area(const Editor *editor)
{
    Tool tool = editor->brush.tool;
    gboolean is_shape = editor->gesture == GESTURE_STROKE && tool >= TOOL_LINE && tool <= TOOL_OVAL;

    if (editor->gesture == GESTURE_SELECT)
        return editor->selection.area;
    return is_shape ? area_between(g_array_index(editor->path, Point, 0), editor->cursor)
                    : (Area){0};
}

/* An axis runs through the middle square, or between the middle two. */
void editor_mark_mirrors(const Editor *editor, Scene *scene)
{
    int width = scene->width;
    int height = scene->height;

    if (editor->brush.mirrors_left_right)
        scene_add_mark(scene, MARK_MIRROR_AXIS, (Area){(width - 1) / 2, 0, 2 - width % 2, height},
                       0);
    if (editor->brush.mirrors_top_bottom)
        scene_add_mark(scene, MARK_MIRROR_AXIS, (Area){0, (height - 1) / 2, width, 2 - height % 2},
                       0);
}

const Level *editor_level(const Editor *editor)
{
    return editor->draft ? editor->draft : document_level(editor->document);
}

Level *editor_preview(const Editor *editor)
{
    if (editor_is_pressed(editor) || editor->has_just_drawn || editor->brush.tool >= TOOL_PICKER ||
        (item_is_gesture(editor->brush.item) && !editor->brush.item->tool->is_previewed))
        return NULL;
    return draw(editor, editor->brush, FALSE, &editor->cursor, 1);
}

static void take_marquee(Editor *editor)
{
    if (editor->brush.tool < TOOL_ERASER)
        editor->drawing_tool = editor->brush.tool;
    editor->brush.tool = TOOL_MARQUEE;
}

void editor_select_all(Editor *editor)
{
    end_gesture(editor);
    take_marquee(editor);
    select_area(editor, inside_border(game_of(editor), grid_of(editor)));
}

static void lift_selection(Editor *editor)
{
    end_gesture(editor);
    selection_lift(&editor->selection, game_of(editor), document_level(editor->document),
                   editor->brush.is_opaque);
}

void editor_transform(Editor *editor, Transform transform)
{
    if (!has_selection(editor))
        return;
    lift_selection(editor);
    selection_transform(&editor->selection, game_of(editor), transform);
    commit_selection(editor, transform == TRANSFORM_TURN_CLOCKWISE ? _("Turn Selection")
                                                                   : _("Flip Selection"));
}

void editor_nudge(Editor *editor, Point step)
{
    if (!has_selection(editor))
        return;

    Area from = editor->selection.area;
    const Area *to = &editor->selection.area;

    lift_selection(editor);
    move_selection(editor, (Point){from.x + step.x, from.y + step.y}, step);
    commit_selection(editor, name_move(editor));
    if (area_contains(from, editor->cursor))
        editor_move(editor,
                    (Point){editor->cursor.x + to->x - from.x, editor->cursor.y + to->y - from.y});
}

/* The place of the property that Delete would remove, or -1. */
static int find_held_property(Editor *editor)
{
    return !has_selection(editor) && !editor_is_pressed(editor) && editor_brush_chooses(editor)
               ? editor_chosen_property(editor)
               : -1;
}

static int standing_field(const Editor *editor, const Property *property)
{
    const GameLayers *layers = game_of(editor)->layers;

    return layers && layers->standing_field ? layers->standing_field(property) : -1;
}

static gboolean holds_standing_property(Editor *editor)
{
    int place = find_held_property(editor);

    return place >= 0 && standing_field(editor, level_property(editor_level(editor), place)) >= 0;
}

gboolean editor_can_cut(Editor *editor)
{
    return has_selection(editor) || holds_standing_property(editor);
}

static void remove_selection(Editor *editor, gboolean for_good)
{
    g_autoptr(LevelSet) before = level_set_ref(document_set(editor->document));
    g_autoptr(LevelSet) set = level_set_copy(before);
    guint index = document_index(editor->document);

    lift_selection(editor);
    selection_remove_from(&editor->selection, set, index, for_good);
    if (level_same_properties(level_set_get(set, index), level_set_get(before, index))) {
        commit(editor, level_set_get(set, index), _("Erase"));
        return;
    }
    document_commit(editor->document, set, index);
    document_name_step(editor->document, before, _("Erase"));
    editor_choose_property(editor, -1);
}

static void erase_at_cursor(Editor *editor)
{
    Brush pencil = editor->brush;

    pencil.tool = TOOL_PENCIL;
    pencil.size = editor_nib(editor).width;

    g_autoptr(Level) level = draw(editor, pencil, TRUE, &editor->cursor, 1);

    commit(editor, level, _("Erase"));
}

static void erase(Editor *editor, gboolean for_good)
{
    if (find_held_property(editor) >= 0) {
        edit_remove_property(editor->document, editor->chosen_property, for_good);
        editor_choose_property(editor, -1);
        return;
    }
    if (has_selection(editor))
        remove_selection(editor, for_good);
    else
        erase_at_cursor(editor);
    editor_cancel(editor);
    editor->has_just_drawn = TRUE;
}

void editor_delete(Editor *editor)
{
    erase(editor, TRUE);
}

void editor_cut(Editor *editor)
{
    erase(editor, FALSE);
}

char *editor_copy_layer(Editor *editor)
{
    const Selection *selection = &editor->selection;
    GString *text = g_string_new(NULL);

    if (has_selection(editor) && !is_all_selected(editor)) {
        g_autoptr(Grid) squares =
            selection_floats(selection) && !selection->takes_all_layers
                ? grid_copy(selection->contents[selection->layer])
                : grid_cut(grid_of(editor),
                           area_intersection(selection->area, grid_area(grid_of(editor))));

        grid_write(squares, text);
    } else {
        grid_write(grid_of(editor), text); /* with its border, as a level is posted */
    }
    return g_string_free(text, FALSE);
}

/* The level with no other that stands in it, and the box in which this one is found. */
static void write_held_property(Editor *editor, GString *text)
{
    g_autoptr(Level) level = level_copy(editor_level(editor));
    const Property *held = level_property(level, editor->chosen_property);
    Area board = grid_area(grid_of(editor));
    Point least = property_square(held, standing_field(editor, held));
    Point most = least;

    for (guint i = level->properties->len; i-- > 0;) {
        const Property *other = level_property(level, i);

        if (other != held && standing_field(editor, other) >= 0)
            g_ptr_array_remove_index(level->properties, i);
    }
    for (int i = 0; i < board.width * board.height; i++) {
        Point at = {i % board.width, i / board.width};

        if (game_of(editor)->properties->find_at(level, at) >= 0) {
            least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
        }
    }
    clip_write_part(area_between(least, most), TRUE, text);
    game_of(editor)->format->write_level(level, text);
}

char *editor_copy(Editor *editor)
{
    const GameFormat *format = game_of(editor)->format;

    if (!format->write_level || (has_selection(editor) && !editor->selection.takes_all_layers))
        return editor_copy_layer(editor);

    GString *text = g_string_new(NULL);

    if (holds_standing_property(editor)) {
        write_held_property(editor, text);
        return g_string_free(text, FALSE);
    }
    if (has_selection(editor))
        clip_write_part(area_intersection(editor->selection.area, grid_area(grid_of(editor))),
                        FALSE, text);
    format->write_level(editor_level(editor), text);
    return g_string_free(text, FALSE);
}

/* With one layer in hand, only that layer of it is pasted. */
static void float_part(Editor *editor, const Clip *clip, Point corner)
{
    select_area(editor, clip->part);
    editor->selection.takes_all_layers |= clip->is_bare;
    selection_lift(&editor->selection, game_of(editor), level_set_get(clip->levels, 0),
                   editor->brush.is_opaque);
    if (clip->is_bare)
        selection_drop_squares(&editor->selection);
    selection_carry_to(&editor->selection, document_set(editor->document),
                       document_index(editor->document));
    editor_choose_property(editor, -1);
    selection_move_to(&editor->selection, game_of(editor), corner);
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
    if (clip.levels && area_is_empty(clip.part))
        return edit_paste_levels(editor->document, clip.levels, error);

    take_marquee(editor);
    if (clip.levels)
        float_part(editor, &clip, corner);
    else
        selection_float(&editor->selection, game_of(editor), g_steal_pointer(&clip.squares),
                        document_level(editor->document), corner);
    commit_selection(editor, _("Paste"));
    return TRUE;
}
