#include "solving.h"

#include "deadlocks.h"
#include "games/bombz/pusher.h"
#include "games/bombz/touching.h"
#include "heuristic.h"
#include "moves.h"
#include "pathfinding.h"
#include "reachability.h"
#include "tactics.h"

enum {
    COST_OF_ALL_THE_TIME = 500,
    COST_OF_BURNING = 20,
    COST_OF_LIKELY_DEAD_END = 2000,
    TIME_BANDS = 8, /* of the time limit; states in different bands have different keys */
    NOMINAL_TICKS_ON_EASY = 200 * BOMBZ_TICKS_PER_SECOND,
};

struct SolverScratch {
    BombzTactics tactics;
};

/* How much of the time has gone, out of `whole`. Easy has no limit, but sooner is still better. */
static guint time_spent(const BombzState *state, guint whole)
{
    guint limit = state->difficulty == BOMBZ_EASY ? NOMINAL_TICKS_ON_EASY : MAX(state->deadline, 1);

    return (guint)((guint64)state->tick * whole / limit);
}

static gboolean is_out_of_time(const BombzState *state)
{
    return state->difficulty != BOMBZ_EASY && state->tick >= state->deadline;
}

static gboolean play_move(SolverScratch *scratch, Trial *trial, guint number)
{
    if (!bombz_play_move(trial, number) || is_out_of_time(bombz_trial_state(trial)))
        trial_give_up(trial);
    return TRUE;
}

static guint64 mix_mask(guint64 key, Mask mask)
{
    FOR_EACH_WORD (word)
        key = key_mix(key, mask.words[word]);
    return key;
}

/*
 * While nothing burns, the key has the player's reachable region in place of the player's square,
 * and leaves out what has been dug there.
 */
static guint64 key(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    guint64 key = key_mix(key_mix(1, state->has_match), time_spent(state, TIME_BANDS));
    BombzBitboards bitboards;

    if (state->hot_rows || state->stride > 0)
        return key_mix_bytes(key_mix(key_mix(key, state->stride), state->pusher), state->board,
                             BOMBZ_SQUARES);
    bombz_bitboards_init(&bitboards, state);

    Mask reach = bombz_bitboards_reach(&bitboards);

    key = mix_mask(mix_mask(key, reach), mask_without(bitboards.earth, reach));
    return mix_mask(mix_mask(key, bitboards.bombs), bitboards.floor);
}

static gboolean is_unwinnable(SolverScratch *scratch, const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    BombzBitboards bitboards;
    BombzReachability reachability;

    bombz_bitboards_init(&bitboards, state);
    bombz_find_reachability(&reachability, &bitboards, (Mask){0});
    return is_out_of_time(state) || bombz_reachability_is_unwinnable(&reachability, &bitboards);
}

/*
 * A state with a fuse burning is evaluated by what will be left. A feature is a bomb on a new
 * square.
 */
static void evaluate(SolverScratch *scratch, const State *game_before, const State *game_after,
                     Evaluation *evaluation)
{
    const BombzState *before = (const BombzState *)game_before;
    const BombzState *after = (const BombzState *)game_after;
    const BombzTactics *tactics = &scratch->tactics;
    BombzBitboards bitboards;

    bombz_bitboards_init(&bitboards, after);
    bombz_bitboards_burn_out(&bitboards);
    if (bombz_compute_heuristic(&bitboards, evaluation)) {
        evaluation->heuristic >>= tactics->cluster_halvings;
    } else {
        evaluation->is_dead_end = !after->hot_rows || is_unwinnable(scratch, game_after);
        evaluation->heuristic = evaluation->simple_heuristic = COST_OF_LIKELY_DEAD_END;
    }
    evaluation->heuristic += time_spent(after, COST_OF_ALL_THE_TIME >> tactics->time_halvings);
    evaluation->heuristic += after->hot_rows ? COST_OF_BURNING : 0;
    evaluation->partition =
        mix_mask(mix_mask(mask_count(bitboards.bombs), bitboards.matches), bitboards.fences);
    evaluation->player_feature = BOMBZ_SQUARES + after->pusher;
    FOR_EACH_SQUARE (square, bitboards.bombs) {
        evaluation->heuristic += tactics->bomb_costs[square];
        if (before->board[square] != BOMBZ_BOMB)
            evaluation_add_feature(evaluation, square);
    }
}

static void adapt(SolverScratch *scratch, Trial *trial)
{
    BombzBitboards bitboards;

    bombz_bitboards_init(&bitboards, bombz_trial_state(trial));
    bombz_draw_tactics(&scratch->tactics, &bitboards, trial);
}

static gboolean walk(SolverScratch *scratch, Trial *trial, Point square)
{
    return bombz_walk_to(trial, mask_of(bombz_square(square.x, square.y)));
}

/* Digging is not an action, since it is mostly done in passing. */
static gboolean is_action(const State *game_state, Input input)
{
    BombzState state = *(const BombzState *)game_state;

    if (state.stride > 0)
        return FALSE;
    if (bombz_move_pusher(&state, input) & (BOMBZ_EVENT_PUSH | BOMBZ_EVENT_LIGHT))
        return TRUE;

    BombzSquare next = bombz_beside(state.pusher, state.heading);

    return state.stride > 0 && (next == BOMBZ_NOWHERE || state.board[next] == BOMBZ_MATCH);
}

static gboolean is_in_mid_step(const State *state)
{
    return ((const BombzState *)state)->stride > 0;
}

static void normalise(State *game_state)
{
    BombzState *state = (BombzState *)game_state;

    state->moves = 0;
    memset(state->bursts, 0, sizeof state->bursts);
    memset(state->struck, 0, sizeof state->struck);
    if (state->difficulty == BOMBZ_EASY)
        state->tick = 0;
}

const GameSolving bombz_solving = {
    .touching = &bombz_touching,
    .scratch_size = sizeof(SolverScratch),
    .play_move = play_move,
    .key = key,
    .evaluate = evaluate,
    .adapt = adapt,
    .walk = walk,
    .is_action = is_action,
    .is_in_mid_step = is_in_mid_step,
    .is_unwinnable = is_unwinnable,
    .find_deadlock = bombz_find_deadlock,
    .normalise = normalise,
};
