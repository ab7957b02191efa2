/*
 * Whole steps, and pathfinding by breadth-first search in space and time. Each function plays in
 * the trial, which must be the calling thread's, and is FALSE if it fails or ends play.
 */
#pragma once

#include "bitboards.h"
#include "core/solve/trial.h"

static inline const BombzState *bombz_trial_state(const Trial *trial)
{
    return (const BombzState *)trial->state;
}

gboolean bombz_finish_step(Trial *trial);

/* Steps, pushes, lights or leaves, whichever lies that way. */
gboolean bombz_go(Trial *trial, BombzHeading heading);

gboolean bombz_wait(Trial *trial, guint steps);

/* Walks to the nearest of the goals, keeping clear of blasts, bombs and any other match. */
gboolean bombz_walk_to(Trial *trial, Mask goals);

/* Walks to a safe square, over matches if need be, and waits there until nothing is burning. */
gboolean bombz_take_cover(Trial *trial);
