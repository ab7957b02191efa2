#include "belongings.h"

#include <string.h>

#include "builtin-sprites.h"
#include "names.h"

/* The line that an action answers to: its prop, or the question with its reply. -1 for none. */
static int find_cause(const Level *room, const Property *action)
{
    if (!quest_is_action(quest_kind(action)))
        return -1;
    if (quest_trigger(action) == QUEST_ON_REPLYING)
        return quest_find_maker(room, QUEST_NAME_REPLY, action->values[QUEST_ACTION_REPLY], -1);
    return quest_is_deed(quest_trigger(action))
               ? quest_find_maker(room, QUEST_NAME_PROP, action->values[QUEST_ACTION_PROP], -1)
               : -1;
}

guint *quest_find_owners(const Level *room)
{
    guint count = room->properties->len;
    guint *owners = g_new(guint, count);
    g_autofree int *causes = g_new(int, count);

    for (guint i = 0; i < count; i++)
        causes[i] = find_cause(room, level_property(room, i));
    for (guint i = 0; i < count; i++) {
        guint root = i;

        /* Questions may lead to each other in a ring. */
        for (guint steps = 0; steps < count && causes[root] >= 0; steps++)
            root = (guint)causes[root];
        owners[i] = quest_kind(level_property(room, root)) == QUEST_PROP ? root : i;
    }
    return owners;
}

Area quest_prop_area(const Property *prop)
{
    return quest_bitmap_area(quest_bitmap(prop->values[QUEST_PROP_PICTURE]),
                             property_square(prop, QUEST_PROP_PLACE));
}

int quest_find_prop_at(const Level *room, Point pixel)
{
    int found = -1;
    int least = G_MAXINT;

    for (int i = 0; i < (int)room->properties->len; i++) {
        const Property *prop = level_property(room, i);
        Area area = quest_kind(prop) == QUEST_PROP ? quest_prop_area(prop) : (Area){0};

        if (!area_contains(area, pixel))
            continue;

        QuestBitmap bitmap = quest_bitmap(prop->values[QUEST_PROP_PICTURE]);
        gboolean is_hit = quest_bitmap_colour(bitmap, pixel.x - area.x, pixel.y - area.y) >= 0;
        int size = area.width * area.height + (is_hit ? 0 : QUEST_PIXELS);

        if (size <= least) {
            least = size;
            found = i;
        }
    }
    return found;
}

/* Moving */

static gboolean picks_up(const Property *action, const Property *prop)
{
    QuestKind kind = quest_kind(action);
    const char *unless = prop->values[quest_condition_field(prop->schema) + 1];

    if (kind != QUEST_HIDE && kind != QUEST_GIVE && kind != QUEST_SET)
        return FALSE;

    const char *object = action->values[QUEST_ACTION_OBJECT];

    return (kind != QUEST_SET && quest_same_name(object, prop->values[QUEST_PROP_NAME])) ||
           (kind != QUEST_HIDE && quest_lists_name(unless, object));
}

/* One that strays far from the prop, such as a line across the room, is there for more than it. */
static gboolean lies_beside(const Level *room, int spot, const Property *prop)
{
    const int leeway = 12;
    Area box = quest_prop_area(prop);
    Area near = {box.x - leeway, box.y - leeway, box.width + 2 * leeway, box.height + 2 * leeway};

    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (quest_room_value(room, QUEST_PLANE_COLLISION, i) == spot &&
            !area_contains(near, quest_pixel(i)))
            return FALSE;
    }
    return TRUE;
}

