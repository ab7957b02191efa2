#include "rules.h"

#include <string.h>

#include "ghosts.h"
#include "player.h"
#include "repair.h"
#include "scoring.h"
#include "steering.h"

enum {
    FIRST_LIVES = 3,

    /* Far more than anyone moves in a tick, so that no two can slip through each other. */
    TOUCH = MAZE_SQUARE_LENGTH * 4 / 5,
};

static void get_ready(MazeState *state)
{
    state->phase = MAZE_READY;
    state->prize_ticks = 0;
    maze_place_player(state);
    maze_place_ghosts(state);
}

/* The carried values may come from a file, so they are clamped. */
static void take_carried(MazeState *state, const Setup *setup)
{
    const int fresh[GAME_MAX_CARRIED] = {0, FIRST_LIVES, 1, (int)setup->level};
    const int *carried = setup->carried[MAZE_CARRIED_SCREEN] > 0 ? setup->carried : fresh;

    state->score = CLAMP(carried[MAZE_CARRIED_SCORE], 0, MAZE_MOST_POINTS);
    state->lives = CLAMP(carried[MAZE_CARRIED_LIVES], 1, MAZE_MOST_LIVES);
    state->screen = MIN(carried[MAZE_CARRIED_SCREEN], MAZE_LAST_SCREEN);
    state->first_map =
        CLAMP(carried[MAZE_CARRIED_FIRST_MAP], 0, (int)level_set_count(setup->set) - 1);
    memcpy(state->prizes_won, setup->trophies, sizeof state->prizes_won);
}

static MazeMind choose_mind(const Setup *setup, int ghost)
{
    MazeMind chosen = setup->options[MAZE_OPTION_FIRST_MIND + ghost];

    if (chosen != MAZE_USUAL_MIND)
        return chosen;
    return setup->options[MAZE_OPTION_RULES] == MAZE_PACCY ? MAZE_AGGRESSOR + ghost : MAZE_HUNTER;
}

void maze_start(MazeState *state, const Setup *setup)
{
    memset(state, 0, sizeof *state);
    state->random_state = setup->seed;
    state->rule_set = setup->options[MAZE_OPTION_RULES];
    take_carried(state, setup);
    maze_repair_map(level_set_get(setup->set, setup->level), &state->map, NULL);
    for (int i = 0; i < MAZE_GHOSTS; i++)
        state->ghosts[i].mind = choose_mind(setup, i);
    maze_plan_prizes(state);
    get_ready(state);
}

static void begin_phase(MazeState *state, MazePhase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

static Events meet_ghosts(MazeState *state)
{
    Events events = 0;

    for (MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        if (maze_has_body(ghost) && maze_walkers_apart(ghost->at, state->player.at) < TOUCH)
            events |= ghost->is_frightened ? maze_take_cloak(state, ghost) : MAZE_EVENT_DEATH;
    }
    if (events & MAZE_EVENT_DEATH) {
        state->lives--;
        begin_phase(state, MAZE_DYING);
    }
    return events;
}

static Events run(MazeState *state, Input input)
{
    maze_move_player(state, input);

    Events events = maze_eat(state);

    if (state->dots_eaten == state->map.dots) {
        begin_phase(state, MAZE_CHEERING);
        return events | MAZE_EVENT_CLEARED;
    }
    events |= maze_update_prize(state);
    maze_move_ghosts(state);
    return events | meet_ghosts(state);
}

static Events go_on_dying(MazeState *state)
{
    if (++state->phase_ticks < MAZE_DYING_TICKS)
        return 0;
    if (state->lives > 0) {
        get_ready(state);
        return 0;
    }
    state->phase = MAZE_LOST;
    return MAZE_EVENT_GAME_OVER;
}

Events maze_step(MazeState *state, Input input)
{
    if (maze_outcome(state) != OUTCOME_PLAYING)
        return 0;
    state->tick++;
    if (state->phase == MAZE_READY && input != INPUT_STAY) {
        begin_phase(state, MAZE_RUNNING);
        return run(state, input) | MAZE_EVENT_GO;
    }
    if (state->phase == MAZE_CHEERING && ++state->phase_ticks == MAZE_CHEERING_TICKS)
        state->phase = MAZE_WON;
    if (state->phase == MAZE_DYING)
        return go_on_dying(state);
    return state->phase == MAZE_RUNNING ? run(state, input) : 0;
}

Outcome maze_outcome(const MazeState *state)
{
    if (state->phase == MAZE_WON)
        return OUTCOME_WON;
    return state->phase == MAZE_LOST ? OUTCOME_LOST : OUTCOME_PLAYING;
}

static void start(State *state, const Setup *setup)
{
    maze_start((MazeState *)state, setup);
}

static Events step(State *state, Input input)
{
    return maze_step((MazeState *)state, input);
}

static Outcome outcome(const State *state)
{
    return maze_outcome((const MazeState *)state);
}

static Point player_square(const State *state)
{
    return maze_point(maze_walker_nearest(((const MazeState *)state)->player.at));
}

static gboolean is_mid_move(const State *game_state)
{
    const MazeState *state = (const MazeState *)game_state;

    return state->phase == MAZE_DYING || state->phase == MAZE_CHEERING ||
           (state->phase == MAZE_RUNNING && state->player.at.progress > 0);
}

static gboolean is_hollow_win(const State *state)
{
    return outcome(state) == OUTCOME_WON && ((const MazeState *)state)->map.dots == 0;
}

const GameRules maze_rules = {
    .version = 1,
    .state_size = sizeof(MazeState),
    .start = start,
    .step = step,
    .outcome = outcome,
    .player_square = player_square,
    .is_mid_move = is_mid_move,
    .is_hollow_win = is_hollow_win,
    .steer = maze_steer,
    .walk = maze_steer,
};
