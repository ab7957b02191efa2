/* Everything that a level can hold, as the toolbox, the help and a map's legend list it. */
#pragma once

#include "core/model/game.h"

extern const Item bombz_items[];
