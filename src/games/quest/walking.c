#include "walking.h"

enum {
    STRAIGHT_COST = 2,
    SLANTING_COST = 3,
    STRAY_SPOT_COST = 400, /* he goes a long way round sooner than set off what was not asked for */
    EDGE_MARGIN = 3,       /* a click this near an exit's edge means to leave by it */
    FAR = G_MAXINT,
};

/* The straight ones first, so that they win a tie. */
static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

typedef struct {
    QuestTouch touches[QUEST_PIXELS];
    int costs[QUEST_PIXELS]; /* of getting from each pixel to the goal */
    QuestTouch shunned;
} Chart;

static int cost_of_step(const Chart *chart, Point from, Point to)
{
    QuestTouch set_off = chart->touches[quest_index(to)] & ~chart->touches[quest_index(from)];

    return (from.x != to.x && from.y != to.y ? SLANTING_COST : STRAIGHT_COST) +
           (set_off & chart->shunned ? STRAY_SPOT_COST : 0);
}

static void spread_costs(Chart *chart, Point goal)
{
    guint16 queue[QUEST_PIXELS] = {quest_index(goal)};
    guint8 is_queued[QUEST_PIXELS] = {0};

    for (int i = 0; i < QUEST_PIXELS; i++)
        chart->costs[i] = i == quest_index(goal) ? 0 : FAR;
    for (guint head = 0, tail = 1; head < tail; head++) {
        Point to = quest_pixel(queue[head % QUEST_PIXELS]);

        is_queued[quest_index(to)] = FALSE;
        for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
            Point from = {to.x + ways[i].x, to.y + ways[i].y};
            int index = quest_index(from);

            if (!area_contains(QUEST_ROOM_AREA, from) ||
                chart->touches[index] & QUEST_TOUCH(QUEST_SOLID))
                continue;

            int cost = chart->costs[quest_index(to)] + cost_of_step(chart, from, to);

            if (cost >= chart->costs[index])
                continue;
            chart->costs[index] = cost;
            if (!is_queued[index])
                queue[tail++ % QUEST_PIXELS] = index;
            is_queued[index] = TRUE;
        }
    }
}

/* Returns whether there is one. */
static gboolean chart_way(Chart *chart, Point feet, Point goal)
{
    chart->shunned = ~chart->touches[quest_index(goal)];
    spread_costs(chart, goal);
    return chart->costs[quest_index(feet)] != FAR;
}

/* The nearest point to the target that he can get to. */
static Point find_goal(Chart *chart, Point feet, Point target)
{
    Point goal = feet;
    int least = FAR;

    chart->shunned = 0;
    spread_costs(chart, feet);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (chart->costs[i] != FAR && quest_distance(quest_pixel(i), target) < least) {
            goal = quest_pixel(i);
            least = quest_distance(goal, target);
        }
    }
    return goal;
}

/* Moves a target that is near an exit on to its edge, and gives that side; or else zeros. */
static Point aim_for_exit(const QuestState *state, Point *target)
{
    for (int i = 0; i < 4; i++) {
        Point beyond = {target->x + EDGE_MARGIN * ways[i].x, target->y + EDGE_MARGIN * ways[i].y};

        if (!area_contains(QUEST_ROOM_AREA, beyond) && quest_find_exit(state, ways[i])) {
            *target =
                (Point){CLAMP(beyond.x, 0, QUEST_WIDTH - 1), CLAMP(beyond.y, 0, QUEST_HEIGHT - 1)};
            return ways[i];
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

static Input step_downhill(const Chart *chart, Point feet)
{
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        Point to = {feet.x + ways[i].x, feet.y + ways[i].y};

        if (area_contains(QUEST_ROOM_AREA, to) &&
            chart->costs[quest_index(to)] ==
                chart->costs[quest_index(feet)] - cost_of_step(chart, feet, to))
            return input_toward(ways[i].x, ways[i].y);
    }
    return INPUT_STAY;
}

Input quest_walk(const QuestState *state, Point target)
{
    if (quest_is_busy(state))
        return INPUT_STAY;

    Point side = aim_for_exit(state, &target);

    if (point_equal(target, state->feet))
        return step_out(state, side);

    g_autofree Chart *chart = g_new(Chart, 1);

    for (int i = 0; i < QUEST_PIXELS; i++)
        chart->touches[i] = quest_room_touch(quest_room(state)->level, quest_pixel(i));
    if (!quest_room_has_footing(quest_room(state)->level, target) ||
        !chart_way(chart, state->feet, target))
        chart_way(chart, state->feet, find_goal(chart, state->feet, target));
    if (chart->costs[quest_index(state->feet)] == 0)
        return step_out(state, side);
    return step_downhill(chart, state->feet);
}
