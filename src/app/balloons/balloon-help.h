/* Balloon Help: while it is on, a balloon explains what the pointer or the keyboard is on, in any
 * of the app's windows. While it is off, nothing of it exists but its actions. Main thread only. */
#pragma once

#include <gtk/gtk.h>

/* "show-balloons" and "hide-balloons", of which one is enabled at a time. */
void kb_add_balloon_actions(GActionMap *application);
