/*
 * The most that could ever happen, if nothing got in the way of anything else and one match could
 * light every bomb. What is beyond even that is certainly impossible.
 */
#pragma once

#include "bitboards.h"

typedef struct {
    Mask reach;      /* where the pusher might go */
    Mask bomb_range; /* where a bomb might stand */
    Mask blasts;     /* where one might go off */

    /* For each fence in reach: how many pushes it takes, at the least, to bring a bomb to it. */
    guint8 pushes_to_fence[BOMBZ_SQUARES];
} BombzProspects;

/* The bombs in `stuck` are taken never to move. */
void bombz_find_prospects(BombzProspects *prospects, const BombzChart *chart, Mask stuck);

/* Whether there is no way out, or a bomb that can't go off, or too few matches to go round. */
gboolean bombz_prospects_are_hopeless(const BombzProspects *prospects, const BombzChart *chart);
