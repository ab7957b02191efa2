/*
 * What the solver needs to prove that a level can't be won, so all of it must be sound. It keeps
 * nothing, so any thread may call it.
 */
#pragma once

#include "bitboards.h"

/*
 * A superset of the squares that the player can ever stand on. The bitboards must be of the state.
 * It is coarser than kye_find_reachability, but quick enough for every state of a search.
 */
Mask kye_reach_upper_bound(const KyeBitboards *bitboards, const KyeState *state);

/* Clears all that can't affect what happens next. */
void kye_normalise(KyeState *state);
