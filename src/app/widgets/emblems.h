/* The pictures of success that every game shares, drawn in the same style as their pieces. */
#pragma once

#include <gtk/gtk.h>

#include "core/records/awards.h"

#define KB_STAR_COLOURS 5

/* Each paints a square of this size, from (0, 0). An award that is not earned is a dotted line. */
void kb_paint_award(cairo_t *cr, Award award, gboolean is_earned, double size);
void kb_paint_star(cairo_t *cr, int colour, double size);

GtkWidget *kb_trophy_new(int size);
