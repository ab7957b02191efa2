/* Sends a map to a printer or a file, laying it out and painting it in the background. */
#pragma once

#include <gtk/gtk.h>

#include "draw/map/export.h"
#include "order.h"

typedef struct KbJob KbJob;

typedef struct {
    void (*on_progress)(GtkWindow *window, double fraction);

    /* Called once, from the main loop, as the job frees itself. Cancelling is not an error. */
    void (*on_end)(GtkWindow *window, gboolean is_done, const GError *error);
} KbJobWatcher;

/* Shows the desktop's print dialog first. The paper is whatever is chosen there. */
KbJob *kb_job_print(KbOrder *order, GtkWindow *window, const KbJobWatcher *watcher);

/* Nothing is written until the last page is ready. */
KbJob *kb_job_export(KbOrder *order, MapFormat format, guint page, GFile *file, GtkWindow *window,
                     const KbJobWatcher *watcher);

void kb_job_cancel(KbJob *job);
