/* For list views whose rows find what they show by their position, so that the model only counts.
 */
#pragma once

#include <gtk/gtk.h>

GtkStringList *kb_counted_list_new(guint count);
void kb_counted_list_resize(GtkStringList *list, guint count);

/* Works on a list or grid view even before it has been laid out. */
void kb_scroll_to_item(GtkWidget *view, guint position);
