/* How one screen leads to the next. */
#pragma once

#include "core/game.h"

extern const GameArcade maze_arcade;
