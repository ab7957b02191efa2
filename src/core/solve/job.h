/*
 * What the threads of one search share. The Search owns the Job and its `start`; all else borrows
 * them. While workers run, they write only the atomic members.
 */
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

    /* These are set for each phase, before its threads start. */
    gint64 deadline; /* on the monotonic clock */
    guint64 max_positions;
    Events forbidden;
    atomic_bool is_settled; /* one thread has a conclusive result, so all stop */
} Job;

/* What one algorithm found; often neither. */
typedef struct {
    char *inputs; /* that win, or NULL; the receiver frees them */
    gboolean is_impossible;
} JobResult;

static inline gboolean job_result_is_conclusive(JobResult result)
{
    return result.inputs || result.is_impossible;
}

static inline gboolean job_is_over(const Job *job)
{
    return job->is_settled || job->positions >= job->max_positions ||
           g_get_monotonic_time() >= job->deadline || g_cancellable_is_cancelled(job->cancellable);
}
