/* How much room the screen has for a window. */
#pragma once

#include <gtk/gtk.h>

/* That of the first monitor, less what a window's frame and the desktop's panel take. */
GtkRequisition kb_room_on_screen(void);

/* Before a window is first shown: makes it scroll if long words or large text make it too big. */
void kb_scroll_if_too_large(GtkWindow *window);
