#include "level-list.h"

#include "signals.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbLevelItem, kb_level_item, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    level_set_unref(KB_LEVEL_ITEM(object)->set);
    G_OBJECT_CLASS(kb_level_item_parent_class)->finalize(object);
}

static void kb_level_item_class_init(KbLevelItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_level_item_init(KbLevelItem *self)
{
}

static KbLevelItem *new_item(const LevelSet *set, guint index)
{
    KbLevelItem *item = g_object_new(KB_TYPE_LEVEL_ITEM, NULL);

    item->set = level_set_ref(set);
    item->index = index;
    return item;
}

GListStore *kb_level_list_new(void)
{
    return g_list_store_new(KB_TYPE_LEVEL_ITEM);
}

void kb_level_list_append(GListStore *list, const LevelSet *set, guint index)
{
    g_autoptr(KbLevelItem) item = new_item(set, index);

    g_list_store_append(list, item);
}

void kb_level_item_update(KbLevelItem *item, const LevelSet *set)
{
    g_autoptr(LevelSet) old = item->set;

    item->set = level_set_ref(set);
    if (level_set_get(old, item->index) != kb_level_item_get_level(item))
        g_signal_emit(item, changed_signal, 0);
}

void kb_level_list_update(GListStore *list, const LevelSet *set, guint count)
{
    guint old_count = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint kept = MIN(old_count, count);
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < kept; i++) {
        g_autoptr(KbLevelItem) item = g_list_model_get_item(G_LIST_MODEL(list), i);

        kb_level_item_update(item, set);
    }
    for (guint i = kept; i < count; i++)
        g_ptr_array_add(added, new_item(set, i));
    if (count != old_count)
        g_list_store_splice(list, kept, old_count - kept, added->pdata, added->len);
}
