/* The pusher's part of a tick. */
#pragma once

#include "state.h"

typedef enum {
    BOMBZ_MOVE_NOTHING,
    BOMBZ_MOVE_STEP,
    BOMBZ_MOVE_PUSH,
    BOMBZ_MOVE_LIGHT,
    BOMBZ_MOVE_LEAVE,
} BombzMove;

/* What he would do if he set off this way now. */
BombzMove bombz_judge_move(const BombzState *state, BombzHeading heading);

Events bombz_move_pusher(BombzState *state, Input input);
