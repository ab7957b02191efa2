/* The exact moves of a walkthrough's instructions. */
#pragma once

#include "core/model/game-narration.h"

/* A new array that says, for each position, whether its input is listed. */
gboolean *walkthrough_choose_moves(const Play *win, const GArray *instructions);

/* A new string of arrows and counts. */
char *walkthrough_write_moves(const Play *win, const gboolean *is_listed,
                              const Instruction *instruction);
