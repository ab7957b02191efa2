/* One thread's search, by the game's own moves. */
#pragma once

#include "job.h"

/* Winning inputs; or NULL once the job is settled or out of time. Each seed goes its own way. */
char *explore(Job *job, gsize memory, guint seed);
