/*
 * Random changes to the heuristic, drawn afresh for each round. Where bombs must be parted before
 * they can be joined, or the long way is the only one, the usual heuristic leads every round into
 * the same dead end.
 *
 * Tactics are plain data, and zeros change nothing; each thread has its own.
 */
#pragma once

#include "bitboards.h"
#include "core/solve/trial.h"

typedef struct {
    guint cluster_halvings, time_halvings; /* of those parts of the heuristic */

    /* What a bomb costs on each square: more, the further it is from a rallying point. */
    guint8 bomb_costs[BOMBZ_SQUARES];
} BombzTactics;

/* A rallying point is a fence or a bomb of the bitboards. The trial gives the random numbers. */
void bombz_draw_tactics(BombzTactics *tactics, const BombzBitboards *bitboards, Trial *trial);
