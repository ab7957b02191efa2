#include "double-click.h"

#define FIRST_HALF "kb-first-click"

typedef struct {
    guint32 time;
    double x, y;
} Click;

static gboolean are_close(GtkWidget *widget, Click first, Click second)
{
    int longest = 0;
    int farthest = 0;

    g_object_get(gtk_widget_get_settings(widget), "gtk-double-click-time", &longest,
                 "gtk-double-click-distance", &farthest, NULL);
    return second.time - first.time <= (guint32)longest && ABS(second.x - first.x) <= farthest &&
           ABS(second.y - first.y) <= farthest;
}

gboolean kb_ends_double_click(GtkGesture *click, double x, double y)
{
    GtkEventController *events = GTK_EVENT_CONTROLLER(click);
    Click now = {gtk_event_controller_get_current_event_time(events), x, y};
    g_autofree Click *first = g_object_steal_data(G_OBJECT(click), FIRST_HALF);

    if (first && are_close(gtk_event_controller_get_widget(events), *first, now))
        return TRUE;
    g_object_set_data_full(G_OBJECT(click), FIRST_HALF, g_memdup2(&now, sizeof now), g_free);
    return FALSE;
}
