/* Which levels the player has reached and won, whatever files they are in. */
#pragma once

#include "core/model/game.h"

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

Standing progress_standing(const Progress *progress, const LevelSet *set, guint level);

/* Each level's standing, as a new array. One that may be played next counts as reached. */
Standing *progress_list_standings(const Progress *progress, const LevelSet *set);

/* A standing never falls. If it cannot be saved it is still remembered until the app quits. */
gboolean progress_raise(Progress *progress, const LevelSet *set, guint level, Standing standing,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)
