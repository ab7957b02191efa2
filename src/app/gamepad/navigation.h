/* Works any window's widgets with four directions and two buttons. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/geometry.h"

/* The menu or drop-down list that has the focus, or NULL. */
GtkWidget *kb_find_open_menu(GtkWindow *window);

/* `way` is one of the four straight ones. */
void kb_navigate(GtkWindow *window, Point way);

/* Activates what has the focus. */
void kb_navigate_in(GtkWindow *window);

/* Closes the open menu, or else the window. */
void kb_navigate_out(GtkWindow *window);
