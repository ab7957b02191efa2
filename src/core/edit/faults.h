/* What is wrong with a level that is being edited. None of it stops the level being saved. */
#pragma once

#include "core/model/game.h"

/* `level` is the set's level of that index, or a draft of it. */
Problems *find_faults(const LevelSet *set, guint index, const Level *level);

/* One fault may be marked in several places. This tells the marks that follow its first. */
gboolean fault_is_repeat(const Problems *faults, guint index);

/* Says that a text is more than the original game can hold, or returns NULL. */
char *describe_long_text(const Game *game, Field field, const char *text);
