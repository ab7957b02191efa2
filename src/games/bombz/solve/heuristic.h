/* The heuristic for Bombz, on a state where nothing is burning. */
#pragma once

#include "bitboards.h"
#include "core/solve/solving.h"

/*
 * Sets both heuristics. FALSE, leaving them alone, if the state seems to be a dead end. It keeps
 * nothing, so any thread may call it.
 */
gboolean bombz_compute_heuristic(const BombzBitboards *bitboards, Evaluation *evaluation);
