/* How one screen leads to the next. */
#pragma once

#include "core/model/game.h"

extern const GameArcade maze_arcade;
