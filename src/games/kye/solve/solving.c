#include "solving.h"

#include "deadlocks.h"
#include "games/kye/player.h"
#include "games/kye/touching.h"
#include "heuristic.h"
#include "moves.h"
#include "proof.h"

struct SolverScratch {
    KyePathfinder pathfinder;
    KyeCandidates candidates;
    KyeAgenda agenda;
};

static const KyeBitboards *bitboards_of(SolverScratch *scratch, const State *state)
{
    kye_bitboards_update(&scratch->pathfinder.bitboards, (const KyeState *)state);
    return &scratch->pathfinder.bitboards;
}

static void prepare_moves(SolverScratch *scratch, const State *state)
{
    kye_list_candidates(&scratch->candidates, bitboards_of(scratch, state),
                        (const KyeState *)state);
}

static gboolean play_move(SolverScratch *scratch, Trial *trial, guint number)
{
    kye_play_move(&scratch->candidates, &scratch->pathfinder, &scratch->agenda, trial, number);
    return TRUE;
}

static guint64 key(const State *game_state)
{
    const KyeState *state = (const KyeState *)game_state;

    return key_mix_bytes(state->lives, state->board, KYE_SQUARES);
}

/*
 * A feature is a change: a square and what is now on it. Beasts move too often to count as novel.
 */
static void evaluate(SolverScratch *scratch, const State *game_before, const State *game_after,
                     Evaluation *evaluation)
{
    const KyeState *before = (const KyeState *)game_before;
    const KyeState *after = (const KyeState *)game_after;
    guint16 changes[KYE_SQUARES];
    guint count = kye_list_changes(before->board, after->board, changes);

    kye_compute_heuristic(bitboards_of(scratch, game_after), after, &scratch->agenda, evaluation);
    evaluation->player_feature = KYE_PLAYER * KYE_SQUARES + after->kye;
    for (guint i = 0; i < count; i++) {
        KyeThing was = before->board[changes[i]], thing = after->board[changes[i]];

        if (thing != KYE_PLAYER && !kye_is(thing == KYE_EMPTY ? was : thing, KYE_KIND_BEAST))
            evaluation_add_feature(evaluation, thing * KYE_SQUARES + changes[i]);
    }
}

static void adapt(SolverScratch *scratch, Trial *trial)
{
    kye_agenda_update(&scratch->agenda, bitboards_of(scratch, trial->state), trial);
}

static gboolean walk(SolverScratch *scratch, Trial *trial, Point square)
{
    return kye_walk_to(&scratch->pathfinder, trial, kye_square(square.x, square.y));
}

static gboolean attracts_sticker(const KyeState *state, KyeSquare square)
{
    for (int heading = 0; heading < KYE_HEADINGS; heading++) {
        KyeSquare gap = square + kye_steps[heading];

        if (kye_is(state->board[gap], KYE_KINDS_OPEN) &&
            state->board[gap + kye_steps[heading]] == kye_sticker_along(heading))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_action(const State *game_state, Input input)
{
    const KyeState *state = (const KyeState *)game_state;
    Point direction = input_direction(input);
    KyeSquare to = state->kye + kye_square(direction.x, direction.y);

    return kye_judge_move(state, direction) != KYE_MOVE_NOTHING &&
           (!kye_is_empty(state, to) || attracts_sticker(state, to));
}

static gboolean is_unwinnable(SolverScratch *scratch, const State *state)
{
    const KyeBitboards *now = bitboards_of(scratch, state);
    Mask reach = kye_reach_upper_bound(now, (const KyeState *)state);

    return mask_any(mask_without(now->things[KYE_DIAMOND], reach));
}

static void normalise(State *state)
{
    kye_normalise((KyeState *)state);
}

const GameSolving kye_solving = {
    .touching = &kye_touching,
    .scratch_size = sizeof(SolverScratch),
    .prepare_moves = prepare_moves,
    .play_move = play_move,
    .key = key,
    .evaluate = evaluate,
    .adapt = adapt,
    .walk = walk,
    .is_action = is_action,
    .pickup_events = KYE_EVENT_DIAMOND,
    .penalty_events = KYE_EVENT_HURT,
    .is_unwinnable = is_unwinnable,
    .find_deadlock = kye_find_deadlock,
    .normalise = normalise,
};
