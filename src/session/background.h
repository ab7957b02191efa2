/* Work that must not hold up the main thread: the disk, locks and searches. */
#pragma once

#include <glib.h>

/* The work of each writing queue is done in order. They are apart so that a lock which holds one up
 * does not hold up the rest. */
typedef enum {
    KB_QUEUE_READING, /* in any order, and several at once */
    KB_QUEUE_SAVING,
    KB_QUEUE_DRAFTS,
    KB_QUEUE_REPLAYS,
    KB_QUEUE_RECORDS,
    KB_QUEUE_COUNT,
} KbQueue;

typedef void (*KbBackgroundFunc)(gpointer data);

/* Runs `work` on another thread, and then `finish`, which may be NULL, from the main loop. The data
 * is `work`'s alone meanwhile. All of these are for the main thread. */
void kb_background_run(KbQueue queue, KbBackgroundFunc work, KbBackgroundFunc finish,
                       gpointer data);

/* The same, for work that the user is waiting for: opening, saving or searching. */
void kb_background_run_awaited(KbQueue queue, KbBackgroundFunc work, KbBackgroundFunc finish,
                               gpointer data);

/* The function, which may be NULL, is told when such work starts, and when the last of it ends. */
typedef void (*KbWaitingFunc)(gboolean is_waiting);
void kb_background_set_waiting_func(KbWaitingFunc function);

/* Whether any work has not been finished yet. */
gboolean kb_background_is_busy(void);

/* For when the program ends: blocks until all is written, or the time in microseconds is up. */
gboolean kb_background_wait_for_writes(gint64 timeout);
