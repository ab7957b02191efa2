#pragma once

#include "core/game.h"

extern const Game quest_game;
