/* What the editor needs to know about Kye. */
#pragma once

#include "core/model/game.h"

extern const GameEditing kye_editing;

/* Gives a square's wall, and the four beside it, the corners that their neighbours leave bare. */
void kye_round_walls(Level *level, Point square);
