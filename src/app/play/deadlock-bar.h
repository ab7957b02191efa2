/*
 * The notice of a deadlock, with its buttons. It lies over the status bar, where it neither moves
 * the board nor hides a square.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_DEADLOCK_BAR kb_deadlock_bar_get_type()
G_DECLARE_FINAL_TYPE(KbDeadlockBar, kb_deadlock_bar, KB, DEADLOCK_BAR, GtkBox)

/* The board is what has the keyboard during play. It must be in the same window. */
void kb_deadlock_bar_bind(KbDeadlockBar *self, KbSession *session, GtkWidget *board);
