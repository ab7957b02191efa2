#include "editions.h"

#include "built-in-levels.h"

GPtrArray *level_set_list_editions(const LevelSet *set, guint index)
{
    GPtrArray *editions = g_ptr_array_new_with_free_func((GDestroyNotify)level_set_unref);
    const BuiltInLevel *ours = built_in_level_find(set->game, level_set_get(set, index));

    g_ptr_array_add(editions, level_set_ref(set));
    for (guint i = 0; ours && i < ours->former->len; i++) {
        LevelSet *edition = level_set_copy(set);

        level_set_replace(edition, index, ours->former->pdata[i]);
        edition->latest = level_set_ref(level_set_latest(set));
        g_ptr_array_add(editions, edition);
    }
    return editions;
}
