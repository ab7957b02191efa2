#include "pathfinding.h"

#include "standing.h"

enum {
    STRAIGHT_COST = 2,
    SLANTING_COST = 3,
    STRAY_SPOT_COST = 400, /* a long detour is better than setting off another hot-spot */
    EDGE_MARGIN = 3,       /* a click this near an exit's edge means to leave by it */
    FAR = G_MAXINT,
};

/* The straight ones first, so that they win a tie. */
static const Point directions[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

typedef struct {
    QuestTouch touches[QUEST_PIXELS];
    int costs[QUEST_PIXELS]; /* of getting from each pixel to the goal */
    QuestTouch shunned;
} CostMap;

static int cost_of_step(const CostMap *map, Point from, Point to)
{
    QuestTouch trigger_actions = map->touches[quest_index(to)] & ~map->touches[quest_index(from)];

    return (from.x != to.x && from.y != to.y ? SLANTING_COST : STRAIGHT_COST) +
           (trigger_actions & map->shunned ? STRAY_SPOT_COST : 0);
}

static void spread_costs(CostMap *map, Point goal)
{
    guint16 queue[QUEST_PIXELS] = {quest_index(goal)};
    guint8 is_queued[QUEST_PIXELS] = {0};

    for (int i = 0; i < QUEST_PIXELS; i++)
        map->costs[i] = i == quest_index(goal) ? 0 : FAR;
    for (guint head = 0, tail = 1; head < tail; head++) {
        Point to = quest_pixel(queue[head % QUEST_PIXELS]);

        is_queued[quest_index(to)] = FALSE;
        for (gsize i = 0; i < G_N_ELEMENTS(directions); i++) {
            Point from = {to.x + directions[i].x, to.y + directions[i].y};
            int index = quest_index(from);

            if (!area_contains(QUEST_ROOM_AREA, from) ||
                map->touches[index] & QUEST_TOUCH(QUEST_SOLID))
                continue;

            int cost = map->costs[quest_index(to)] + cost_of_step(map, from, to);

            if (cost >= map->costs[index])
                continue;
            map->costs[index] = cost;
            if (!is_queued[index])
                queue[tail++ % QUEST_PIXELS] = index;
            is_queued[index] = TRUE;
        }
    }
}

/* Returns whether there is a path. */
static gboolean find_path(CostMap *map, Point feet, Point goal)
{
    map->shunned = ~map->touches[quest_index(goal)];
    spread_costs(map, goal);
    return map->costs[quest_index(feet)] != FAR;
}

/* The nearest point to the target that the player can get to. */
static Point find_goal(CostMap *map, Point feet, Point target)
{
    Point goal = feet;
    int least = FAR;

    map->shunned = 0;
    spread_costs(map, feet);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (map->costs[i] != FAR && quest_distance(quest_pixel(i), target) < least) {
            goal = quest_pixel(i);
            least = quest_distance(goal, target);
        }
    }
    return goal;
}

Point quest_aim_for_exit(const QuestState *state, Point *target)
{
    for (int i = 0; i < 4; i++) {
        Point beyond = {target->x + EDGE_MARGIN * directions[i].x,
                        target->y + EDGE_MARGIN * directions[i].y};

        if (!area_contains(QUEST_ROOM_AREA, beyond) && quest_find_exit(state, directions[i])) {
            *target =
                (Point){CLAMP(beyond.x, 0, QUEST_WIDTH - 1), CLAMP(beyond.y, 0, QUEST_HEIGHT - 1)};
            return directions[i];
        }
    }
    return (Point){0};
}

static Input step_out(const QuestState *state, Point side)
{
    const QuestRule *exit = quest_find_exit(state, side);
    Point feet = state->feet;

    if (exit && area_contains(quest_edge(side), feet) &&
        quest_exit_arrival(state->story, exit, &feet))
        return input_toward(side.x, side.y);
    return INPUT_STAY;
}

