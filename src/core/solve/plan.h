/*
 * A string of inputs, divided into steps that record where the player was and what happened. A plan
 * never changes once it is made.
 */
#pragma once

#include "job.h"

/* A tick; or several, in a game whose steps take so long. */
typedef struct {
    guint tick;   /* its first */
    Point square; /* where the player was before it */
    Events events;
    gboolean is_action;
} Step;

typedef struct {
    char *inputs;
    guint count;
    Step steps[]; /* with one more at the end, for where and when the play stops */
} Plan;

/*
 * Plays the inputs from the job's start in the trial, which is left at their end. The plan has its
 * own copy of the inputs; the caller frees it.
 */
Plan *plan_new(const Job *job, Trial *trial, const char *inputs);
void plan_free(Plan *plan);

/* The first action at or after a step; `count` if there is none. */
guint plan_next_action(const Plan *plan, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
