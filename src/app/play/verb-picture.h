/* A verb's picture, which may be of any size, for the bar and for the pointer. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

/* In the middle of a square at the origin, as large as fits, with an outline round it. */
void kb_paint_verb(cairo_t *cr, const Game *game, const Scene *picture, int size);

/* An arrowhead that carries the picture. The caller owns it. */
GdkCursor *kb_verb_cursor_new(GtkWidget *widget, const Game *game, const Scene *picture);
