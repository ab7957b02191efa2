#include "demonstrations.h"

#include "core/model/game-demonstration.h"
#include "pathfinding.h"

#define TUTORIAL "quest/tutorial.quest"

/* The player is given the same time to get to each stop, and then the demonstration ends. */
static Input follow(const State *game_state, const Point *stops, guint count, guint ticks_each)
{
    const QuestState *state = (const QuestState *)game_state;
    guint leg = state->tick / ticks_each;

    if (leg >= count)
        return 0;
    return state->words ? INPUT_BUTTON : quest_walk(state, stops[leg]);
}

static Input round_the_tree(const State *state)
{
    static const Point stops[] = {{20, 43}, {8, 39}, {18, 33}, {32, 33}, {40, 44}};

    return follow(state, stops, G_N_ELEMENTS(stops), 26);
}

static Input along_the_wall(const State *state)
{
    static const Point stops[] = {{40, 20}, {20, 37}, {8, 20}, {40, 44}};

    return follow(state, stops, G_N_ELEMENTS(stops), 36);
}

static Input fetching_the_key(const State *state)
{
    static const Point stops[] = {{60, 32}, {10, 45}, {60, 32}};

    return follow(state, stops, G_N_ELEMENTS(stops), 64);
}

const Demonstration quest_round_the_tree = {.pilot = round_the_tree, .file = TUTORIAL};
const Demonstration quest_along_the_wall = {.pilot = along_the_wall, .file = TUTORIAL};
const Demonstration quest_fetching_the_key = {.pilot = fetching_the_key, .file = TUTORIAL};
