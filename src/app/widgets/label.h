#pragma once

#include <gtk/gtk.h>

/* Setting a label lays the window out again, even when the text is the same. This does not. */
static inline void kb_label_update(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}
