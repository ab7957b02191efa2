#include "first-frame.h"

typedef struct {
    GtkWidget *window;
    void (*work)(gpointer data);
    gpointer data;
} Deferred;

static void run(gpointer data)
{
    g_autofree Deferred *deferred = data;

    if (gtk_widget_get_realized(deferred->window))
        deferred->work(deferred->data);
    g_object_unref(deferred->window);
}

/* The frame is painted before the main loop is next idle. */
static gboolean on_frame(GtkWidget *window, GdkFrameClock *clock, gpointer deferred)
{
    g_object_ref(window);
    g_idle_add_once(run, g_memdup2(deferred, sizeof(Deferred)));
    return G_SOURCE_REMOVE;
}

void kb_after_first_frame(GtkWidget *window, void (*work)(gpointer data), gpointer data)
{
    Deferred deferred = {window, work, data};

    gtk_widget_add_tick_callback(window, on_frame, g_memdup2(&deferred, sizeof deferred), g_free);
}
