/* The window grows by a bar's height, if it can, so that the board stays as it was. */
#include "private.h"

#include "app/edit/placement.h"

void kb_window_show_bar(KbWindow *self, GtkWidget *bar, gboolean shown)
{
    GtkWindow *window = GTK_WINDOW(self);
    int width = 0;
    int height = 0;
    int change = -GPOINTER_TO_INT(g_object_get_data(G_OBJECT(bar), "growth"));

    if (shown == gtk_widget_get_visible(bar))
        return;
    gtk_widget_set_visible(bar, shown);
    gtk_window_get_default_size(window, &width, &height);
    if (height <= 0 || gtk_window_is_maximized(window) || gtk_window_is_fullscreen(window))
        return;
    if (shown) {
        gtk_widget_measure(bar, GTK_ORIENTATION_VERTICAL, -1, &change, NULL, NULL, NULL);
        change = CLAMP(kb_room_to_grow(window), 0, change);
    }
    g_object_set_data(G_OBJECT(bar), "growth", GINT_TO_POINTER(MAX(change, 0)));
    self->growth += change;
    gtk_window_set_default_size(window, width, height + change);
    if (shown)
        kb_make_room_below(window, change);
}
