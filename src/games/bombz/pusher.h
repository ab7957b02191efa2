/* The player's part of a tick. The game calls the player the pusher. */
#pragma once

#include "state.h"

typedef enum {
    BOMBZ_MOVE_NOTHING,
    BOMBZ_MOVE_STEP,
    BOMBZ_MOVE_PUSH,
    BOMBZ_MOVE_LIGHT,
    BOMBZ_MOVE_LEAVE,
} BombzMove;

/* What a step this way would do now. */
BombzMove bombz_judge_move(const BombzState *state, BombzHeading heading);

Events bombz_move_pusher(BombzState *state, Input input);
