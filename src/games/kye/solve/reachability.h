/*
 * A sound relaxed reachability analysis: all that could ever happen if nothing that has once moved
 * got in the way again. What it does not reach is certainly impossible.
 *
 * The result is plain data that points to nothing, and any thread may make its own.
 */
#pragma once

#include "bitboards.h"

typedef struct {
    Mask reach;           /* where the player might stand */
    Mask open;            /* what might be empty */
    Mask rebirths;        /* where the player might be reborn */
    Mask blackies;        /* where one might be */
    KyeWalkable walkable; /* the steps that the player might take */

    /* For each heading, where a sticker or a bouncer might move a block that way. */
    Mask drift[KYE_HEADINGS];
} KyeReachability;

/* The bitboards must be of the state. */
void kye_find_reachability(KyeReachability *reachability, const KyeBitboards *bitboards,
                           const KyeState *state);

/* All the squares that are near enough to the start for the player to be reborn there. */
Mask kye_find_rebirth_squares(const KyeState *state);
