/* A game window. It shows one session, and routes actions to it. */
#pragma once

#include <gtk/gtk.h>

#include "session/controller.h"

#define KB_TYPE_WINDOW kb_window_get_type()
G_DECLARE_FINAL_TYPE(KbWindow, kb_window, KB, WINDOW, GtkApplicationWindow)

/* The session must have its document already. The window goes when the session closes. */
KbWindow *kb_window_new(GtkApplication *application, KbSession *session);

KbSession *kb_window_get_session(KbWindow *self);
KbController *kb_window_get_controller(KbWindow *self);

/* For a press that GTK does not see, such as a gamepad's. */
void kb_window_skip_animations(KbWindow *self);
