/* Kye (Colin Garbutt, 1992): collect every diamond without getting stuck or eaten. */
#pragma once

#include "core/model/game.h"

extern const Game kye_game;
