/* Walking Kye to somewhere, out of the beasts' reach, while the board changes round him. */
#pragma once

#include "bitboards.h"
#include "core/solve/trial.h"

#define KYE_DIRECTIONS 8

/* The four headings, then the diagonals. Diagonal 4 + h lies between heading h and the next. */
extern const Input kye_direction_inputs[KYE_DIRECTIONS];

typedef struct {
    KyeChart chart;
    Mask within[KYE_SQUARES]; /* the squares that are at most so many straight steps from a goal */
} KyeWays;

static inline const KyeState *kye_trial_state(const Trial *trial)
{
    return (const KyeState *)trial->state;
}

/* Whether anything might move if Kye did not. */
gboolean kye_is_lively(const KyeState *state);

/* Lets a tick pass, stepping aside if it is not safe to stay. */
gboolean kye_bide(Trial *trial);

/* These eat and go through doors only if they must, and never push. FALSE if he did not arrive. */
gboolean kye_walk_to_nearest(KyeWays *ways, Trial *trial, const Mask *goals);
gboolean kye_walk_to(KyeWays *ways, Trial *trial, KyeSquare goal);
