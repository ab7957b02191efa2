/* The high scores, which roll in one by one over a banner of the game's characters. */
#pragma once

#include <gtk/gtk.h>

#include "core/records/scores.h"

/* `newest` is the place to pick out, or -1. */
GtkWidget *kb_score_table_new(const Game *game, const GArray *scores, int newest);
