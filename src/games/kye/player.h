/* The player: moving, being hurt, and being reborn. */
#pragma once

#include "state.h"

/* How far from the starting square the player can be reborn. */
#define KYE_REBIRTH_RINGS 4

typedef enum {
    KYE_MOVE_NOTHING,
    KYE_MOVE_WALK,
    KYE_MOVE_PUSH,
    KYE_MOVE_INTO_BLACKY,
} KyeMove;

/* Whether a diagonal from a square lacks the two empty squares beside it. */
gboolean kye_is_squeezed(const KyeState *state, KyeSquare from, Point direction);

/* What going that way would do. */
KyeMove kye_judge_move(const KyeState *state, Point direction);

void kye_move_player(KyeState *state, Input input);
void kye_hurt_player(KyeState *state);
void kye_revive_player(KyeState *state);
