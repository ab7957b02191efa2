#include "standing.h"

enum {
    OVERLAP_COST = 4,    /* for each pixel of a prop within his box */
    HIDDEN_COST = 4,     /* likewise, of scenery that is in front of him */
    OUT_OF_ROW_COST = 3, /* for each row: two who talk stand side by side */
    OFF_PLACE_COST = 8,  /* for each pixel from a standing place */
};

static void mark_still_props(const QuestState *state, guint8 *is_taken)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!quest_shows_prop(state, rule) || !rule->prop->bitmap.rows || rule->prop->goes_round)
            continue;

        QuestBitmap bitmap = rule->prop->bitmap;
        Area area = quest_bitmap_area(bitmap, quest_pose(state, rule).feet);

        for (int i = 0; i < area.width * area.height; i++) {
            Point pixel = {area.x + i % area.width, area.y + i / area.width};

            if (area_contains(QUEST_ROOM_AREA, pixel) &&
                quest_bitmap_colour(bitmap, i % area.width, i / area.width) >= 0)
                is_taken[quest_index(pixel)] = TRUE;
        }
    }
}

static int cost_of_crowding(const Level *room, const guint8 *is_taken, QuestBitmap hero, Point feet)
{
    Area box = area_intersection(quest_bitmap_area(hero, feet), QUEST_ROOM_AREA);
    int cost = 0;

    for (int i = 0; i < box.width * box.height; i++) {
        int index = quest_index((Point){box.x + i % box.width, box.y + i / box.width});

        cost += is_taken[index] ? OVERLAP_COST : 0;
        cost += feet.y <= quest_room_value(room, QUEST_PLANE_DEPTH, index) ? HIDDEN_COST : 0;
    }
    return cost;
}

static const QuestRule *find_standing_place(const QuestState *state, int name)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->object == name && quest_shows_prop(state, rule) &&
            quest_prop_is_standing_place(rule->prop))
            return rule;
    }
    return NULL;
}

static QuestBitmap hero_at_rest(const QuestState *state)
{
    QuestState resting = *state;

    resting.facing = QUEST_FACING_DOWN;
    resting.strides = 0;
    return quest_hero(&resting);
}

void quest_rate_standing(const QuestState *state, int name, int *costs)
{
    const QuestRoom *room = quest_room(state);
    const QuestRule *place = find_standing_place(state, name);
    QuestBitmap hero = hero_at_rest(state);
    guint8 is_taken[QUEST_PIXELS] = {0};

    mark_still_props(state, is_taken);
    for (int i = 0; i < QUEST_PIXELS; i++)
        costs[i] = G_MAXINT;
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->object != name || !quest_shows_prop(state, rule))
            continue;

        Point foot = quest_pose(state, place ? place : rule).feet;
        Area reach = area_intersection(quest_prop_reach(rule->prop, quest_pose(state, rule).feet),
                                       QUEST_ROOM_AREA);

        for (int i = 0; !area_is_empty(reach) && i < reach.width * reach.height; i++) {
            Point feet = {reach.x + i % reach.width, reach.y + i / reach.width};
            int cost = 0;

            if (place)
                cost = OFF_PLACE_COST * (ABS(feet.x - foot.x) + ABS(feet.y - foot.y));
            else if (!rule->prop->goes_round) /* he would never be done following it */
                cost = cost_of_crowding(room->level, is_taken, hero, feet) +
                       (rule->prop->bitmap.rows ? OUT_OF_ROW_COST * ABS(feet.y - foot.y) : 0);
            cost = MIN(cost, QUEST_WORST_STANDING);
            costs[quest_index(feet)] = MIN(costs[quest_index(feet)], cost);
        }
    }
}
