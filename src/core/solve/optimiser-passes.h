/* Plan optimisation: shortens a solution, so that it looks like a sensible player's. */
#pragma once

#include "job.h"

typedef struct {
    char *inputs;
    guint cost;              /* of its length, turns, actions and penalty events */
    guint64 ticks_simulated; /* in optimising it */
} Solution;

/*
 * The inputs must win. So do those that it returns, even if it runs out of time or is cancelled;
 * the caller frees them. It blocks, and may run on any thread.
 */
Solution optimise_solution(const Job *job, const char *inputs);
