/* The toolbox's line drawings. They take the text's colour, so a chosen one is inverted. */
#pragma once

#include <gtk/gtk.h>

/* `button` is an index in kb_tool_buttons. */
GtkWidget *kb_tool_icon_new(int button);

/* A brush of that size. */
GtkWidget *kb_nib_icon_new(int size);
