#pragma once

#include "core/model/game.h"

extern const GameView maze_view;
