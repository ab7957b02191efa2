#pragma once

#include "core/model/game.h"

extern const GameEditing quest_editing;
extern const GameLayers quest_layers;
extern const GameProperties quest_properties;
