/* Finds room for the editor on the screen. Only X11 lets windows be moved; elsewhere the compositor
 * chooses. */
#pragma once

#include <gtk/gtk.h>

/* The place is kept in the settings, as an offset from the owner's top left. */
void kb_place_remember(GtkWindow *palette, GtkWindow *owner);
void kb_place_restore(GtkWindow *palette, GtkWindow *owner);

/* How much taller a window could be, and still fit on its screen. */
int kb_room_to_grow(GtkWindow *window);

/* Moves a window up, if growing by this much would take it off the bottom of the screen. */
void kb_make_room_below(GtkWindow *window, int growth);
