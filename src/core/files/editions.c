#include "editions.h"

#include "built-in-levels.h"

/* NULL if one of those levels has no board so far back. */
static LevelSet *new_edition(const LevelSet *set, guint first, guint end, guint age)
{
    g_autoptr(LevelSet) edition = NULL;

    for (guint i = first; i < end; i++) {
        const BuiltInLevel *ours = built_in_level_find(set->game, level_set_get(set, i));

        if (!ours || age >= ours->former->len)
            return NULL;
        edition = edition ? edition : level_set_copy(set);
        level_set_replace(edition, i, ours->former->pdata[age]);
    }
    if (edition)
        edition->latest = level_set_ref(level_set_latest(set));
    return g_steal_pointer(&edition);
}

GPtrArray *level_set_list_editions(const LevelSet *set, guint index)
{
    GPtrArray *editions = g_ptr_array_new_with_free_func((GDestroyNotify)level_set_unref);
    guint first = set->game->story ? 0 : index;
    guint end = set->game->story ? level_set_count(set) : index + 1;

    for (LevelSet *edition = level_set_ref(set); edition;
         edition = new_edition(set, first, end, editions->len - 1))
        g_ptr_array_add(editions, edition);
    return editions;
}
