/* What the solver needs to show that a level can't be won. Nothing here guesses. */
#pragma once

#include "bitboards.h"

/* Every square that Kye will ever stand on, and perhaps more. The chart must be of the state. */
Mask kye_find_utmost_reach(const KyeChart *chart, const KyeState *state);

/* Clears all that can't affect what happens next. */
void kye_normalise(KyeState *state);
