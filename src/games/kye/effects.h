/* The sparkle of a diamond that is taken. */
#pragma once

#include "core/model/game-effects.h"

extern const GameEffects kye_effects;
