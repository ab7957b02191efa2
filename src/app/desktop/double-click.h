/*
 * Tells a double click by when and where its halves were. GtkGestureClick's own count misses one
 * that soon follows a click elsewhere, and takes a click and then a quick drag for one.
 */
#pragma once

#include <gtk/gtk.h>

/* To be called for every release of the gesture, with the place that the signal gave. */
gboolean kb_ends_double_click(GtkGesture *click, double x, double y);
