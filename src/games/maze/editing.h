#pragma once

#include "core/model/game.h"

extern const GameEditing maze_editing;
