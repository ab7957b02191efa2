/* Zoom rectangles: outlines that grow from a thing to what it opens. Wayland lets nothing be drawn
 * outside a window, so they stay inside one. Where there can be none, things open at once. */
#pragma once

#include <gtk/gtk.h>

/* Lets them be drawn in this window, by putting its child in an overlay. */
void kb_zoom_prepare(GtkWindow *window);

/* From this widget, such as an icon, to the whole of its window; then, if the widget is still on
 * show, activates the action from it. Takes a floating parameter. */
void kb_zoom_and_activate(GtkWidget *icon, const char *action, GVariant *parameter);

/* From the pointer, or else the middle of the window's parent or the active window, to where the
 * window is likely to come up; then presents it. */
void kb_zoom_and_present(GtkWindow *window);
