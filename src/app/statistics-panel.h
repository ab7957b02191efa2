/* How the player has fared on the levels of a set, as a table that can be exported. */
#pragma once

#include "core/model/level-set.h"
#include "widgets/panel.h"

#define KB_TYPE_STATISTICS kb_statistics_get_type()
G_DECLARE_FINAL_TYPE(KbStatistics, kb_statistics, KB, STATISTICS, KbPanel)

GtkWindow *kb_statistics_new(GtkWindow *parent, const LevelSet *set);

/* A new array of LevelStats for every level, in the order that they are to be played. */
GArray *kb_statistics_load(const LevelSet *set, GError **error);
