/* The controls for watching a replay: pause, a scrubber, the time and the speed. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_REPLAY_BAR kb_replay_bar_get_type()
G_DECLARE_FINAL_TYPE(KbReplayBar, kb_replay_bar, KB, REPLAY_BAR, GtkBox)

/* It starts hidden. */
GtkWidget *kb_replay_bar_new(KbSession *session);
