/* Show Ghosts' Minds: their routes, targets and lines of sight. */
#pragma once

#include "core/model/game.h"

extern const GameOverlay maze_overlay;
