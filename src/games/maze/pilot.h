/* A simple computer player. It plays in the help, and made the stored wins. */
#pragma once

#include "core/model/game.h"

Input maze_pilot(const State *game_state);
