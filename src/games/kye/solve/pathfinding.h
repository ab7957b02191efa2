/*
 * Pathfinding for the player: breadth-first search on bitboards that avoids beasts, and replans as
 * the board changes. Walks are played in the caller's trial. A KyePathfinder is working memory that
 * starts as zeros; each thread has its own.
 */
#pragma once

#include "bitboards.h"
#include "core/solve/trial.h"

#define KYE_DIRECTIONS 8

/* The four headings, then the diagonals. Diagonal 4 + h lies between heading h and the next. */
extern const Input kye_direction_inputs[KYE_DIRECTIONS];

typedef struct {
    KyeBitboards bitboards;
    Mask within[KYE_SQUARES]; /* [n] is the squares at most n straight steps from a goal */
} KyePathfinder;

static inline const KyeState *kye_trial_state(const Trial *trial)
{
    return (const KyeState *)trial->state;
}

/* Whether anything might move if the player did not. */
gboolean kye_has_moving_pieces(const KyeState *state);

/* Lets a tick pass, stepping aside if it is not safe to stay. */
gboolean kye_wait_safely(Trial *trial);

/*
 * These eat and go through doors only if they must, and never push. FALSE if the player does not
 * arrive.
 */
gboolean kye_walk_to_nearest(KyePathfinder *pathfinder, Trial *trial, const Mask *goals);
gboolean kye_walk_to(KyePathfinder *pathfinder, Trial *trial, KyeSquare goal);
