/* Shows one frame of a picture, as large as fits, over a chequer that stands for no pixel. */
#pragma once

#include <gtk/gtk.h>

#include "app/widgets/pixel-grid.h"
#include "core/model/game.h"

GtkWidget *kb_frame_view_new(const Game *game, int width, int height);

/* Copies the frame. */
void kb_frame_view_show(GtkWidget *view, const Grid *frame);

/* For a widget that draws more than the frame: where its pixels go, and the painting of them. */
KbSquares kb_fit_frame(GtkWidget *widget, const Grid *frame);
void kb_paint_frame(cairo_t *cr, const Game *game, const Grid *frame, KbSquares squares);
