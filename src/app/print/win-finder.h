/* Finds the wins that a map needs, in the background. Main thread only. */
#pragma once

#include "order.h"
#include "session/records.h"

typedef struct KbWinFinder KbWinFinder;

typedef struct {
    /* Called several times a second, so not at all if it is quick. `index` is the level in hand. */
    void (*on_progress)(gpointer data, guint index, double fraction);

    /* Called as the finder frees itself. The wins are the callee's. */
    void (*on_found)(gpointer data, MapWins *wins);
} KbWinWatcher;

/* With `searches`, the solver tries each level that has no known win; the records keep its wins. */
KbWinFinder *kb_win_finder_start(KbOrder *order, KbRecords *records, gboolean searches,
                                 const KbWinWatcher *watcher, gpointer data);

/* Makes do with the wins that are known, or have been found by now. */
void kb_win_finder_stop_searching(KbWinFinder *self);

/* The watcher hears no more, and the finder frees itself. */
void kb_win_finder_abandon(KbWinFinder *self);
