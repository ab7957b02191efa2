#include "arcade.h"

#include <string.h>

#include "cabinet.h"
#include "pilot.h"
#include "rules.h"
#include "score-banner.h"

/* Even at random, the same map never comes twice running. */
static guint choose_next_map(const Setup *setup)
{
    int count = (int)level_set_count(setup->set);
    guint32 random_state = setup->seed;
    gboolean is_random = setup->options[MAZE_OPTION_ORDER] == MAZE_AT_RANDOM && count > 1;

    return (setup->level + 1 + (is_random ? maze_random(&random_state, count - 1) : 0)) % count;
}

static void carry_on(const State *game_state, Setup *setup)
{
    const MazeState *state = (const MazeState *)game_state;

    if (maze_outcome(state) != OUTCOME_WON) {
        setup->level = state->first_map;
        memset(setup->carried, 0, sizeof setup->carried);
        memset(setup->trophies, 0, sizeof setup->trophies);
        return;
    }
    setup->level = choose_next_map(setup);
    setup->carried[MAZE_CARRIED_SCORE] = state->score;
    setup->carried[MAZE_CARRIED_LIVES] = state->lives;
    setup->carried[MAZE_CARRIED_SCREEN] = state->screen + 1;
    setup->carried[MAZE_CARRIED_FIRST_MAP] = state->first_map;
    G_STATIC_ASSERT(sizeof state->prizes_won <= sizeof setup->trophies);
    memcpy(setup->trophies, state->prizes_won, sizeof state->prizes_won);
}

static int score(const State *state)
{
    return ((const MazeState *)state)->score;
}

static int screen(const State *state)
{
    return ((const MazeState *)state)->screen;
}

const GameArcade maze_arcade = {
    .carry_on = carry_on,
    .score = score,
    .screen = screen,
    .league_option = MAZE_OPTION_RULES,
    .show_score_banner = maze_show_score_banner,
    .pilot = maze_pilot,
    .header = MAZE_HEADER,
    .least_wing = MAZE_LEAST_WING,
    .footer = MAZE_FOOTER,
    .show_signs = maze_show_signs,
    .paint_sign = maze_paint_sign,
};
