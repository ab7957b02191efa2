/* A framed, scrolling list of plain strings. It makes rows only for what is in view. */
#pragma once

#include <gtk/gtk.h>

/* Takes the model, whose items are GtkStringObjects. `name` is for screen readers. */
GtkListView *kb_text_list_new(GtkSelectionModel *model, const char *name);

/* Likewise for items of any kind. The function returns a new string. */
typedef char *(*KbDescribeFunc)(gpointer item, gpointer data);

GtkListView *kb_text_list_new_full(GtkSelectionModel *model, const char *name,
                                   KbDescribeFunc describe, gpointer data);

/* Returns the frame that it has put the list in. */
GtkWidget *kb_text_list_frame(GtkListView *list, int height);
