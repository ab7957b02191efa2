/* One thread's search: rounds of best-first search, with restarts. */
#pragma once

#include "job.h"

/*
 * Blocks until it has a conclusive result or the job is over. Several threads may run it on one
 * job: `number` is the random seed, and number 0 also tries exhaustive search. The caller frees the
 * result's inputs.
 */
JobResult worker_run(Job *job, gsize memory, guint number);
