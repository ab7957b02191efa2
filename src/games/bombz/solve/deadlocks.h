/* The proofs that a position is lost, with their reasons. Any thread may call. */
#pragma once

#include "core/solve/deadlock.h"

/* As GameSolving's find_deadlock. */
gboolean bombz_find_deadlock(const State *state, Deadlock *deadlock);
