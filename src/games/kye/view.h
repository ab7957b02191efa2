/* Kye's states as scenes and as text. */
#pragma once

#include "core/game.h"

extern const GameView kye_view;
