/* For text that appears without taking the focus, which a screen reader would not read. */
#pragma once

#include <gtk/gtk.h>

/* `widget` is the one that usually has the focus. An empty text says nothing. */
void kb_announce(GtkWidget *widget, const char *text);
