#include "floor-plan.h"

#include "game-story.h"

enum {
    COST_OF_DISTANCE = 4,
    COST_OF_SLANT = 3,
    COST_OF_WIDENING = 1,
    COST_OF_DEEPENING = 2, /* paper is wider than it is tall */
};

typedef struct {
    const LevelSet *set;
    FloorPlan *plan;
    GArray *order; /* the levels that have been placed */
    gboolean *is_placed;
} Planner;

static guint placed(const Planner *planner, guint turn)
{
    return g_array_index(planner->order, guint, turn);
}

static gboolean is_taken(const Planner *planner, Point place)
{
    for (guint turn = 0; turn < planner->order->len; turn++) {
        if (point_equal(planner->plan->places[placed(planner, turn)], place))
            return TRUE;
    }
    return FALSE;
}

static Area widen(Area bounds, Point place)
{
    int left = MIN(bounds.x, place.x);
    int top = MIN(bounds.y, place.y);

    return (Area){left, top, MAX(bounds.x + bounds.width, place.x + 1) - left,
                  MAX(bounds.y + bounds.height, place.y + 1) - top};
}

static int cost_of_place(Area bounds, Point wanted, Point place)
{
    Area widened = widen(bounds, place);
    int across = ABS(place.x - wanted.x);
    int down = ABS(place.y - wanted.y);

    return COST_OF_DISTANCE * MAX(across, down) + COST_OF_SLANT * MIN(across, down) +
           COST_OF_WIDENING * (widened.width - bounds.width) +
           COST_OF_DEEPENING * (widened.height - bounds.height);
}

static void place_near(Planner *planner, guint level, Point wanted)
{
    Area bounds = planner->plan->bounds;
    Point *best = &planner->plan->places[level];
    int least = G_MAXINT;

    for (int y = bounds.y + bounds.height; y >= bounds.y - 1; y--) {
        for (int x = bounds.x + bounds.width; x >= bounds.x - 1; x--) {
            int cost = cost_of_place(bounds, wanted, (Point){x, y});

            if (cost < least && !is_taken(planner, (Point){x, y})) {
                least = cost;
                *best = (Point){x, y};
            }
        }
    }
    planner->plan->bounds = widen(bounds, *best);
    planner->is_placed[level] = TRUE;
    g_array_append_val(planner->order, level);
}

/* Places one more level that a placed one leads to. FALSE if there is none. */
static gboolean follow_passage(Planner *planner, gboolean takes_doors)
{
    for (guint turn = 0; turn < planner->order->len; turn++) {
        guint from = placed(planner, turn);
        Point here = planner->plan->places[from];
        g_autoptr(GArray) passages = planner->set->game->story->list_passages(planner->set, from);

        for (guint i = 0; i < passages->len; i++) {
            Passage way = g_array_index(passages, Passage, i);

            if (!planner->is_placed[way.to] && (takes_doors || way.side.x || way.side.y)) {
                place_near(planner, way.to, (Point){here.x + way.side.x, here.y + way.side.y});
                return TRUE;
            }
        }
    }
    return FALSE;
}

FloorPlan *floor_plan_new(const LevelSet *set)
{
    guint count = level_set_count(set);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree gboolean *is_placed = g_new0(gboolean, count);
    Planner planner = {set, g_malloc0(sizeof(FloorPlan) + count * sizeof(Point)), order, is_placed};

    planner.plan->bounds = (Area){0, 0, 1, 1};
    for (guint level = 0; level < count; level++) {
        if (!is_placed[level])
            place_near(&planner, level, (Point){0, 0});

        /* Edges first, since a door can go anywhere. */
        while (follow_passage(&planner, FALSE) || follow_passage(&planner, TRUE))
            continue;
    }
    return planner.plan;
}
