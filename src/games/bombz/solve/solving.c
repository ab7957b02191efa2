#include "solving.h"

#include "games/bombz/pusher.h"
#include "heuristic.h"
#include "moves.h"
#include "pathfinding.h"
#include "reachability.h"

enum {
    COST_OF_ALL_THE_TIME = 500,
    COST_OF_BURNING = 20,
    COST_OF_LOOMING_RUIN = 2000,
    PERIODS = 8, /* of the time limit; a position is new if it is reached in another */
    LEISURELY_TICKS = 200 * BOMBZ_TICKS_PER_SECOND,
};

/* How much of the time has gone, out of `whole`. Easy has no limit, but dawdling is still bad. */
static guint time_spent(const BombzState *state, guint whole)
{
    guint limit = state->difficulty == BOMBZ_EASY ? LEISURELY_TICKS : MAX(state->deadline, 1);

    return (guint)((guint64)state->tick * whole / limit);
}

static gboolean is_out_of_time(const BombzState *state)
{
    return state->difficulty != BOMBZ_EASY && state->tick >= state->deadline;
}

static gboolean play_move(Guide *guide, Trial *trial, guint number)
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

/* While nothing burns, it hardly matters where in his reach he is, or what he has dug there. */
static guint64 key(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    guint64 key = key_mix(key_mix(1, state->has_match), time_spent(state, PERIODS));
    BombzChart chart;

    if (state->hot_rows || state->stride > 0)
        return key_mix_bytes(key_mix(key_mix(key, state->stride), state->pusher), state->board,
                             BOMBZ_SQUARES);
    bombz_chart(&chart, state);

    Mask reach = bombz_chart_reach(&chart);

    key = mix_mask(mix_mask(key, reach), mask_without(chart.earth, reach));
    return mix_mask(mix_mask(key, chart.bombs), chart.floor);
}

static gboolean is_hopeless(Guide *guide, const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    BombzChart chart;
    BombzProspects prospects;

    bombz_chart(&chart, state);
    bombz_find_prospects(&prospects, &chart, (Mask){0});
    return is_out_of_time(state) || bombz_prospects_are_hopeless(&prospects, &chart);
}

/* A position with a fuse burning is judged by what will be left. A feature is a bomb newly put. */
static void appraise(Guide *guide, const State *game_before, const State *game_after,
                     Appraisal *appraisal)
{
    const BombzState *before = (const BombzState *)game_before;
    const BombzState *after = (const BombzState *)game_after;
    BombzChart chart;

    bombz_chart(&chart, after);
    bombz_chart_burn_out(&chart);
    if (!bombz_guess_distance(&chart, appraisal)) {
        appraisal->is_dead_end = !after->hot_rows || is_hopeless(guide, game_after);
        appraisal->distance = appraisal->plain_distance = COST_OF_LOOMING_RUIN;
    }
    appraisal->distance += time_spent(after, COST_OF_ALL_THE_TIME);
    appraisal->distance += after->hot_rows ? COST_OF_BURNING : 0;
    appraisal->stage = mix_mask(mix_mask(mask_count(chart.bombs), chart.matches), chart.fences);
    appraisal->place = BOMBZ_SQUARES + after->pusher;
    FOR_EACH_SQUARE (square, chart.bombs) {
        if (before->board[square] != BOMBZ_BOMB)
            appraisal_add_feature(appraisal, square);
    }
}

static gboolean walk(Guide *guide, Trial *trial, Point square)
{
    return bombz_walk_to(trial, mask_of(bombz_square(square.x, square.y)));
}

/* Digging is no deed, since it is mostly done in passing. */
static gboolean is_deed(const State *game_state, Input input)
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
    if (state->difficulty == BOMBZ_EASY)
        state->tick = 0;
}

const GameSolving bombz_solving = {
    .play_move = play_move,
    .key = key,
    .appraise = appraise,
    .walk = walk,
    .is_deed = is_deed,
    .is_in_mid_step = is_in_mid_step,
    .is_hopeless = is_hopeless,
    .normalise = normalise,
};
