/* How the player has fared on each level. Levels are known as they are to the progress. */
#pragma once

#include "core/model/play.h"
#include "table.h"

#define STATISTICS_MAX_TALLIES 4

typedef struct {
    guint level;
    guint attempts, deaths, wins;

    /* Of the wins without help */
    guint timed_wins;
    guint best_ticks;
    guint64 total_ticks;
    int tallies[STATISTICS_MAX_TALLIES]; /* the game's, for the best */
} LevelStats;

/* Counts how a play ended, if it has, and if asked counts it as an attempt. */
gboolean statistics_count(const char *folder, const Play *play, gboolean is_new_attempt,
                          GError **error);

/* A new array with LevelStats for each level that play can start on, in order. If they can't be
 * read they are zeros. */
GArray *statistics_load(const char *folder, const LevelSet *set, GError **error);

/* By the attempts that a win has taken, and then by time. Levels never tried come last. */
void statistics_sort_easiest_first(GArray *stats);

Table *statistics_tabulate(const GArray *stats, const LevelSet *set);
