/*
 * A state as bitboards, in which a step that is under way counts as finished. They are plain data
 * that point to nothing, and any thread may make its own.
 */
#pragma once

#include "games/bombz/state.h"
#include "mask.h"

typedef struct {
    Mask floor; /* walkable, with nothing to pick up: earth and fire too */
    Mask earth, matches, fences, metal;
    Mask bombs; /* unlit */
    Mask lit;   /* and blasts that have yet to strike */
    BombzSquare pusher;
    gboolean has_match;
} BombzBitboards;

void bombz_bitboards_init(BombzBitboards *bitboards, const BombzState *state);

/*
 * Advances to when the fuses have burnt out, supposing that the player survives and does nothing.
 */
void bombz_bitboards_burn_out(BombzBitboards *bitboards);

/* Where the player can walk without pushing a bomb or taking a match. */
static inline Mask bombz_bitboards_reach(const BombzBitboards *bitboards)
{
    return mask_flood(mask_of(bitboards->pusher), bitboards->floor);
}

/*
 * Freeze deadlocks: the bombs that metal, the edge and each other hold in place until they go off.
 */
Mask bombz_bitboards_stuck_bombs(const BombzBitboards *bitboards);
