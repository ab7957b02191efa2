/* The win. actions that open a dialog or a panel over the window. */
#pragma once

#include <gtk/gtk.h>

#include "session/controller.h"

void kb_add_dialog_actions(GtkWindow *window, KbSession *session, KbController *controller);
