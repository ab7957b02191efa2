/* Taking a set up where the player left off. The plays that these return are new. */
#pragma once

#include "sequence.h"

/* What to play when a set is opened. */
Play *kb_resume_set(KbRecords *records, const LevelSet *set, KbLevelOrder *order);

/* The level's play that is under way, or NULL if it has none. */
Play *kb_find_place(KbRecords *records, const LevelSet *set, guint level);

/* That, or else a play from the start. */
Play *kb_resume_level(KbRecords *records, const LevelSet *set, guint level);

/* Whether a play has made all the moves of `place`, so that nothing of that would be lost. */
gboolean kb_play_continues(const Play *play, const Play *place);