/* It covers only open ground, and stays where it is if it would find none. */
static void move_spot(Level *room, int spot, Point by)
{
    Grid *plane = room->layers[QUEST_PLANE_COLLISION];
    g_autoptr(Grid) moved = grid_copy(plane);
    Cell cell = QUEST_DIGIT(spot);
    gboolean has_landed = FALSE;

    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);
        Point from = {at.x - by.x, at.y - by.y};
        gboolean arrives =
            area_contains(QUEST_ROOM_AREA, from) && plane->cells[quest_index(from)] == cell;

        if (plane->cells[i] == cell || plane->cells[i] == QUEST_BLANK_CELL) {
            moved->cells[i] = arrives ? cell : QUEST_BLANK_CELL;
            has_landed |= arrives;
        }
    }
    if (has_landed)
        memcpy(plane->cells, moved->cells, sizeof(Cell) * QUEST_PIXELS);
}

static void carry_spots(Level *room, const Property *prop, Point to)
{
    Point from = property_square(prop, QUEST_PROP_PLACE);
    QuestTouch spots = 0;

    for (guint i = 0; i < room->properties->len; i++) {
        if (picks_up(level_property(room, i), prop))
            spots |= QUEST_TOUCH(quest_trigger(level_property(room, i)));
    }
    for (int spot = QUEST_FIRST_SPOT; spot <= QUEST_LAST_SPOT; spot++) {
        if (spots & QUEST_TOUCH(spot) && lies_beside(room, spot, prop))
            move_spot(room, spot, (Point){to.x - from.x, to.y - from.y});
    }
}

void quest_carry_prop(Level *room, guint place, Point to)
{
    carry_spots(room, level_property(room, place), to);
    property_set_square(level_property(room, place), QUEST_PROP_PLACE, to);
}

/* Renaming */

/* An item that is the prop, picked up, has its name and so its picture. It keeps both. */
static gboolean item_follows(const LevelSet *set, guint index, const char *old_name,
                             const char *new_name)
{
    return quest_find_maker(level_set_get(set, index), QUEST_NAME_FACT, old_name, -1) >= 0 &&
           !strchr(new_name, ',') &&
           (quest_same_name(old_name, new_name) ||
            !quest_story_makes(set, QUEST_NAME_FACT, new_name));
}

static void rename_prop(LevelSet *set, guint index, guint place, const char *old_name,
                        const char *new_name)
{
    gboolean was_only = TRUE;

    if (!*new_name || g_str_equal(old_name, new_name) ||
        quest_find_maker(level_set_get(set, index), QUEST_NAME_PROP, old_name, (int)place) >= 0)
        return;
    for (guint i = 0; i < level_set_count(set); i++)
        was_only &= i == index ||
                    quest_find_maker(level_set_get(set, i), QUEST_NAME_PROP, old_name, -1) < 0;

    gboolean has_item = was_only && item_follows(set, index, old_name, new_name);

    for (guint i = 0; i < level_set_count(set); i++) {
        if (i == index || was_only)
            quest_rename(set, i, QUEST_NAME_PROP, old_name, new_name);
        if (has_item)
            quest_rename(set, i, QUEST_NAME_FACT, old_name, new_name);
    }
}

/* A reply that is still offered, or that has only changed places, keeps its actions. */
static void rename_replies(LevelSet *set, guint index, const Property *former, const Property *now)
{
    for (int i = QUEST_ACTION_REPLIES; i < QUEST_ACTION_REPLIES + QUEST_MOST_REPLIES; i++) {
        gboolean is_new = *now->values[i] != '\0';

        for (int j = 0; j < QUEST_MOST_REPLIES; j++)
            is_new &= !quest_same_name(former->values[QUEST_ACTION_REPLIES + j], now->values[i]);
        if (is_new && quest_find_maker(level_set_get(set, index), QUEST_NAME_REPLY,
                                       former->values[i], -1) < 0)
            quest_rename(set, index, QUEST_NAME_REPLY, former->values[i], now->values[i]);
    }
}

