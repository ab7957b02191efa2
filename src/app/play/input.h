/* Carries keys and the pointer to a KbPlayer. */
#pragma once

#include "keys.h"
#include "player.h"

/* It listens for keys on the whole of `window`, so that no stray focus can take them. */
void kb_input_attach(KbPlayer *player, KbBoard *board, GtkWindow *window);

/* `source` tells one key or button from another. Returns whether the press meant anything. */
gboolean kb_input_press(KbPlayer *player, KbControl control, guint source, gboolean hurries);
void kb_input_release(KbPlayer *player, KbControl control, guint source);
