#include "level-set.h"

LevelSet *level_set_new(const Game *game)
{
    LevelSet *set = g_atomic_rc_box_new0(LevelSet);

    set->game = game;
    set->levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref);
    return set;
}

LevelSet *level_set_copy(const LevelSet *set)
{
    LevelSet *copy = level_set_new(set->game);

    level_set_append_all(copy, set);
    copy->text = set->text ? text_ref(set->text) : NULL;
    copy->head = set->head;
    copy->foot = set->foot;
    return copy;
}

LevelSet *level_set_ref(const LevelSet *set)
{
    return g_atomic_rc_box_acquire((LevelSet *)set);
}

gconstpointer level_set_derive(const LevelSet *set, gpointer (*make)(const LevelSet *set),
                               GDestroyNotify free_derived)
{
    LevelSet *keeper = (LevelSet *)set;

    if (g_once_init_enter(&keeper->derived)) {
        keeper->free_derived = free_derived;
        g_once_init_leave(&keeper->derived, make(set));
    }
    return set->derived;
}

static void forget_derived(LevelSet *set)
{
    if (set->derived)
        set->free_derived(g_steal_pointer(&set->derived));
}

static void clear_set(gpointer data)
{
    LevelSet *set = data;

    forget_derived(set);
    g_ptr_array_unref(set->levels);
    g_clear_pointer(&set->text, text_unref);
    g_clear_pointer(&set->latest, level_set_unref);
}

void level_set_unref(LevelSet *set)
{
    g_atomic_rc_box_release_full(set, clear_set);
}

void level_set_insert(LevelSet *set, guint index, const Level *level)
{
    forget_derived(set);
    g_ptr_array_insert(set->levels, (int)index, level_ref(level));
}

void level_set_append(LevelSet *set, const Level *level)
{
    forget_derived(set);
    g_ptr_array_add(set->levels, level_ref(level));
}

void level_set_append_all(LevelSet *set, const LevelSet *more)
{
    for (guint i = 0; i < level_set_count(more); i++)
        level_set_append(set, level_set_get(more, i));
}

void level_set_replace(LevelSet *set, guint index, const Level *level)
{
    Level *old = set->levels->pdata[index];

    forget_derived(set);
    set->levels->pdata[index] = level_ref(level);
    level_unref(old);
}

void level_set_remove(LevelSet *set, guint index)
{
    forget_derived(set);
    g_ptr_array_remove_index(set->levels, index);
}

gboolean level_set_equal(const LevelSet *a, const LevelSet *b)
{
    if (a->game != b->game || level_set_count(a) != level_set_count(b))
        return FALSE;
    for (guint i = 0; i < level_set_count(a); i++) {
        if (!level_equal(level_set_get(a, i), level_set_get(b, i)))
            return FALSE;
    }
    return TRUE;
}

gboolean level_set_differs_only_at(const LevelSet *a, const LevelSet *b, guint index)
{
    if (a->game != b->game || level_set_count(a) != level_set_count(b))
        return FALSE;
    for (guint i = 0; i < level_set_count(a); i++) {
        if (i != index && level_set_get(a, i) != level_set_get(b, i))
            return FALSE;
    }
    return TRUE;
}

gboolean level_set_find(const LevelSet *set, const char *name, guint *index)
{
    g_autofree char *wanted = level_name_key(name);

    for (guint i = 0; i < level_set_count(set); i++) {
        if (g_str_equal(level_key(level_set_get(set, i)), wanted)) {
            *index = i;
            return TRUE;
        }
    }
    return FALSE;
}
