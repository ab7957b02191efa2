/* A guess at how much work is left: the diamonds, and what stands between Kye and each. */
#pragma once

#include "games/kye/state.h"

guint kye_guess_distance(const KyeState *state);
