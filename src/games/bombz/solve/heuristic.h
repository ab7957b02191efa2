/* A guess at the work that is left in a position where nothing is burning. */
#pragma once

#include "bitboards.h"
#include "core/solve/solving.h"

/* Sets both distances. FALSE, leaving them alone, if there seems to be no way to win. */
gboolean bombz_guess_distance(const BombzChart *chart, Appraisal *appraisal);
