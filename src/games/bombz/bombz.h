/* Bombz (Tony Houghton): blow up every bomb, then walk off the board. */
#pragma once

#include "core/game.h"

extern const Game bombz_game;
