/* How much room the screen has for a window. */
#pragma once

#include <gtk/gtk.h>

/* That of the first monitor, less what a window's frame and the desktop's panel take. */
GtkRequisition kb_room_on_screen(void);

/* The same, on the screen that a window is on. */
GtkRequisition kb_room_around(GtkWindow *window);

/* The size that a window has when it is not maximised, or will open at. */
GtkRequisition kb_planned_size(GtkWindow *window);

/* For a window that is about to open, and whose contents can shrink. */
void kb_shrink_to_screen(GtkWindow *window);

/* Before a window is first shown: makes it scroll if long words or large text make it too big.
 * It moves the contents, which GTK 4.8 can't do to check buttons that have actions. */
void kb_scroll_if_too_large(GtkWindow *window);
