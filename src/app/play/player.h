/*
 * Runs a play in real time on a board, from the keys and the mouse.
 * It emits "shown" whenever the board has a new scene, and "ended" a moment after a win or loss.
 */
#pragma once

#include "app/widgets/board.h"
#include "core/play.h"

#define KB_TYPE_PLAYER kb_player_get_type()
G_DECLARE_FINAL_TYPE(KbPlayer, kb_player, KB, PLAYER, GObject)

/* It listens for keys on the whole of `window`, so that no stray focus can take them. */
KbPlayer *kb_player_new(KbBoard *board, GtkWidget *window);

void kb_player_start(KbPlayer *self, const Setup *setup);
void kb_player_stop(KbPlayer *self);
void kb_player_set_paused(KbPlayer *self, gboolean paused);

/* NULL when stopped. */
const Play *kb_player_get_play(KbPlayer *self);
