/* Which levels the player has reached and won, and with what awards, whatever files they are in.
 * Any thread may call. */
#pragma once

#include "awards.h"

typedef enum {
    STANDING_UNSEEN,
    STANDING_REACHED,
    STANDING_WON,
} Standing;

typedef struct Progress Progress;

/* Progress that is kept in this folder. It starts empty: call progress_reload. */
Progress *progress_new(const char *folder);
void progress_free(Progress *progress);

gboolean progress_reload(Progress *progress, GError **error);

/* What a level is known by: its board, or in some games its name. */
char *progress_key(const LevelSet *set, guint level);

/* That key, and then those of its former editions, whose records count for it too. */
GStrv progress_list_keys(const LevelSet *set, guint level);

Standing progress_standing(Progress *progress, const LevelSet *set, guint level);

/* Each level's standing, as a new array. One that may be played next counts as reached. */
Standing *progress_list_standings(Progress *progress, const LevelSet *set);

/* In memory. A standing never falls; this returns whether it rose. */
gboolean progress_raise(Progress *progress, const LevelSet *set, guint level, Standing standing);

/* Likewise, awards are only ever added. */
Awards progress_awards(Progress *progress, const LevelSet *set, guint level);
gboolean progress_add_awards(Progress *progress, const LevelSet *set, guint level, Awards awards);

/* Merges with what another program may have written, and so may wait for a lock. */
gboolean progress_save(Progress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)
