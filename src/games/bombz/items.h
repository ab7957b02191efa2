/* Everything that a level can hold, as the toolbox, the help and a map's legend list it. */
#pragma once

#include "core/game.h"

extern const Item bombz_items[];
