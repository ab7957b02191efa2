/* Leading the player with the pointer. */
#pragma once

#include "core/model/game.h"

/* The shortest way to the corridor nearest the target; to stay once the player is there. */
Input maze_steer(const State *game_state, Point target);
