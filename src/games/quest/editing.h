#pragma once

#include "core/game.h"

extern const GameEditing quest_editing;
