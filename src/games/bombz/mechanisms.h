/* The machines in Bombz's scrapbook. */
#pragma once

#include "core/model/game-mechanisms.h"

extern const Mechanism bombz_mechanisms[];
