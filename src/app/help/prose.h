/* The help's words as labels. */
#pragma once

#include <gtk/gtk.h>

/* A wrapping label of plain text. The class may be NULL. */
GtkWidget *kb_prose_plain(const char *text, const char *css_class);

/* A cell of the help. Its links activate "help.follow" with the name of a topic. */
GtkWidget *kb_prose_new(const char *cell);

/* Marks what matches, for good, in the widget's labels. Returns the first that has any. */
GtkWidget *kb_prose_highlight(GtkWidget *widget, const GRegex *words);
