/* One thread's share of a search. */
#pragma once

#include "job.h"

/* Goes on until it has a finding or the job is over. Each number goes its own way; 0 also looks for
 * a proof. */
Finding work_on(Job *job, gsize memory, guint number);
