/*
 * Hill climbing on a solution. Each attempt changes one stretch of the plan and repairs the rest,
 * and replaces the plan if it still wins at a lower cost.
 *
 * An optimiser owns its simulator, plan and checkpoint state. Only one thread may use it.
 */
#pragma once

#include "simulator.h"

typedef struct {
    const Job *job;
    Simulator *simulator;
    Plan *plan;
    guint cost;

    guint checkpoint; /* the step at which the last attempt began */
    State *checkpoint_state;
} Optimiser;

/* Copies the inputs. The job must outlive the optimiser, which the caller frees. */
Optimiser *optimiser_new(const Job *job, const char *inputs);
void optimiser_free(Optimiser *optimiser);
gboolean optimiser_can_continue(const Optimiser *optimiser);

/* Brings the simulator to just before a step. */
void optimiser_begin_attempt(Optimiser *optimiser, guint step);

/* Whether what has been played since then costs less than the plan's steps up to `end`. */
gboolean optimiser_is_promising(const Optimiser *optimiser, guint end);

/*
 * Follows the plan from a step on. TRUE if the result is better: then it is the new plan, and the
 * old one has been freed.
 */
gboolean optimiser_finish_attempt(Optimiser *optimiser, guint step);

static inline gboolean optimiser_is_pickup(const Optimiser *optimiser, const Step *step)
{
    return (step->events & optimiser->job->solving->pickup_events) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Optimiser, optimiser_free)
