/* The replays that the app keeps for the player: for each level, at most one on each kind. */
#pragma once

#include "core/files/replay.h"

typedef enum {
    REPLAY_BEST,     /* the quickest win without help */
    REPLAY_HELPED,   /* the quickest with it */
    REPLAY_PROOF,    /* the solver's win, or the maker's in the editor */
    REPLAY_LAST,     /* the last play, however it went */
    REPLAY_BOOKMARK, /* where the player left off */
    REPLAY_SAVED,    /* where he asked to be able to come back to */
    REPLAY_KIND_COUNT,
} ReplayKind;

typedef struct ReplayStore ReplayStore;

ReplayStore *replay_store_new(const char *folder);
void replay_store_free(ReplayStore *replays);

/* On the shelves for wins, a play takes the place of another only if it is quicker. */
gboolean replay_store_keep(const ReplayStore *replays, ReplayKind kind, const Play *play,
                           GError **error);
void replay_store_remove(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                         guint index);

gboolean replay_store_has(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                          guint index);

/* How long the kind's play of that level is; 0 if it has none. */
guint replay_store_ticks(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                         guint index);

/* NULL if there is none that can be played. */
Play *replay_store_play(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                        guint index);

/* The level of the set that was bookmarked last. */
gboolean replay_store_find_bookmark(const ReplayStore *replays, const LevelSet *set, guint *index);

/* Any win that is known: the player's own, a proof, or one that shipped with the level. */
gboolean replay_store_knows_win(const ReplayStore *replays, const LevelSet *set, guint index);
Play *replay_store_any_win(const ReplayStore *replays, const LevelSet *set, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReplayStore, replay_store_free)
