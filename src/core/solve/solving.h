/* What a game gives the solver. docs/solver.md says how each part is used. */
#pragma once

#include "trial.h"

#define APPRAISAL_MAX_FEATURES 64

/* The game's own working memory. Each thread has one, which starts as zeros. */
typedef struct Guide Guide;

typedef struct {
    guint distance; /* a guess at the work that is left, in which 10 is a small step forward */
    guint64 stage;  /* the same for states that have achieved the same things */

    /* Small facts that the move brought about. A state with a rare one is tried sooner. */
    guint feature_count;
    guint16 features[APPRAISAL_MAX_FEATURES];
} Appraisal;

struct GameSolving {
    gsize guide_size;

    /* Optional: looks at a state before moves are tried from it. */
    void (*survey)(Guide *guide, const State *state);

    /* Plays one of the moves worth trying, numbered from 0, best first. FALSE if none is left. */
    gboolean (*play_move)(Guide *guide, Trial *trial, guint number);

    /* Of the states that share a key, only the first is kept. It need not be exact. */
    guint64 (*key)(const State *state);

    void (*appraise)(Guide *guide, const State *before, const State *after, Appraisal *appraisal);

    /* Optional: takes the player to a square by a plain way, disturbing as little as it can. */
    gboolean (*walk)(Guide *guide, Trial *trial, Point square);

    Events deeds;   /* what a player does on purpose, and a tidy answer does no more than it must */
    Events mishaps; /* what a player would go a long way round to avoid */

    /* The last two, both optional, lead to VERDICT_IMPOSSIBLE. They must never guess. */

    /* TRUE only if no inputs at all can win. */
    gboolean (*is_hopeless)(const State *state);

    /* Clears all that can't affect the outcome, so that like states have the same bytes. */
    void (*normalise)(State *state);
};

static inline void appraisal_add_feature(Appraisal *appraisal, guint16 feature)
{
    if (appraisal->feature_count < APPRAISAL_MAX_FEATURES)
        appraisal->features[appraisal->feature_count++] = feature;
}

/* Folds a value into a key. */
static inline guint64 key_mix(guint64 key, guint64 value)
{
    key = (key ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}
