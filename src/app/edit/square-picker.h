/* A small board on which a click, or the arrow keys, choose a square. It emits "picked". */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_SQUARE_PICKER kb_square_picker_get_type()
G_DECLARE_FINAL_TYPE(KbSquarePicker, kb_square_picker, KB, SQUARE_PICKER, GtkBox)

void kb_square_picker_show(KbSquarePicker *self, const Game *game, const Level *level,
                           Point square);
Point kb_square_picker_get_square(KbSquarePicker *self);
