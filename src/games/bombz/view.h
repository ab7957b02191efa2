/* How a game of Bombz is shown, on the screen and as text. */
#pragma once

#include "core/model/game.h"

extern const GameView bombz_view;
