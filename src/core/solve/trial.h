/* A stretch of play that the solver is trying out: a state, and the inputs that led to it. */
#pragma once

#include "core/model/game.h"

#define TRIAL_MAX_TICKS 60000 /* and so the longest answer */

typedef struct {
    const GameRules *rules;
    State *state;
    Outcome outcome;
    Events events; /* of all its ticks */
    guint64 dice;  /* the solver's own chance, which is no part of the game's */
    guint64 work;  /* every tick that it has ever played */
    guint length;
    Input inputs[TRIAL_MAX_TICKS];
} Trial;

/* To the solver, a hollow win is a loss. */
static inline Outcome judge_outcome(const GameRules *rules, const State *state)
{
    Outcome outcome = rules->outcome(state);

    if (outcome == OUTCOME_WON && rules->is_hollow_win && rules->is_hollow_win(state))
        return OUTCOME_LOST;
    return outcome;
}

Trial *trial_new(const GameRules *rules, guint64 seed);
void trial_free(Trial *trial);

/* Starts again from a copy of a state. */
void trial_begin(Trial *trial, const State *from);

/* Returns to a state that it was in before, when it was so long. */
void trial_go_back(Trial *trial, const State *state, guint length);

static inline gboolean trial_can_go_on(const Trial *trial)
{
    return trial->outcome == OUTCOME_PLAYING && trial->length < TRIAL_MAX_TICKS;
}

/* For a move that has come to nothing: it counts as lost, unless it has won. */
static inline void trial_give_up(Trial *trial)
{
    if (trial->outcome == OUTCOME_PLAYING)
        trial->outcome = OUTCOME_LOST;
}

/* Plays a tick by the real rules. FALSE once the game is over or the trial is full. */
gboolean trial_step(Trial *trial, Input input);

/* A number below n. */
guint trial_roll(Trial *trial, guint n);

/* A number from 1 to `most`, which is a power of two. The small ones are the likeliest. */
guint trial_roll_some(Trial *trial, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)
