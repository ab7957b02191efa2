/* Where the map of a story's joins puts its rooms. */
#include "core/model/floor-plan.h"
#include "core/model/game-story.h"
#include "support.h"

enum {
    ROOMS = 6,
};

/* Rooms 0 to 2 go round a corner. Room 3 is through a door, 4 where 1 already is, and 5 alone. */
static const struct {
    guint from;
    Passage passage;
} ways[] = {{0, {3}}, {0, {1, {1, 0}}}, {1, {2, {0, -1}}}, {2, {4, {0, 1}}}, {1, {0, {-1, 0}}}};

static GArray *list_passages(const LevelSet *set, guint index)
{
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        if (ways[i].from == index)
            g_array_append_vals(passages, &ways[i].passage, 1);
    }
    return passages;
}

static void test_edges_are_kept_and_no_rooms_overlap(void)
{
    static const GameStory story = {.list_passages = list_passages};
    static const Game game = {.story = &story};
    g_autoptr(LevelSet) set = level_set_new(&game);
    g_autoptr(Level) room = level_new(1, 1, 1);

    for (int i = 0; i < ROOMS; i++)
        level_set_append(set, room);

    g_autoptr(FloorPlan) plan = floor_plan_new(set);

    g_assert_true(point_equal(plan->places[1], (Point){1, 0}));
    g_assert_true(point_equal(plan->places[2], (Point){1, -1}));
    g_assert_cmpint(ABS(plan->places[3].x) + ABS(plan->places[3].y), ==, 1);
    for (int i = 0; i < ROOMS; i++) {
        g_assert_true(area_contains(plan->bounds, plan->places[i]));
        for (int j = 0; j < i; j++)
            g_assert_false(point_equal(plan->places[i], plan->places[j]));
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/floor-plan/places", test_edges_are_kept_and_no_rooms_overlap);
    return g_test_run();
}
