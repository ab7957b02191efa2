/* The flourish of a win: stars that burst out over a board, fall and go. */
#pragma once

#include <gtk/gtk.h>

typedef struct KbFireworks KbFireworks;

/* It starts now, with a burst at a point that is given as fractions of the board's width and
 * height. Any further bursts follow elsewhere. */
KbFireworks *kb_fireworks_new(graphene_point_t first, int bursts);
void kb_fireworks_free(KbFireworks *fireworks);

/* Returns whether there is more to see. */
gboolean kb_fireworks_advance(KbFireworks *fireworks, gint64 now);

/* Draws on a board whose top left corner is (0, 0). */
void kb_fireworks_append(KbFireworks *fireworks, GtkWidget *widget, GtkSnapshot *snapshot,
                         graphene_size_t board);
