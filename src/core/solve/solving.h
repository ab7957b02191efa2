/*
 * What a game gives the solver; docs/solver.md says how each part is used.
 *
 * The functions are called from several threads at once, so they may write only to their arguments.
 * All arguments are borrowed for the call.
 */
#pragma once

#include <string.h>

#include "trial.h"

#define EVALUATION_MAX_FEATURES 64

/*
 * The game's working memory, of `scratch_size` bytes. The solver allocates one for each thread,
 * zeroed, and frees it with no destructor.
 */
typedef struct SolverScratch SolverScratch;

typedef struct GameTouching GameTouching; /* touching.h */
typedef struct Deadlock Deadlock;         /* deadlock.h */

typedef struct {
    guint heuristic;        /* the estimated cost to win; a small step is about 10 */
    guint simple_heuristic; /* a cruder estimate, such as a count, with other blind spots */
    guint64 partition;      /* equal for states that have achieved the same subgoals */
    gboolean is_dead_end;   /* prune the state; this need not be sound */

    /* For novelty: the player's square, and facts that the move made true. */
    guint16 player_feature;
    guint16 features[EVALUATION_MAX_FEATURES];
    guint feature_count;
} Evaluation;

struct GameSolving {
    gsize scratch_size;
    const GameTouching *touching;

    /* Optional: called on a state before moves are played from it, to fill the scratch. */
    void (*prepare_moves)(SolverScratch *scratch, const State *state);

    /* Plays one of a state's macro moves, numbered from 0, best first. FALSE if none is left. */
    gboolean (*play_move)(SolverScratch *scratch, Trial *trial, guint number);

    /* The hash for the transposition table. It may leave out details, to merge similar states. */
    guint64 (*key)(const State *state);

    void (*evaluate)(SolverScratch *scratch, const State *before, const State *after,
                     Evaluation *evaluation);

    /*
     * Optional: called after a round that did not win, with the trial in the best state that it
     * reached. What it puts in the scratch may change the moves and heuristics of later rounds.
     */
    void (*adapt)(SolverScratch *scratch, Trial *trial);

    /* The next five are for optimising a solution. */

    /* Walks the player to a square, disturbing little. FALSE if the player does not arrive. */
    gboolean (*walk)(SolverScratch *scratch, Trial *trial, Point square);

    /* Whether an input is an action: it would do more than move the player, or let time pass. */
    gboolean (*is_action)(const State *state, Input input);

    /* Optional, for a game whose steps take several ticks: whether one is under way. */
    gboolean (*is_in_mid_step)(const State *state);

    Events pickup_events;  /* needed to win; each is had by walking on to its square */
    Events penalty_events; /* worth a long detour to avoid, such as losing a life */

    /* The last three, all optional, lead to VERDICT_IMPOSSIBLE, so they must be sound. */

    /* TRUE only if no inputs at all can win. */
    gboolean (*is_unwinnable)(SolverScratch *scratch, const State *state);

    /* Likewise, but it may try harder, and it says why in a deadlock that starts as zeros. */
    gboolean (*find_deadlock)(const State *state, Deadlock *deadlock);

    /* Clears all that can't affect the outcome, so that equivalent states have the same bytes. */
    void (*normalise)(State *state);
};

static inline void evaluation_add_feature(Evaluation *evaluation, guint16 feature)
{
    if (evaluation->feature_count < EVALUATION_MAX_FEATURES)
        evaluation->features[evaluation->feature_count++] = feature;
}

/* Mixes a value into a hash. */
static inline guint64 key_mix(guint64 key, guint64 value)
{
    key = (key ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

static inline guint64 key_mix_bytes(guint64 key, const void *bytes, gsize size)
{
    const guint8 *next = bytes;
    guint64 word = 0;

    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        key = key_mix(key, word);
    }
    memcpy(&word, next, size);
    return key_mix(key, word);
}
