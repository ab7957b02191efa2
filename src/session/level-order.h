/* The order in which a set's levels are played: the file's, or easiest first by the statistics. */
#pragma once

#include "records.h"

typedef struct KbLevelOrder KbLevelOrder;

KbLevelOrder *kb_level_order_new(KbRecords *records);
void kb_level_order_free(KbLevelOrder *order);

/* The order is worked out once for a set, or each win would move the level that was just won. This
 * has it worked out afresh. */
void kb_level_order_reset(KbLevelOrder *order);

guint kb_level_order_first(KbLevelOrder *order, const LevelSet *set);

/* FALSE after the last. */
gboolean kb_level_order_next(KbLevelOrder *order, const LevelSet *set, guint level, guint *next);
