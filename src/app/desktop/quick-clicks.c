#include "quick-clicks.h"

#include "app/classic/look.h"

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean is_pressed;

/*
 * After a layout GDK makes up a motion, with no time, from the pointer as it is by then. If the
 * release has happened but is yet to be read, that motion has no button, and cancels the click.
 */
static gboolean on_event(GtkEventController *events, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        is_pressed = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY || gdk_event_get_modifier_state(event) & ANY_BUTTON)
        return GDK_EVENT_PROPAGATE;
    if (gdk_event_get_time(event) != GDK_CURRENT_TIME)
        is_pressed = FALSE; /* the release went elsewhere */
    return is_pressed;
}

static void on_any_realize(GtkWidget *widget)
{
    if (!GTK_IS_NATIVE(widget) || g_object_get_data(G_OBJECT(widget), "kb-quick-clicks"))
        return;

    GtkEventController *events = gtk_event_controller_legacy_new();

    g_object_set_data(G_OBJECT(widget), "kb-quick-clicks", events);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect(events, "event", G_CALLBACK(on_event), NULL);
    gtk_widget_add_controller(widget, events);
}

void kb_keep_quick_clicks(void)
{
    kb_on_every_widget("realize", on_any_realize);
}
