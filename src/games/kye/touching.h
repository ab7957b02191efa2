/* Which pieces the player has moved, at first or second hand, for a search that guards some. */
#pragma once

#include "core/solve/touching.h"
#include "state.h"

extern const GameTouching kye_touching;

/* For the rules to call in a guarded state, before the player or a sticker attracts a piece. */
void kye_note_attraction(KyeState *state, KyeSquare piece, KyeSquare source);
