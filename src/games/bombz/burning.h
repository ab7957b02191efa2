/* The board's own part of a tick: fuses, blasts and fire. */
#pragma once

#include "state.h"

/* In ticks. */
int bombz_fuse_length(const BombzState *state);

void bombz_light(BombzState *state, BombzSquare bomb);
Events bombz_burn(BombzState *state);

/* The first and last ticks from now on which a square is deadly. Both are 0 if it never is. */
typedef struct {
    guint16 from, until;
} BombzDanger;

/* What the fuses that are burning will do, if the pusher does nothing. */
void bombz_forecast(const BombzState *state, BombzDanger dangers[BOMBZ_SQUARES]);
