/* The high scores of an arcade game, kept for each of its leagues. */
#pragma once

#include "core/model/game-arcade.h"
#include "core/model/play.h"

#define SCORES_KEPT 10
#define SCORES_LONGEST_NAME 16

/* A new array of Score for the setup's league, best first. It is empty if it can't be read. */
GArray *scores_load(const char *folder, const Setup *setup, GError **error);

/* Where an ended game would stand, from 0; or -1 if nowhere, as is the case if it was helped. */
int scores_find_place(const GArray *scores, const Play *play);

/* Each returns the place that it took, or -1. The first is in memory; the second may wait for a
 * lock. */
int scores_insert(GArray *scores, const Play *play, const char *name);
int scores_add(const char *folder, const Play *play, const char *name, GError **error);

const GameChoice *scores_league(const Setup *setup);
