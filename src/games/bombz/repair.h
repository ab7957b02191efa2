/* From a level as its file has it to a board that can be played. */
#pragma once

#include "core/model/level.h"
#include "things.h"

/* Returns the start. Each repair is marked among the problems, which may be NULL. */
BombzSquare bombz_repair_board(const Level *level, guint8 board[BOMBZ_SQUARES], Problems *problems);
