/*
 * One thread's means to simulate play: a trial, the game's scratch and a saved state, all of which
 * it owns. It also does plan repair: following a plan from a state that it was not made for, such
 * as with a part left out. Plans are borrowed, and ranges of steps exclude `end`.
 */
#pragma once

#include "plan.h"

typedef struct {
    const Job *job;
    SolverScratch *scratch;
    Trial *trial;
    State *saved_state; /* for backtracking */
} Simulator;

/* The job must outlive the simulator, which the caller frees. */
Simulator *simulator_new(const Job *job, guint64 seed);
void simulator_free(Simulator *simulator);

/* Plays the inputs of some steps, without checking what they do. */
void simulator_play_steps(Simulator *simulator, const Plan *plan, guint first, guint end);

/* FALSE if the player does not arrive, or there is a penalty event on the way. */
gboolean simulator_walk(Simulator *simulator, Point square);

/*
 * Walks to where the plan has an action, and does it. FALSE if its result differs from the plan's.
 */
gboolean simulator_do_action(Simulator *simulator, const Plan *plan, guint action);

/*
 * Follows steps from wherever the player is, finding new paths where the old ones fail and skipping
 * actions that can't be done. It stops, with FALSE, at a pickup that it misses.
 */
gboolean simulator_follow_plan(Simulator *simulator, const Plan *plan, guint first, guint end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Simulator, simulator_free)
