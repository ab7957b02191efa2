/* A play, remembered as what the player did and where. */
#pragma once

#include "job.h"

/* A tick; or several, in a game whose steps take so long. */
typedef struct {
    guint tick;   /* its first */
    Point square; /* where the player was before it */
    Events events;
    gboolean is_deed;
} Step;

typedef struct {
    char *inputs;
    guint count;
    Step steps[]; /* with one more at the end, for where and when the play stops */
} Script;

/* Plays inputs from the job's start, using the trial, which is left at their end. */
Script *script_new(const Job *job, Trial *trial, const char *inputs);
void script_free(Script *script);

/* The first deed at or after a step; the count if there is none. */
guint script_next_deed(const Script *script, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_free)
