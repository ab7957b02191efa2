/* What each piece does when its turn comes. */
#pragma once

#include "state.h"

void kye_let_pieces_act(KyeState *state);

/* Whether a sticker grips what is on a square. */
static inline gboolean kye_is_held(const KyeState *state, KyeSquare at)
{
    return state->board[at + KYE_WIDTH] == KYE_STICKER_VERTICAL ||
           state->board[at - KYE_WIDTH] == KYE_STICKER_VERTICAL ||
           state->board[at + 1] == KYE_STICKER_HORIZONTAL ||
           state->board[at - 1] == KYE_STICKER_HORIZONTAL;
}
