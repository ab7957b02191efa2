/* The window that the toolbox floats in. There is only one, which is passed from owner to owner. */
#pragma once

#include <gtk/gtk.h>

/* It emits "put-back" when its zoom box is clicked. */
#define KB_TYPE_PALETTE kb_palette_get_type()
G_DECLARE_FINAL_TYPE(KbPalette, kb_palette, KB, PALETTE, GtkWindow)

/*
 * Shows the contents, for an owner whose actions it then holds. Where windows can be moved, it
 * goes to the same side of this owner as it was left on with the last.
 */
KbPalette *kb_palette_take(GtkApplicationWindow *owner, GtkWidget *contents);

gboolean kb_palette_exists(void);

/* It closes, unless it is taken again before the main loop next runs. */
void kb_palette_give_up(KbPalette *self);

void kb_palette_take_keyboard(KbPalette *self);
void kb_palette_return_keyboard(KbPalette *self);

/* Whether the keys are meant for it. Wayland may refuse to return the keyboard, and then it is
 * still the active window, but its keys are meant for the board. */
gboolean kb_palette_has_keyboard(KbPalette *self);

/* A title bar in the palette's style. `zoom` is its box at the right, which the bar owns. */
GtkWidget *kb_palette_bar_new(const char *zoom_name, GtkWidget **zoom);
