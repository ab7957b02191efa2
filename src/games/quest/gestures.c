#include "gestures.h"

#include <glib/gi18n.h>

#include "art.h"
#include "belongings.h"
#include "depth-buffer.h"
#include "names.h"

/* In rows: how far short of a thing's foot the wand may stop. */
#define LEEWAY 2

/* In pixels. Less is a click by an unsteady hand. */
#define SMALLEST_BOX 3

typedef struct {
    guint8 has[QUEST_PIXELS];
    Area bounds;
} Patch;

/* The pixels of one colour that are joined to the seed, within an area. */
static void find_patch(const Level *room, Area within, Point seed, Patch *patch)
{
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Cell *cells = room->layers[QUEST_PLANE_COLOUR]->cells;
    guint16 queue[QUEST_PIXELS] = {quest_index(seed)};
    Point least = seed;
    Point most = seed;

    patch->has[queue[0]] = TRUE;
    for (int next = 0, length = 1; next < length; next++) {
        Point at = quest_pixel(queue[next]);

        least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
        for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
            Point side = {at.x + sides[i].x, at.y + sides[i].y};
            int index = quest_index(side);

            if (area_contains(within, side) && !patch->has[index] &&
                cells[index] == cells[queue[0]]) {
                patch->has[index] = TRUE;
                queue[length++] = index;
            }
        }
    }
    patch->bounds = area_between(least, most);
}

/* A drag may well stray over the sky, which runs from side to side, and over the ground, which goes
 * on below the row where the thing stands. */
static void add_unless_backdrop(const Level *room, Point seed, int row, Patch *thing, Patch *tried)
{
    Patch patch = {0};

    if (tried->has[quest_index(seed)])
        return;
    find_patch(room, QUEST_ROOM_AREA, seed, &patch);

    gboolean is_backdrop = patch.bounds.width == QUEST_WIDTH ||
                           patch.bounds.y + patch.bounds.height - 1 > row + LEEWAY;

    for (int i = 0; i < QUEST_PIXELS; i++) {
        tried->has[i] |= patch.has[i];
        thing->has[i] |= patch.has[i] && !is_backdrop;
    }
}

/* Apples on a tree are part of it: so is any patch that it alone surrounds. */
static void add_enclosed(const Level *room, Patch *thing)
{
    g_autoptr(Level) outline = level_new(QUEST_WIDTH, QUEST_HEIGHT, 1);
    Patch outside = {0};

    for (int i = 0; i < QUEST_PIXELS; i++)
        outline->layers[0]->cells[i] = thing->has[i];
    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);

        if (!thing->has[i] && !outside.has[i] &&
            !area_contains((Area){1, 1, QUEST_WIDTH - 2, QUEST_HEIGHT - 2}, at))
            find_patch(outline, QUEST_ROOM_AREA, at, &outside);
    }
    for (int i = 0; i < QUEST_PIXELS; i++)
        thing->has[i] = !outside.has[i];
}

void quest_give_depth(Level *room, const Drag *drag)
{
    const Point *path = drag->path;
    guint length = drag->length;
    Patch thing = {0};
    Patch tried = {0};
    int row = path[length - 1].y;

    /* What is pointed at first is meant, even a fence across the whole room. */
    find_patch(room, QUEST_ROOM_AREA, path[0], &thing);
    for (guint i = 1; i < length; i++) {
        Point from = path[i - 1];
        Point direction = {path[i].x - from.x, path[i].y - from.y};
        int steps = MAX(MAX(ABS(direction.x), ABS(direction.y)), 1);

        for (int step = 0; step < steps; step++)
            add_unless_backdrop(
                room,
                (Point){from.x + direction.x * step / steps, from.y + direction.y * step / steps},
                row, &thing, &tried);
    }
    add_enclosed(room, &thing);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (thing.has[i])
            room->layers[QUEST_PLANE_DEPTH]->cells[i] = QUEST_DIGIT(row);
    }
}

