/* Plans and plays the pushes that take one bomb to another square, with the walking and digging. */
#pragma once

#include "pathfinding.h"

/*
 * The square is chosen at random, from `wanted` if the bomb can get to any of those. The bitboards
 * must be of the trial's state, and the trial the calling thread's. FALSE if the bomb does not
 * arrive.
 */
gboolean bombz_push_bomb(Trial *trial, const BombzBitboards *bitboards, BombzSquare bomb,
                         Mask wanted);
