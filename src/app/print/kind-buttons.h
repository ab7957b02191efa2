/* A pictured button for each kind of thing that can be printed. */
#pragma once

#include <gtk/gtk.h>

/* They work the action `options.map-kind`. */
void kb_append_kind_buttons(GtkBox *box);
