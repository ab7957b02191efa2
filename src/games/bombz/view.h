/* How a game of Bombz is shown, on the screen and as text. */
#pragma once

#include "core/game.h"

extern const GameView bombz_view;
