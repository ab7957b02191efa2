/*
 * The levels of one game, in order. Once shared it never changes: edit a copy.
 *
 * It is reference-counted, and any thread may read a shared one or take a reference. A set takes
 * its own reference to each level that is put in it, and a copy shares the levels.
 */
#pragma once

#include "level.h"

#define LEVEL_SET_MAX_LEVELS 10000

typedef struct Game Game;

struct LevelSet {
    const Game *game;
    GPtrArray *levels;

    /* The file that it was read from, if one. Lines outside [head, foot) belong to no level. */
    Text *text;
    guint head, foot;

    /* If it has a level's former board (editions.h), the set that has today's. A copy has none. */
    LevelSet *latest;

    gpointer derived; /* the cache of level_set_derive */
    GDestroyNotify free_derived;
};

LevelSet *level_set_new(const Game *game);
LevelSet *level_set_copy(const LevelSet *set);
LevelSet *level_set_ref(const LevelSet *set);
void level_set_unref(LevelSet *set);

static inline guint level_set_count(const LevelSet *set)
{
    return set->levels->len;
}

static inline const Level *level_set_get(const LevelSet *set, guint index)
{
    return g_ptr_array_index(set->levels, index);
}

static inline const LevelSet *level_set_latest(const LevelSet *set)
{
    return set->latest ? set->latest : set;
}

void level_set_insert(LevelSet *set, guint index, const Level *level);
void level_set_append(LevelSet *set, const Level *level);
void level_set_append_all(LevelSet *set, const LevelSet *more);
void level_set_replace(LevelSet *set, guint index, const Level *level);
void level_set_remove(LevelSet *set, guint index);

/* What the set's game works out from the whole of it: made once, and kept until it is changed. */
gconstpointer level_set_derive(const LevelSet *set, gpointer (*make)(const LevelSet *set),
                               GDestroyNotify free_derived);

gboolean level_set_equal(const LevelSet *a, const LevelSet *b);

/* Whether the two share all their levels, but perhaps for that one. */
gboolean level_set_differs_only_at(const LevelSet *a, const LevelSet *b, guint index);

/* Finds the first level of that name, in any letter case. */
gboolean level_set_find(const LevelSet *set, const char *name, guint *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LevelSet, level_set_unref)
