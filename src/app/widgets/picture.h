/* A small picture of one of a game's sprites, drawn as on the board. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

GtkWidget *kb_picture_new(const Game *game, SpriteId sprite_id, int size);
void kb_picture_set(GtkWidget *picture, const Game *game, SpriteId sprite_id);
