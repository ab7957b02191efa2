/* The maze chase, after PACKMAN and Marc Gale's Paccy: eat every dot while four ghosts hunt you. */
#pragma once

#include "core/model/game.h"

extern const Game maze_game;
