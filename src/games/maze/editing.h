#pragma once

#include "core/model/game.h"

extern const GameEditing maze_editing;
extern const GameInspector maze_inspector;
extern const GameLevelCommand maze_level_command;
