#pragma once

#include "core/model/game.h"

extern const GameView quest_view;
