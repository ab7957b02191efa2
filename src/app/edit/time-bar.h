/* The forecast's slider and buttons, under the board. It shows itself while there is a forecast. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_TIME_BAR kb_time_bar_get_type()
G_DECLARE_FINAL_TYPE(KbTimeBar, kb_time_bar, KB, TIME_BAR, GtkBox)

GtkWidget *kb_time_bar_new(KbSession *session);
