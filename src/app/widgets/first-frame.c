#include "first-frame.h"

typedef struct {
    GtkWidget *window;
    KbDeferredFunc job;
} Errand;

static void run(gpointer data)
{
    g_autofree Errand *errand = data;

    if (gtk_widget_get_realized(errand->window))
        errand->job(errand->window);
    g_object_unref(errand->window);
}

/* The frame is painted before the main loop is next idle. */
static gboolean on_frame(GtkWidget *window, GdkFrameClock *clock, gpointer job)
{
    Errand errand = {g_object_ref(window), (KbDeferredFunc)job};

    g_idle_add_once(run, g_memdup2(&errand, sizeof errand));
    return G_SOURCE_REMOVE;
}

void kb_after_first_frame(GtkWidget *window, KbDeferredFunc job)
{
    gtk_widget_add_tick_callback(window, on_frame, (gpointer)job, NULL);
}
