/* What a game gives the solver. docs/solver.md says how each part is used. */
#pragma once

#include <string.h>

#include "trial.h"

#define APPRAISAL_MAX_FEATURES 64

/* The game's own working memory. Each thread has one, which starts as zeros. */
typedef struct Guide Guide;

typedef struct {
    guint distance; /* a guess at the work that is left, in which 10 is a small step */
    guint
        plain_distance; /* a cruder guess, such as a count, which is not fooled in the same ways */
    guint64 stage;      /* the same for states that have achieved the same things */
    gboolean is_dead_end; /* not worth going on from; this may be a guess */

    /* Where the player is, and small facts that the move brought about. Rare ones are pursued. */
    guint16 place;
    guint16 features[APPRAISAL_MAX_FEATURES];
    guint feature_count;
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

    /* The next five are for tidying an answer. */

    /* Takes the player to a square by a plain way, disturbing little. FALSE if he is not there. */
    gboolean (*walk)(Guide *guide, Trial *trial, Point square);

    /* Whether an input would do more than move the player, or let time pass. */
    gboolean (*is_deed)(const State *state, Input input);

    /* Optional, for a game whose steps take several ticks: whether one is under way. */
    gboolean (*is_in_mid_step)(const State *state);

    Events prizes;  /* what no answer can do without; each is had by walking on to its square */
    Events mishaps; /* what a player would go a long way round to avoid */

    /* The last two, both optional, lead to VERDICT_IMPOSSIBLE. They must never guess. */

    /* TRUE only if no inputs at all can win. */
    gboolean (*is_hopeless)(Guide *guide, const State *state);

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
