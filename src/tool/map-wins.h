/* Where the map command gets its wins: replays, then stored wins, then the solver. */
#pragma once

#include "core/solve/search.h"
#include "draw/map/wins.h"
#include "tool.h"

/*
 * `replays` is an array of winning Play. Maps use only those. The levels that have no known win
 * share the time in `limits`, and are played with the setup's seed and options. The caller owns
 * the wins.
 */
MapWins *tool_find_wins(const Setup *setup, const MapOptions *options, const GPtrArray *replays,
                        SearchLimits limits);

/* Names the levels that have no win. It is a failure only if there is then nothing to print. */
Status tool_report_missing_wins(const LevelSet *set, const MapOptions *options);
