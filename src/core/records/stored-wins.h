/* The wins that ship beside the built-in levels. docs/levels.md describes their files. Any thread
 * may call. */
#pragma once

#include "core/model/play.h"

/* Every win that is stored for a built-in set, each played to its end: a new array of Play. */
GPtrArray *stored_wins_of(const BuiltInSet *built_in, const LevelSet *set);

/* These know a level by its board, so they find one that was copied to another set too. */
gboolean has_stored_win(const LevelSet *set, guint index);
Play *stored_win_for(const LevelSet *set, guint index);
