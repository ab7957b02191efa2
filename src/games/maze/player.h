/* How keys become turns, and how the player moves. */
#pragma once

#include "state.h"

void maze_place_player(MazeState *state);
void maze_move_player(MazeState *state, Input input);
gboolean maze_player_is_blocked(const MazeState *state);
