/* A guess at how much work is left: the diamonds, and what stands between Kye and each. */
#pragma once

#include "bitboards.h"
#include "core/solve/solving.h"

/* Sets the distances and the stage, and adds a feature. The chart must be of the state. */
void kye_guess_distance(const KyeChart *chart, const KyeState *state, Appraisal *appraisal);
