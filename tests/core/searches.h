/*
 * The solver's searches with budgets that are counts, not times, so that they find the same on any
 * machine. Each returns winning inputs for the caller to free, or NULL.
 */
#pragma once

#include "core/model/play.h"

char *find_win_within(const Play *play, guint64 positions);

/* Tries every input, and prunes nothing, so it owes nothing to the proofs. */
char *find_win_exhaustively(const Play *play, gsize states, void (*normalise)(State *state),
                            gboolean *is_exhausted);
