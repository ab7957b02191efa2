/* A picture of a board with its columns and rows numbered, since hints name squares by them. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_NUMBERED_BOARD kb_numbered_board_get_type()
G_DECLARE_FINAL_TYPE(KbNumberedBoard, kb_numbered_board, KB, NUMBERED_BOARD, GtkBox)

/* The board is fitted to this height, in whole pixels a square. */
KbNumberedBoard *kb_numbered_board_new(int height);

/* As kb_board_show. */
void kb_numbered_board_show(KbNumberedBoard *self, const Game *game, Scene *scene,
                            gint64 glide_time);
