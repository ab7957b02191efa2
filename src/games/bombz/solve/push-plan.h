/* Takes one bomb to another square, with all the walking and digging that it needs. */
#pragma once

#include "pathfinding.h"

/*
 * The square is chosen by chance, from `wanted` if the bomb can get to any of those. The chart is
 * of the trial's state. FALSE if the bomb does not get there.
 */
gboolean bombz_haul(Trial *trial, const BombzChart *chart, BombzSquare bomb, Mask wanted);
