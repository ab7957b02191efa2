/* Runs a demonstration on a board, for as long as the board lasts and is being drawn. */
#pragma once

#include "board.h"

/* The demonstration must outlive the board. */
void kb_board_demonstrate(KbBoard *board, const Game *game, const Demonstration *demonstration);
