/* Looks for a way to win, by playing a game's real rules. It needs the game's GameSolving. */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"

#define SEARCH_DEFAULT_MEMORY ((gsize)512 * 1024 * 1024)

typedef enum {
    VERDICT_WON,
    VERDICT_NOTHING_FOUND, /* in the time, or before it was cancelled */
    VERDICT_IMPOSSIBLE,    /* shown, and not merely suspected */
} Verdict;

typedef struct {
    double seconds;
    guint threads; /* 0 for one on each core */
    gsize memory;  /* in bytes; 0 for the default */
} SearchLimits;

typedef struct {
    double fraction;   /* of the time */
    guint64 positions; /* how many have been tried */
} SearchProgress;

typedef struct Search Search;

/* It starts from the play's position, and keeps a copy of its own. */
Search *search_new(const Play *from, SearchLimits limits);
void search_free(Search *search);

/* Blocks, so call it off the UI thread, and once only. */
Verdict search_run(Search *search, GCancellable *cancellable);

/* May be called from any thread, at any time. */
SearchProgress search_progress(Search *search);

/* After VERDICT_WON: the inputs that win from the position, checked by playing them. */
const char *search_inputs(const Search *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
