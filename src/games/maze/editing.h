#pragma once

#include "core/game.h"

extern const GameEditing maze_editing;
