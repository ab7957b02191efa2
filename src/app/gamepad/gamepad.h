/* Gamepads. This folder is built only if there is libmanette. */
#pragma once

#include <gtk/gtk.h>

/* Looks for pads once the first window has been painted. */
void kb_gamepad_start(GtkApplication *application);
