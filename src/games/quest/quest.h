#pragma once

#include "core/model/game.h"

extern const Game quest_game;
