/* Show Ghosts' Minds: their routes, targets and lines of sight. */
#pragma once

#include "core/model/game.h"

void maze_add_overlay(const State *game_state, Scene *scene);
