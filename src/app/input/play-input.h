/* Carries keys and the pointer to a session's play, or to the replay that it is watching. */
#pragma once

#include "app/widgets/board.h"
#include "keys.h"
#include "session/session.h"

#define KB_TYPE_PLAY_INPUT kb_play_input_get_type()
G_DECLARE_FINAL_TYPE(KbPlayInput, kb_play_input, KB, PLAY_INPUT, GObject)

/* It listens for keys on the whole of the board's window, so that no stray focus can take them. */
KbPlayInput *kb_play_input_new(KbSession *session, KbBoard *board);

/* `source` tells one key or button from another. Returns whether the press meant anything. */
gboolean kb_input_press(KbSession *session, KbControl control, guint source, gboolean hurries);
void kb_input_release(KbSession *session, KbControl control, guint source);

/* Takes back a choice or a picked verb. Returns whether there was one. */
gboolean kb_input_take_back(KbSession *session);
