/* Bombz (Tony Houghton): blow up every bomb, then walk off the board. */
#pragma once

#include "core/model/game.h"

extern const Game bombz_game;
