#pragma once

#include "core/model/game.h"

extern const GameEditing quest_editing;
