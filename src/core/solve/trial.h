/* A stretch of play that the solver is trying out: a state, and the inputs that led to it. */
#pragma once

#include "core/game.h"

#define TRIAL_MAX_TICKS 2048

typedef struct {
    const GameRules *rules;
    State *state;
    Outcome outcome;
    Events events; /* of all its ticks */
    guint64 dice;  /* the solver's own chance, which is no part of the game's */
    guint length;
    Input inputs[TRIAL_MAX_TICKS];
} Trial;

Trial *trial_new(const GameRules *rules, guint64 seed);
void trial_free(Trial *trial);

/* Starts again from a copy of a state. */
void trial_begin(Trial *trial, const State *from);

/* Plays a tick by the real rules. FALSE once the game is over or the trial is full. */
gboolean trial_step(Trial *trial, Input input);

/* A number below n. */
guint trial_roll(Trial *trial, guint n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)
