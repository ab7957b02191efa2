/* Brings the items of a list into view. */
#pragma once

#include <gtk/gtk.h>

/* Scrolls a list or grid view to an item, even before it has been laid out. */
void kb_scroll_to_item(GtkWidget *view, guint position);

/* The same, with as many of those up to `last` in view as fit. */
void kb_scroll_to_items(GtkWidget *view, guint position, guint last);

/* For a list or grid view with a single selection. */
void kb_focus_selected_item(GtkWidget *view);
