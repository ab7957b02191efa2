/* Bombs, matches and earth that the player must leave alone, for a search that guards some. */
#pragma once

#include "core/solve/touching.h"

extern const GameTouching bombz_touching;
