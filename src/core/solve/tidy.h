/* Makes an answer look like a sensible player's. */
#pragma once

#include "job.h"

/* The inputs must win. So do those that it returns, even if it runs out of time or is cancelled. */
char *tidy(const Job *job, const char *inputs);
