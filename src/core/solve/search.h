/*
 * The solver: searches for inputs that win, by playing a game's real rules. The game must have a
 * GameSolving. docs/solver.md describes the algorithms.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"

#define SEARCH_DEFAULT_MEMORY ((gsize)512 * 1024 * 1024)

typedef enum {
    VERDICT_WON,
    VERDICT_NOTHING_FOUND, /* in the time, or before it was cancelled */
    VERDICT_IMPOSSIBLE,    /* proved, and not merely suspected */
} Verdict;

typedef struct {
    double seconds;
    guint threads; /* 0 for one on each core */
    gsize memory;  /* in bytes; 0 for the default */
} SearchLimits;

typedef struct {
    double fraction;   /* of the time */
    guint64 positions; /* how many successor states have been generated */
} SearchProgress;

typedef struct Search Search;

/*
 * Copies the play's state, and keeps no reference to the play. The caller frees the search, on any
 * thread, but not while search_run() is running.
 */
Search *search_new(const Play *from, SearchLimits limits);
void search_free(Search *search);

/*
 * As search_new(), but only for wins that never touch what is now on these squares, and a verdict
 * of impossible means that there is no such win. No square may be TOUCHABLE_NOTHING (touching.h).
 */
Search *search_new_untouched(const Play *from, SearchLimits limits, const Point *squares,
                             guint count);

/*
 * Blocks, so call it off the UI thread, and once only. It joins all its threads before it returns.
 * `cancellable` is borrowed, and may be NULL.
 */
Verdict search_run(Search *search, GCancellable *cancellable);

/* May be called from any thread, at any time. */
SearchProgress search_progress(Search *search);

/*
 * Once search_run() has returned VERDICT_WON: the inputs that win from the starting state, verified
 * by playing them. The search owns the string.
 */
const char *search_inputs(const Search *search);

/*
 * How many positions one thread tries before its first win; `most` or more if it finds none. It
 * blocks, and has no time limit, so the same arguments always give the same count.
 */
guint64 search_count_positions(const Play *from, guint seed, guint64 most,
                               GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
