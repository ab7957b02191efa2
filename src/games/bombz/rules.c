#include "rules.h"

#include <string.h>

#include "burning.h"
#include "format.h"
#include "pusher.h"
#include "repair.h"
#include "steering.h"

void bombz_start(BombzState *state, const Level *level, BombzDifficulty difficulty)
{
    memset(state, 0, sizeof *state);
    state->difficulty = difficulty;
    state->deadline = bombz_time_limit(level) * BOMBZ_TICKS_PER_SECOND;
    state->pusher = bombz_repair_board(level, state->board, NULL);
    state->heading = BOMBZ_UP;
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        state->bombs += bombz_is_bomb(state->board[square]);
        if (bombz_is_lit(state->board[square]))
            bombz_light(state, square);
    }
}

static Events watch_clock(BombzState *state)
{
    int left = (int)state->deadline - (int)state->tick;

    if (left < 0 || left > BOMBZ_URGENT_SECONDS * BOMBZ_TICKS_PER_SECOND ||
        left % BOMBZ_TICKS_PER_SECOND != 0)
        return 0;
    if (left > 0)
        return BOMBZ_EVENT_PIP;
    if (state->difficulty != BOMBZ_DIFFICULT)
        return BOMBZ_EVENT_TIME_UP;
    state->outcome = OUTCOME_LOST;
    return BOMBZ_EVENT_LOST;
}

Events bombz_step(BombzState *state, Input input)
{
    if (state->outcome != OUTCOME_PLAYING)
        return 0;
    state->tick++;

    Events events = bombz_burn(state);

    events |= bombz_move_pusher(state, input);
    return state->outcome == OUTCOME_PLAYING ? events | watch_clock(state) : events;
}

gboolean bombz_has_won_late(const BombzState *state)
{
    return state->outcome == OUTCOME_WON && state->difficulty == BOMBZ_MEDIUM &&
           state->tick > state->deadline;
}

static void start(State *state, const Setup *setup)
{
    bombz_start((BombzState *)state, level_set_get(setup->set, setup->level),
                setup->options[BOMBZ_OPTION_DIFFICULTY]);
}

static Events step(State *state, Input input)
{
    return bombz_step((BombzState *)state, input);
}

static Outcome outcome(const State *state)
{
    return ((const BombzState *)state)->outcome;
}

static Point player_square(const State *state)
{
    return bombz_point(((const BombzState *)state)->pusher);
}

static gboolean is_mid_move(const State *state)
{
    return outcome(state) == OUTCOME_PLAYING && ((const BombzState *)state)->stride > 0;
}

static gboolean is_hollow_win(const State *state)
{
    return bombz_has_won_late((const BombzState *)state);
}

const GameRules bombz_rules = {
    .version = 1,
    .state_size = sizeof(BombzState),
    .start = start,
    .step = step,
    .outcome = outcome,
    .player_square = player_square,
    .is_mid_move = is_mid_move,
    .is_hollow_win = is_hollow_win,
    .steer = bombz_steer,
    .walk = bombz_walk,
};
