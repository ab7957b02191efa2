/* Finds room for the editor on the screen. Only X11 lets windows be moved; elsewhere the compositor
 * chooses. */
#pragma once

#include <gtk/gtk.h>

/* Whether a palette can be put beside a window. */
gboolean kb_can_place_beside(GtkWindow *owner, int width_of_both);

/* The place is kept in the settings, as an offset from the owner's top left. */
void kb_place_remember(GtkWindow *palette, GtkWindow *owner);
void kb_place_restore(GtkWindow *palette, GtkWindow *owner);

/* Keeps the place that puts this point of the palette under the pointer. */
void kb_place_at_pointer(GtkWindow *owner, graphene_point_t grip);

/* What has been done to a window to make room in it. */
typedef struct {
    int width, height;
    gboolean has_maximized;
    GtkRequisition former_size; /* while it is maximised */
} KbGrowth;

/*
 * Makes a window larger than its own size by `extra`, so that the board stays as it was, and at
 * least `least`, as far as the screen allows. Zeros undo that. A window that can't be moved might
 * grow off the screen, so it grows only for `least`; and on a small screen it is maximised instead.
 */
void kb_grow(GtkWindow *window, KbGrowth *growth, GtkRequisition extra, GtkRequisition least);