static Input step_downhill(const CostMap *map, Point feet)
{
    for (gsize i = 0; i < G_N_ELEMENTS(directions); i++) {
        Point to = {feet.x + directions[i].x, feet.y + directions[i].y};

        if (area_contains(QUEST_ROOM_AREA, to) &&
            map->costs[quest_index(to)] ==
                map->costs[quest_index(feet)] - cost_of_step(map, feet, to))
            return input_toward(directions[i].x, directions[i].y);
    }
    return INPUT_STAY;
}

static CostMap *new_map(const QuestState *state)
{
    const QuestRoom *room = quest_room(state);
    CostMap *map = g_new(CostMap, 1);

    for (int i = 0; i < QUEST_PIXELS; i++)
        map->touches[i] = quest_room_touch(room->level, quest_pixel(i));
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!quest_shows_prop(state, rule))
            continue;

        Area area = area_intersection(
            quest_prop_footprint(rule->prop, quest_pose(state, rule).feet), QUEST_ROOM_AREA);

        for (int y = area.y; y < area.y + area.height && !area_contains(area, state->feet); y++) {
            for (int x = area.x; x < area.x + area.width; x++)
                map->touches[quest_index((Point){x, y})] |= QUEST_TOUCH(QUEST_SOLID);
        }
    }
    return map;
}

Input quest_walk_to_prop(const QuestState *state, const QuestRule *prop)
{
    if (quest_is_busy(state))
        return INPUT_STAY;

    g_autofree CostMap *map = new_map(state);
    g_autofree int *standing = g_new(int, QUEST_PIXELS);
    Point goal = find_goal(map, state->feet, quest_pose(state, prop).feet);
    int least = FAR;

    map->shunned = ~map->touches[quest_index(state->feet)];
    spread_costs(map, state->feet);
    quest_rate_standing(state, prop->object, standing);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (map->costs[i] == FAR || standing[i] == G_MAXINT)
            continue;

        /* The costs are of coming back, which does not count a hot-spot that he would stop on. */
        int cost =
            map->costs[i] + standing[i] + (map->touches[i] & map->shunned ? STRAY_SPOT_COST : 0);

        if (cost < least) {
            goal = quest_pixel(i);
            least = cost;
        }
    }
    find_path(map, state->feet, goal);
    return point_equal(goal, state->feet) ? INPUT_STAY : step_downhill(map, state->feet);
}

Input quest_walk(const QuestState *state, Point target)
{
    if (quest_is_busy(state))
        return INPUT_STAY;

    Point side = quest_aim_for_exit(state, &target);

    if (point_equal(target, state->feet))
        return step_out(state, side);

    g_autofree CostMap *map = new_map(state);

    if (!area_contains(QUEST_ROOM_AREA, target) ||
        map->touches[quest_index(target)] & QUEST_TOUCH(QUEST_SOLID) ||
        !find_path(map, state->feet, target))
        find_path(map, state->feet, find_goal(map, state->feet, target));
    if (map->costs[quest_index(state->feet)] == 0)
        return step_out(state, side);
    return step_downhill(map, state->feet);
}

static int room_beyond_spots(const QuestState *state, QuestTouch spots)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->kind == QUEST_GO && spots & QUEST_TOUCH(rule->trigger) &&
            rule->object != (int)state->room && quest_rule_holds(rule, &state->facts))
            return rule->object;
    }
    return QUEST_NOTHING;
}

int quest_room_beyond(const QuestState *state, Point target)
{
    const Level *room = quest_room(state)->level;
    Point side = quest_aim_for_exit(state, &target);

    if (!quest_room_find_footing(room, QUEST_ROOM_AREA, &target))
        return QUEST_NOTHING;
    if ((side.x || side.y) && area_contains(quest_edge(side), target))
        return quest_find_exit(state, side)->object;
    return room_beyond_spots(state, quest_room_touch(room, target));
}
