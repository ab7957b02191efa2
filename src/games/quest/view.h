#pragma once

#include "core/game.h"

extern const GameView quest_view;
