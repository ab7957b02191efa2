/* Names a menu bar's commands for screen readers, to which GTK 4.22 shows them nameless. */
#pragma once

#include <gtk/gtk.h>

void kb_name_menu_items(GtkWidget *menu_bar);
