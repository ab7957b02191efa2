#include "screen.h"

enum {
    ROOM_FOR_FRAME = 24,
    ROOM_FOR_BARS = 64,
};

static GtkRequisition room_on(GdkMonitor *monitor)
{
    GdkRectangle screen = {.width = G_MAXINT, .height = G_MAXINT};

    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return (GtkRequisition){screen.width - ROOM_FOR_FRAME, screen.height - ROOM_FOR_BARS};
}

GtkRequisition kb_room_on_screen(void)
{
    GListModel *monitors = gdk_display_get_monitors(gdk_display_get_default());
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, 0);

    return room_on(monitor);
}

GtkRequisition kb_room_around(GtkWindow *window)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
                : NULL;

    return monitor ? room_on(monitor) : kb_room_on_screen();
}

GtkRequisition kb_planned_size(GtkWindow *window)
{
    GtkRequisition size;

    gtk_window_get_default_size(window, &size.width, &size.height);
    if (size.height <= 0)
        gtk_widget_get_preferred_size(GTK_WIDGET(window), NULL, &size);
    return size;
}

void kb_shrink_to_screen(GtkWindow *window)
{
    GtkRequisition room = kb_room_on_screen();
    GtkRequisition size = kb_planned_size(window);

    if (size.width > room.width || size.height > room.height)
        gtk_window_set_default_size(window, MIN(size.width, room.width),
                                    MIN(size.height, room.height));
}

void kb_scroll_if_too_large(GtkWindow *window)
{
    g_autoptr(GtkWidget) body = g_object_ref(gtk_window_get_child(window));
    GtkRequisition room = kb_room_on_screen();
    GtkRequisition wanted;

    gtk_widget_get_preferred_size(body, NULL, &wanted);
    if (wanted.width <= room.width && wanted.height <= room.height)
        return;

    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *usual = gtk_window_get_default_widget(window);

    gtk_window_set_child(window, NULL);
    gtk_window_set_child(window, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", body, NULL));
    gtk_window_set_default_size(window, MIN(wanted.width + ROOM_FOR_FRAME, room.width),
                                MIN(wanted.height + ROOM_FOR_BARS, room.height));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(body)), TRUE);
    gtk_window_set_default_widget(window, usual);
    gtk_window_set_focus(window, focus);
}
