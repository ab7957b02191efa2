/* For work that need not keep the user waiting to see the board. */
#pragma once

#include <gtk/gtk.h>

/* It is not called if the window has been closed by then. */
void kb_after_first_frame(GtkWidget *window, void (*work)(gpointer data), gpointer data);
