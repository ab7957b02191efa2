/* A small picture of a level. It is painted only when it comes into view. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_THUMBNAIL kb_thumbnail_get_type()
G_DECLARE_FINAL_TYPE(KbThumbnail, kb_thumbnail, KB, THUMBNAIL, GtkWidget)

/* The board is fitted to this height, in whole pixels a square. */
GtkWidget *kb_thumbnail_new(int height);
void kb_thumbnail_set_level(KbThumbnail *self, const Game *game, const Level *level);
