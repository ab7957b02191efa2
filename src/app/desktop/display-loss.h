/* A last chance to keep the user's work when the display goes away. */
#pragma once

/* GDK ends the program at once, and only X11 lets us in first. The function must not use GTK. */
void kb_on_display_lost(void (*rescue)(void));
