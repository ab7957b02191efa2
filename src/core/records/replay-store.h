/*
 * The replays that the app keeps for the player: for each level, at most one of each kind. A level
 * with none has that of its former edition, which plays on the former board (editions.h).
 *
 * A change shows at once, from memory, and reaches the disk at replay_store_flush. Only that
 * function takes a lock on a folder; the others read at most a few small files. Any thread may
 * call.
 */
#pragma once

#include "core/files/replay.h"

typedef enum {
    REPLAY_BEST,     /* the quickest win without help */
    REPLAY_HELPED,   /* the quickest with it */
    REPLAY_PROOF,    /* the solver's win, or the maker's in the editor */
    REPLAY_LAST,     /* the last play, however it went */
    REPLAY_BOOKMARK, /* where the player left off */
    REPLAY_SAVED,    /* the place that the player saved */
    REPLAY_KIND_COUNT,
} ReplayKind;

typedef struct ReplayStore ReplayStore;

ReplayStore *replay_store_new(const char *folder);
void replay_store_free(ReplayStore *store);

/* Keeps the play as far as its position. A win does not replace a quicker one that can be played.
 */
void replay_store_put(ReplayStore *store, ReplayKind kind, const Play *play);
void replay_store_remove(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index);

/* Writes the changes of one kind, and may wait for a lock. Those that fail stay in memory, and are
 * tried again the next time. One thread at a time may call it. */
gboolean replay_store_flush(ReplayStore *store, ReplayKind kind, GError **error);

gboolean replay_store_has(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index);

/* The length of that level's replay; 0 if it has none. */
guint replay_store_ticks(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index);

/* A new play, or NULL if there is none that can be played. */
Play *replay_store_play(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index);

/* The level of the set that was bookmarked last. */
gboolean replay_store_find_bookmark(ReplayStore *store, const LevelSet *set, guint *index);

/* The player's own quickest win: without help if there is one, and otherwise with it. */
gboolean replay_store_has_best_win(ReplayStore *store, const LevelSet *set, guint index);
Play *replay_store_best_win(ReplayStore *store, const LevelSet *set, guint index);

/* Any win that is known: the player's own, a proof, or one that shipped with the level. */
gboolean replay_store_knows_win(ReplayStore *store, const LevelSet *set, guint index);
Play *replay_store_any_win(ReplayStore *store, const LevelSet *set, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReplayStore, replay_store_free)
