#pragma once

#include "core/game.h"

extern const GameView maze_view;
