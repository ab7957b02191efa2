/*
 * A game playing the opening of its first level by itself, cropped to fill the widget. It moves
 * only while it is shown in the active window, and the desktop allows animation.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_LIVING_PICTURE kb_living_picture_get_type()
G_DECLARE_FINAL_TYPE(KbLivingPicture, kb_living_picture, KB, LIVING_PICTURE, GtkWidget)

/* Once only. The picture comes a moment later. */
void kb_living_picture_show_game(KbLivingPicture *self, const Game *game);
