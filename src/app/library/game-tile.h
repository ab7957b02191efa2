/* One game on the front door. Its picture plays the game, and each folder shows a built-in set. The
 * folders are left out where there is little room. */
#pragma once

#include <gtk/gtk.h>

#include "session/records.h"

#define KB_TYPE_GAME_TILE kb_game_tile_get_type()
G_DECLARE_FINAL_TYPE(KbGameTile, kb_game_tile, KB, GAME_TILE, GtkWidget)

/* `packs` is of KbPack, and is filled once, now or later. */
GtkWidget *kb_game_tile_new(const Game *game, KbRecords *records, GListModel *packs);

gboolean kb_game_tile_focus(KbGameTile *self);
