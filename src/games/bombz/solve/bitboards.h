/* A position as sets of squares. A step that is under way counts as finished. */
#pragma once

#include "games/bombz/state.h"
#include "mask.h"

typedef struct {
    Mask floor; /* all that he can walk on and take nothing: earth and fire too */
    Mask earth, matches, fences, metal;
    Mask bombs; /* unlit */
    Mask lit;   /* and blasts that have yet to strike */
    BombzSquare pusher;
    gboolean has_match;
} BombzChart;

void bombz_chart(BombzChart *chart, const BombzState *state);

/* Makes it the position after the fuses have done their work, if he survives and does nothing. */
void bombz_chart_burn_out(BombzChart *chart);

/* Where he can walk without pushing a bomb or taking a match. */
static inline Mask bombz_chart_reach(const BombzChart *chart)
{
    return mask_flood(mask_of(chart->pusher), chart->floor);
}

/* The bombs that metal, the edge and each other hold in place until they go off. */
Mask bombz_chart_stuck_bombs(const BombzChart *chart);
