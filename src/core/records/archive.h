/* The replays that the app keeps for the player: for each level, at most one on each shelf. */
#pragma once

#include "core/files/replay.h"

typedef enum {
    SHELF_BEST,     /* the quickest win without help */
    SHELF_HELPED,   /* the quickest with it */
    SHELF_PROOF,    /* the solver's win, or the maker's in the editor */
    SHELF_LAST,     /* the last play, however it went */
    SHELF_BOOKMARK, /* where the player left off */
    SHELF_SAVED,    /* where he asked to be able to come back to */
    SHELF_COUNT,
} Shelf;

typedef struct Archive Archive;

Archive *archive_new(const char *folder);
void archive_free(Archive *archive);

/* On the shelves for wins, a play takes the place of another only if it is quicker. */
gboolean archive_keep(const Archive *archive, Shelf shelf, const Play *play, GError **error);
void archive_remove(const Archive *archive, Shelf shelf, const LevelSet *set, guint index);

gboolean archive_has(const Archive *archive, Shelf shelf, const LevelSet *set, guint index);

/* How long the shelf's play of that level is; 0 if it has none. */
guint archive_ticks(const Archive *archive, Shelf shelf, const LevelSet *set, guint index);

/* NULL if there is none that can be played. */
Play *archive_play(const Archive *archive, Shelf shelf, const LevelSet *set, guint index);

/* The level of the set that was bookmarked last. */
gboolean archive_find_bookmark(const Archive *archive, const LevelSet *set, guint *index);

/* Any win that is known: the player's own, a proof, or one that shipped with the level. */
gboolean archive_knows_win(const Archive *archive, const LevelSet *set, guint index);
Play *archive_any_win(const Archive *archive, const LevelSet *set, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
