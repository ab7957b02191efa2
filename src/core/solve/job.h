/* What the parts of one search share, across its threads. */
#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

#include "solving.h"

typedef struct {
    const GameRules *rules;
    const GameSolving *solving;
    State *start;

    GCancellable *cancellable;
    gint64 deadline; /* of the present phase, on the monotonic clock */
    atomic_bool is_settled;
    atomic_uint_least64_t positions;
} Job;

static inline gboolean job_is_out_of_time(const Job *job)
{
    return g_get_monotonic_time() >= job->deadline || g_cancellable_is_cancelled(job->cancellable);
}
