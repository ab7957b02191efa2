/* Kye's heuristic: the diamonds that are left, and what stands between the player and each. */
#pragma once

#include "agenda.h"
#include "core/solve/solving.h"

/*
 * Sets both heuristics and the partition, and adds a feature. The bitboards must be of the state.
 * It keeps nothing, so any thread may call it.
 */
void kye_compute_heuristic(const KyeBitboards *bitboards, const KyeState *state,
                           const KyeAgenda *agenda, Evaluation *evaluation);