/* Gives the bounds of what is left, which are empty if nothing is. */
static Area find_surroundings(const Level *room, Area box, Patch *around)
{
    Area inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    Point least = {QUEST_WIDTH, QUEST_HEIGHT};
    Point most = {-1, -1};

    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);

        if (area_contains(box, at) && !area_contains(inside, at) && !around->has[i])
            find_patch(room, box, at, around);
    }
    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);

        if (area_contains(box, at) && !around->has[i]) {
            least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
        }
    }
    return most.x < 0 ? (Area){0} : area_between(least, most);
}

static void add_prop(const LevelSet *set, Level *room, Area area, const char *picture)
{
    g_autofree char *name = quest_new_name(set, _("thing"));
    Property *prop = property_new(&quest_schemas[QUEST_PROP]);

    property_set(prop, QUEST_PROP_NAME, name);
    property_set_square(prop, QUEST_PROP_PLACE,
                        (Point){area.x + area.width / 2, area.y + area.height - 1});
    property_set(prop, QUEST_PROP_AT_FIRST, "shown");
    property_set(prop, QUEST_PROP_PICTURE, picture);
    g_ptr_array_add(room->properties, prop);
}

void quest_mark_scenery(Level *room, const Drag *drag)
{
    Area box = area_between(drag->path[0], drag->path[drag->length - 1]);
    g_autofree char *size = g_strdup_printf("%dx%d", box.width, box.height);

    if (MAX(box.width, box.height) >= SMALLEST_BOX)
        add_prop(drag->set, room, box, size);
}

void quest_lift_prop(Level *room, const Drag *drag)
{
    Patch around = {0};
    Area area =
        find_surroundings(room, area_between(drag->path[0], drag->path[drag->length - 1]), &around);

    if (area_is_empty(area)) {
        quest_mark_scenery(room, drag);
        return;
    }

    g_autoptr(GString) rows = g_string_new(NULL);
    Cell *colours = room->layers[QUEST_PLANE_COLOUR]->cells;
    Cell *depths = room->layers[QUEST_PLANE_DEPTH]->cells;

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int i = quest_index((Point){area.x, y}), end = i + area.width; i < end; i++) {
            g_string_append_unichar(rows, around.has[i] ? QUEST_BLANK_CELL : colours[i]);
            if (!around.has[i]) { /* the gap is closed with whatever is to its left */
                colours[i] = colours[i - 1];
                depths[i] = depths[i - 1];
            }
        }
        g_string_append_c(rows, QUEST_ROW_END);
    }
    add_prop(drag->set, room, area, rows->str);
}

void quest_move_prop(Level *room, const Drag *drag)
{
    Point first = drag->path[0];
    Point last = drag->path[drag->length - 1];
    int place = quest_find_prop_at(room, first);

    if (place < 0)
        return;

    Point feet = property_square(level_property(room, place), QUEST_PROP_PLACE);

    quest_carry_prop(room, place,
                     (Point){CLAMP(feet.x + last.x - first.x, 0, QUEST_WIDTH - 1),
                             CLAMP(feet.y + last.y - first.y, 0, QUEST_HEIGHT - 1)});
}

void quest_move_start(Level *room, const Drag *drag)
{
    property_set_square(level_property(room, 0), QUEST_START_PLACE, drag->path[drag->length - 1]);
}

void quest_do_nothing(Level *room, const Drag *drag)
{
}

void quest_show_stand_in(const Level *room, Point feet, Scene *scene)
{
    QuestBitmap hero = quest_hero_bitmap(QUEST_FACING_DOWN, 0);
    QuestDepthBuffer buffer;

    quest_buffer_fill_all(&buffer, room);
    quest_buffer_add_sprites(&buffer, hero, feet, scene);
    for (int y = MAX(feet.y - 1, 0); y <= MIN(feet.y + 1, QUEST_HEIGHT - 1); y++) {
        int under = quest_room_value(room, QUEST_PLANE_COLLISION, quest_index((Point){feet.x, y}));

        scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_FOOT, under), (float)feet.x, (float)y);
    }
    if (!quest_room_has_footing(room, feet))
        scene_add_mark(scene, MARK_FAULT,
                       area_intersection(quest_bitmap_area(hero, feet), QUEST_ROOM_AREA), 0);
}
