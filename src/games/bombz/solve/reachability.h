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

/*
 * Neither a bomb nor a chain can leave its own part of the range, so each part needs a light. This
 * is one bomb from each part that has none.
 */
Mask bombz_find_unlit_groups(const BombzReachability *reachability,
                             const BombzBitboards *bitboards);

/* The one in hand, and those in reach. */
guint bombz_count_matches(const BombzReachability *reachability, const BombzBitboards *bitboards);

/* Whether there is no way out, or a bomb that can't go off, or too few matches to go round. */
gboolean bombz_reachability_is_unwinnable(const BombzReachability *reachability,
                                          const BombzBitboards *bitboards);
