/* Kye's macro moves. Each is sampled at random, and is many ticks long. */
#pragma once

#include "agenda.h"
#include "candidates.h"
#include "pathfinding.h"

/*
 * The candidates must be of the trial's state; one that is played is removed from its list. All the
 * arguments are borrowed, and must be the calling thread's.
 */
void kye_play_move(KyeCandidates *candidates, KyePathfinder *pathfinder, const KyeAgenda *agenda,
                   Trial *trial, guint number);