void quest_follow_change(LevelSet *set, guint index, guint place, const Property *former)
{
    g_autoptr(Level) room = level_copy(level_set_get(set, index));
    const Property *now = level_property(room, place);

    if (quest_kind(now) == QUEST_ASK)
        rename_replies(set, index, former, now);
    if (quest_kind(now) != QUEST_PROP)
        return;
    carry_spots(room, former, property_square(now, QUEST_PROP_PLACE));
    level_set_replace(set, index, room);
    rename_prop(set, index, place, former->values[QUEST_PROP_NAME], now->values[QUEST_PROP_NAME]);
}

/* Removing */

/* Which lines the player can still come to, going by props and questions alone. */
static gboolean *find_live_lines(const Level *room)
{
    guint count = room->properties->len;
    gboolean *is_live = g_new0(gboolean, count);

    for (guint i = 0; i < count; i++) {
        const Property *line = level_property(room, i);
        int trigger = quest_is_action(quest_kind(line)) ? quest_trigger(line) : QUEST_ON_ENTERING;

        is_live[i] = quest_is_deed(trigger)
                         ? !*line->values[QUEST_ACTION_PROP] || find_cause(room, line) >= 0
                         : trigger != QUEST_ON_REPLYING;
    }

    g_autoptr(GArray) questions = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < count; i++) {
        if (is_live[i] && quest_kind(level_property(room, i)) == QUEST_ASK)
            g_array_append_val(questions, i);
    }
    for (guint next = 0; next < questions->len; next++) {
        const Property *question = level_property(room, g_array_index(questions, guint, next));

        for (guint i = 0; i < count; i++) {
            const Property *line = level_property(room, i);

            if (is_live[i] || !quest_offers_reply(question, line->values[QUEST_ACTION_REPLY]))
                continue;
            is_live[i] = TRUE;
            if (quest_kind(line) == QUEST_ASK)
                g_array_append_val(questions, i);
        }
    }
    return is_live;
}

static void remove_changes_to(LevelSet *set, guint index, const char *prop)
{
    g_autoptr(Level) room = level_ref(level_set_get(set, index));
    g_autoptr(Level) copy = NULL;

    for (guint i = room->properties->len; i-- > 0;) {
        const Property *line = level_property(room, i);

        if (quest_changes_prop(quest_kind(line)) &&
            quest_same_name(line->values[QUEST_ACTION_OBJECT], prop)) {
            copy = copy ? copy : level_copy(room);
            g_ptr_array_remove_index(copy->properties, i);
        }
    }
    if (copy)
        level_set_replace(set, index, copy);
}

void quest_remove_property(LevelSet *set, guint index, guint place, gboolean for_good)
{
    g_autoptr(Level) room = level_copy(level_set_get(set, index));
    g_autofree gboolean *was_live = find_live_lines(room);
    g_autoptr(Property) removed = g_ptr_array_steal_index(room->properties, place);
    g_autofree gboolean *is_live = find_live_lines(room);
    gboolean is_prop = quest_kind(removed) == QUEST_PROP;

    for (guint i = room->properties->len; is_prop && i-- > 0;) {
        if (was_live[i + (i >= place)] && !is_live[i])
            g_ptr_array_remove_index(room->properties, i);
    }
    level_set_replace(set, index, room);
    if (!is_prop || !for_good ||
        quest_story_makes(set, QUEST_NAME_PROP, removed->values[QUEST_PROP_NAME]))
        return;
    for (guint i = 0; i < level_set_count(set); i++)
        remove_changes_to(set, i, removed->values[QUEST_PROP_NAME]);
}

/* Copying */

