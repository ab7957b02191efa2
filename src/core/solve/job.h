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
    atomic_uint_least64_t positions;

    /* These last for one phase. */
    gint64 deadline; /* on the monotonic clock */
    guint64 most_positions;
    Events forbidden;
    atomic_bool is_settled; /* one thread has ended it for all */
} Job;

/* What a part of the search came up with; often, neither. */
typedef struct {
    char *inputs; /* that win */
    gboolean is_impossible;
} Finding;

static inline gboolean finding_is_conclusive(Finding finding)
{
    return finding.inputs || finding.is_impossible;
}

static inline gboolean job_is_over(const Job *job)
{
    return job->is_settled || job->positions >= job->most_positions ||
           g_get_monotonic_time() >= job->deadline || g_cancellable_is_cancelled(job->cancellable);
}
