/*
 * What a map needs from wins: routes and walkthroughs. Finding them is the slow part of printing,
 * so it is done once, apart from any map. They are reference-counted and never change, so any
 * thread may use them, for any number of maps of the same set.
 */
#pragma once

#include <gio/gio.h>

#include "core/solve/walkthrough.h"
#include "map.h"

/* Both functions are called in the thread that finds the wins. */
typedef struct {
    /* A new Play that wins the level, or NULL. Optional: without it, stored wins are used. */
    Play *(*find)(const LevelSet *set, guint index, GCancellable *cancellable, gpointer data);

    /* Optional: called before each level, with how many are done. */
    void (*on_progress)(guint done, guint count, gpointer data);
    gpointer data;

    double search_seconds; /* for each level that has no win; with 0 there is no search */
} MapWinSource;

/* Whether a map of this game with these options has any use for wins. */
gboolean map_needs_wins(const Game *game, const MapOptions *options);

/* Blocks, so call it off the main thread. NULL if it is cancelled; `cancellable` may be NULL. */
MapWins *map_wins_find(const LevelSet *set, const MapOptions *options, const MapWinSource *source,
                       GCancellable *cancellable);
MapWins *map_wins_ref(const MapWins *wins);
void map_wins_unref(MapWins *wins);

/* Whether all that these options need was looked for, so that it need not be again. */
gboolean map_wins_cover(const MapWins *wins, const MapOptions *options);

/* Whether the options need a win for this level that was not found; and for how many. */
gboolean map_wins_lack(const MapWins *wins, const MapOptions *options, guint index);
guint map_wins_count_missing(const MapWins *wins, const MapOptions *options);

/* The wins own these. NULL if there is none, or if `wins` is NULL. A route is an array of Point. */
const Walkthrough *map_wins_get_walkthrough(const MapWins *wins, guint index);
const GArray *map_wins_get_route(const MapWins *wins, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapWins, map_wins_unref)
