/* Makes an answer look like a sensible player's. */
#pragma once

#include "job.h"

typedef struct {
    char *inputs;
    guint fuss;   /* of its length, turns, deeds and mishaps */
    guint64 work; /* the ticks that were played in tidying it */
} Answer;

/* The inputs must win. So do those that it returns, even if it runs out of time or is cancelled. */
Answer tidy(const Job *job, const char *inputs);