/* A room that has just these props, and the actions in `source` that they alone set off. */
static Level *gather(const Level *source, const Level *room, guint first)
{
    g_autoptr(Level) trial = level_copy(source);
    Level *parcel = level_copy(source);

    g_ptr_array_set_size(parcel->properties, 0);
    for (guint i = trial->properties->len; i-- > 0;) {
        const Property *line = level_property(trial, i);

        if (!quest_is_action(quest_kind(line)) ||
            (quest_trigger(line) != QUEST_ON_REPLYING &&
             !(quest_is_deed(quest_trigger(line)) && *line->values[QUEST_ACTION_PROP])))
            g_ptr_array_remove_index(trial->properties, i);
    }
    for (guint i = first; i < room->properties->len; i++)
        g_ptr_array_insert(trial->properties, (int)(i - first),
                           property_copy(level_property(room, i)));

    g_autofree gboolean *is_live = find_live_lines(trial);

    for (guint i = 0; i < trial->properties->len; i++) {
        if (is_live[i])
            g_ptr_array_add(parcel->properties, property_copy(level_property(trial, i)));
    }
    return parcel;
}

/* Namesakes in one room share their actions, and anywhere they are shown and hidden together. */
static gboolean needs_new_name(const LevelSet *set, const Level *room, const Level *parcel,
                               const char *name)
{
    gboolean has_actions = FALSE;
    gboolean is_changed = FALSE;

    for (guint i = 0; i < parcel->properties->len; i++) {
        const Property *line = level_property(parcel, i);

        has_actions |= quest_is_action(quest_kind(line)) &&
                       quest_same_name(line->values[QUEST_ACTION_PROP], name);
        is_changed |= quest_changes_prop(quest_kind(line)) &&
                      quest_same_name(line->values[QUEST_ACTION_OBJECT], name);
    }
    return (has_actions && quest_find_maker(room, QUEST_NAME_PROP, name, -1) >= 0) ||
           (is_changed && quest_story_makes(set, QUEST_NAME_PROP, name));
}

/* A copy of "key 2" is "key 3". */
static char *name_copy(const LevelSet *set, const Level *parcel, const char *name)
{
    g_autofree char *stem = g_strdup(name);
    char *space = strrchr(stem, ' ');

    if (space && g_ascii_string_to_unsigned(space + 1, 10, 2, G_MAXUINT, NULL, NULL))
        *space = '\0';
    for (guint number = 2;; number++) {
        g_autofree char *copy = quest_number_name(stem, number);

        if (quest_name_is_free(set, copy) &&
            quest_find_maker(parcel, QUEST_NAME_PROP, copy, -1) < 0)
            return g_steal_pointer(&copy);
    }
}

static void rename_copy(Level *parcel, const char *old_name, const char *new_name)
{
    for (guint i = 0; i < parcel->properties->len; i++) {
        Property *line = level_property(parcel, i);

        if (quest_kind(line) == QUEST_PROP &&
            quest_same_name(line->values[QUEST_PROP_NAME], old_name))
            property_set(line, QUEST_PROP_NAME, new_name);
        quest_rename_in_line(line, QUEST_NAME_PROP, old_name, new_name);
    }
}

/* A reply's actions answer every question in the room that offers it, so once is enough. */
static gboolean repeats_reply(const Level *room, const Property *line)
{
    return quest_is_action(quest_kind(line)) && quest_trigger(line) == QUEST_ON_REPLYING &&
           g_ptr_array_find_with_equal_func(room->properties, line, (GEqualFunc)property_equal,
                                            NULL);
}

void quest_adopt_props(const LevelSet *set, Level *room, guint first, const Level *source)
{
    g_autoptr(Level) parcel = gather(source, room, first);
    guint count = room->properties->len - first;

    g_ptr_array_set_size(room->properties, (int)first);
    for (guint i = parcel->properties->len; i-- > count;) {
        if (repeats_reply(room, level_property(parcel, i)))
            g_ptr_array_remove_index(parcel->properties, i);
    }
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = g_strdup(level_property(parcel, i)->values[QUEST_PROP_NAME]);
        g_autofree char *new_name =
            needs_new_name(set, room, parcel, name) ? name_copy(set, parcel, name) : NULL;

        if (new_name)
            rename_copy(parcel, name, new_name);
    }
    for (guint i = 0; i < parcel->properties->len; i++)
        g_ptr_array_add(room->properties, property_copy(level_property(parcel, i)));
}
