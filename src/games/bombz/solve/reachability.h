/*
 * A relaxed reachability analysis: all that could ever happen if nothing got in the way of anything
 * else, and one match could light every bomb. What it does not reach is certainly impossible.
 *
 * The result is plain data that points to nothing, and any thread may make its own.
 */
#pragma once

#include "bitboards.h"

typedef struct {
    Mask reach;      /* where the player might go */
    Mask bomb_range; /* where a bomb might stand */
    Mask blasts;     /* where one might go off */

    /* For each fence in reach: how many pushes it takes, at the least, to bring a bomb to it. */
    guint8 pushes_to_fence[BOMBZ_SQUARES];
} BombzReachability;

/* The bombs in `stuck` are taken never to move. */
void bombz_find_reachability(BombzReachability *reachability, const BombzBitboards *bitboards,
                             Mask stuck);

/* Whether there is no way out, or a bomb that can't go off, or too few matches to go round. */
gboolean bombz_reachability_is_unwinnable(const BombzReachability *reachability,
                                          const BombzBitboards *bitboards);
