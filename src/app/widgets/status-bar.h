/* Below the board: the scene's gauges, and the level's name and hint. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_STATUS_BAR kb_status_bar_get_type()
G_DECLARE_FINAL_TYPE(KbStatusBar, kb_status_bar, KB, STATUS_BAR, GtkBox)

void kb_status_bar_show_level(KbStatusBar *self, const LevelSet *set, guint index);
void kb_status_bar_show_gauges(KbStatusBar *self, const Game *game, const Scene *scene);
