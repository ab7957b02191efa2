/* From a level as its file has it to a board that can be played. */
#pragma once

#include "core/model/level.h"
#include "things.h"

/* Marks each repair among the problems, which may be NULL. The level itself keeps its faults. */
void kye_repair_board(const Level *level, guint8 board[KYE_SQUARES], Problems *problems);
