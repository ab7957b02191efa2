/* The part of Preferences that shows and changes a gamepad's buttons. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *kb_pad_buttons_new(void);
