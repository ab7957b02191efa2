/* Sends a map to a printer or a file, a page at a time, leaving the app free in between. */
#pragma once

#include <gtk/gtk.h>

#include "draw/map/export.h"

typedef struct KbJob KbJob;

typedef struct {
    void (*on_progress)(GtkWindow *window, double fraction);

    /* Called once, from the main loop, as the job frees itself. Cancelling is not an error. */
    void (*on_end)(GtkWindow *window, gboolean is_done, const GError *error);
} KbJobWatcher;

/* Shows the desktop's print dialog first. The paper is whatever is chosen there. */
KbJob *kb_job_print(const LevelSet *set, const MapOptions *options, GtkWindow *window,
                    const KbJobWatcher *watcher);

/* Nothing is written until the last page is ready. */
KbJob *kb_job_export(const LevelSet *set, const MapOptions *options, MapFormat format, guint page,
                     GFile *file, GtkWindow *window, const KbJobWatcher *watcher);

void kb_job_cancel(KbJob *job);
