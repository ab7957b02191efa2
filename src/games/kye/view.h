/* Kye's states as scenes and as text. */
#pragma once

#include "core/model/game.h"

extern const GameView kye_view;
