/* Finds room for the editor on the screen. Only X11 lets windows be moved; elsewhere the compositor
 * chooses. */
#pragma once

#include <gtk/gtk.h>

/* The place is kept in the settings, as an offset from the owner's top left. */
void kb_place_remember(GtkWindow *palette, GtkWindow *owner);
void kb_place_restore(GtkWindow *palette, GtkWindow *owner);

/* A bar that a window grows by, if it can, so that the board stays as it was. */
typedef struct {
    GtkWidget *widget; /* may be NULL while it is not to be shown */
    int growth;
} KbBar;

void kb_bar_set_shown(KbBar *bar, gboolean shown);
