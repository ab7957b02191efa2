/* The keyboard shortcut of each action. */
#pragma once

#include <gtk/gtk.h>

void kb_add_accelerators(GtkApplication *application);
