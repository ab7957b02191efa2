/* A button for each control, laid out like a keypad. Pressing one asks for its new key. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *kb_key_pad_new(void);
