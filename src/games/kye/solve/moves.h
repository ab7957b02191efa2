/* The moves that the solver tries. Each is drawn by lot, and is many ticks long. */
#pragma once

#include "candidates.h"
#include "pathfinding.h"

/* The survey must be of the trial's state. An errand is struck off it once it has been run. */
void kye_play_move(KyeSurvey *survey, KyeWays *ways, Trial *trial, guint number);
