#include "still-pointer.h"

#include <gtk/gtk.h>

#include "app/classic/look.h"

/* GTK makes up a motion after a layout, but sends it only when events are next flushed. */
static gboolean flush_after_layout(GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
    return G_SOURCE_REMOVE;
}

/* Only near the pointer, since over the board a motion would move the keyboard's cursor. */
static void on_any_map(GtkWidget *widget)
{
    if (GTK_IS_BUTTON(widget) &&
        gtk_widget_get_state_flags(gtk_widget_get_parent(widget)) & GTK_STATE_FLAG_PRELIGHT)
        gtk_widget_add_tick_callback(widget, flush_after_layout, NULL, NULL);
}

void kb_follow_still_pointer(void)
{
    kb_on_every_widget("map", on_any_map);
}
