/* Marching ants. They halt in a window that is not active, and a few seconds after they were last
 * stirred, so that an idle editor costs nothing. Only one widget's march at a time. */
#pragma once

#include <gtk/gtk.h>

/* Sets them marching in this widget, which is redrawn at each step. */
void kb_ants_stir(GtkWidget *widget);
void kb_ants_halt(GtkWidget *widget);

/* Draws them just inside the bounds. */
void kb_append_ants(GtkSnapshot *snapshot, graphene_rect_t bounds);
