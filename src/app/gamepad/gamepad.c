/* Finding pads, and losing them. */
#include "gamepad.h"

#include "app/widgets/first-frame.h"
#include "pad.h"

static ManetteMonitor *monitor;

static void on_connected(ManetteMonitor *emitter, ManetteDevice *device)
{
    g_object_set_data(G_OBJECT(device), "pad", kb_pad_new(device));
}

static void on_disconnected(ManetteMonitor *emitter, ManetteDevice *device)
{
    kb_pad_unplug(g_object_steal_data(G_OBJECT(device), "pad"));
}

/* libmanette watches this folder for mappings. Were it missing, GLib would poll for it for ever. */
static void make_mappings_folder(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "libmanette", NULL);

    g_mkdir_with_parents(folder, 0700);
}

static void start_monitor(gpointer data)
{
    if (monitor)
        return;
    make_mappings_folder();
    monitor = manette_monitor_new();

    g_autoptr(ManetteMonitorIter) devices = manette_monitor_iterate(monitor);

    for (ManetteDevice *device; manette_monitor_iter_next(devices, &device);)
        on_connected(monitor, device);
    g_signal_connect(monitor, "device-connected", G_CALLBACK(on_connected), NULL);
    g_signal_connect(monitor, "device-disconnected", G_CALLBACK(on_disconnected), NULL);
}

static gboolean on_window_event(GtkEventController *events, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS)
        kb_pad_put_down();
    return GDK_EVENT_PROPAGATE;
}

static void on_window_added(GtkApplication *application, GtkWidget *window)
{
    GtkEventController *events = gtk_event_controller_legacy_new();

    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect(events, "event", G_CALLBACK(on_window_event), NULL);
    gtk_widget_add_controller(window, events);
    kb_after_first_frame(window, start_monitor, NULL);
}

void kb_gamepad_start(GtkApplication *application)
{
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
}
