/*
 * A simulated stretch of play: a state, which the trial owns, and the inputs that led to it. Only
 * one thread may use a trial.
 */
#pragma once

#include "core/model/game.h"

#define TRIAL_MAX_TICKS 60000 /* and so the longest solution */

typedef struct {
    const GameRules *rules;
    State *state;
    Outcome outcome;
    Events events;           /* of all its ticks */
    guint64 random_state;    /* the solver's generator, separate from the game's */
    guint64 ticks_simulated; /* in its whole life */
    guint length;
    Input inputs[TRIAL_MAX_TICKS];
} Trial;

/* To the solver, a win that the rules call hollow (one after the time limit, say) is a loss. */
static inline Outcome judge_outcome(const GameRules *rules, const State *state)
{
    Outcome outcome = rules->outcome(state);

    if (outcome == OUTCOME_WON && rules->is_hollow_win && rules->is_hollow_win(state))
        return OUTCOME_LOST;
    return outcome;
}

/* Borrows the rules. The caller frees the trial. */
Trial *trial_new(const GameRules *rules, guint64 seed);
void trial_free(Trial *trial);

/* Starts again from a copy of a state. */
void trial_begin(Trial *trial, const State *from);

/* Backtracks to a copy of the state that it had after `length` ticks. */
void trial_restore(Trial *trial, const State *state, guint length);

static inline gboolean trial_can_continue(const Trial *trial)
{
    return trial->outcome == OUTCOME_PLAYING && trial->length < TRIAL_MAX_TICKS;
}

/* For a move that has failed: it counts as lost, unless it has won. */
static inline void trial_give_up(Trial *trial)
{
    if (trial->outcome == OUTCOME_PLAYING)
        trial->outcome = OUTCOME_LOST;
}

/* Plays a tick by the real rules. FALSE once the game is over or the trial is full. */
gboolean trial_step(Trial *trial, Input input);

/* A uniform random number below n. */
guint trial_random(Trial *trial, guint n);

/* A random number from 1 to `max`, which is a power of two. Small ones are the likeliest. */
guint trial_random_skewed(Trial *trial, guint max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)
