/* Gets one board's walkthrough in the background, from a known win or a search. Main thread only.
 */
#pragma once

#include "core/solve/search.h"
#include "core/solve/walkthrough.h"
#include "records.h"

typedef enum {
    KB_FINDER_IDLE,
    KB_FINDER_RECALLING,
    KB_FINDER_SEARCHING,
    KB_FINDER_FOUND,
    KB_FINDER_NOTHING_FOUND, /* in the time allowed */
    KB_FINDER_IMPOSSIBLE,
    KB_FINDER_CANNOT_SEARCH, /* no win is known, and the game has no solver */
} KbFinderState;

typedef struct KbFinder KbFinder;

/* `on_changed` is called from the main loop when the work moves it to another state. Freeing a
 * finder stops it. */
KbFinder *kb_finder_new(KbRecords *records, const LevelSet *set, guint index,
                        void (*on_changed)(gpointer data), gpointer data);
void kb_finder_free(KbFinder *finder);

/* Each search that follows a fruitless one is longer. */
void kb_finder_start(KbFinder *finder);
void kb_finder_cancel(KbFinder *finder);

KbFinderState kb_finder_get_state(const KbFinder *finder);
gboolean kb_finder_is_busy(const KbFinder *finder);

/* Zeros unless it is searching. */
SearchProgress kb_finder_get_progress(const KbFinder *finder);

/* A sentence on why there is no walkthrough, or NULL if nothing has failed. Free it. */
char *kb_finder_describe_failure(const KbFinder *finder);

/* NULL until it is found. It is the finder's. */
const Walkthrough *kb_finder_get_walkthrough(const KbFinder *finder);
