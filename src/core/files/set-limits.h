/*
 * Whether levels would open again once they were written. Editing and joining can pass the limits
 * that the readers set.
 *
 * Any thread may call these. They borrow their arguments.
 */
#pragma once

#include "core/model/game.h"

/* The limits on how many levels, and how many of anything in them. It is quick. */
gboolean level_set_check_counts(const LevelSet *set, GError **error);

/* Those, and the limits on a file's size. It is quick unless the set is near one of these. */
gboolean level_set_check_limits(const LevelSet *set, GError **error);

/* Reads them in full. */
gboolean level_bytes_check_readable(GBytes *bytes, GError **error);
