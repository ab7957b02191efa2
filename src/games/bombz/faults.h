/* What would keep a level from being won, as far as can be told without playing it. */
#pragma once

#include "core/model/level.h"

void bombz_find_faults(const Level *level, Problems *problems);
