#pragma once

#include <gtk/gtk.h>

/* Scrolls a list or grid view to an item, even before it has been laid out. */
void kb_scroll_to_item(GtkWidget *view, guint position);

/* For a list or grid view with a single selection. */
void kb_focus_selected_item(GtkWidget *view);
