#include "level-order.h"

#include "settings.h"

struct KbLevelOrder {
    KbRecords *records;
    LevelSet *set;
    GArray *stats; /* of LevelStats, for that set */
};

KbLevelOrder *kb_level_order_new(KbRecords *records)
{
    KbLevelOrder *order = g_new0(KbLevelOrder, 1);

    order->records = g_object_ref(records);
    return order;
}

void kb_level_order_reset(KbLevelOrder *order)
{
    g_clear_pointer(&order->set, level_set_unref);
    g_clear_pointer(&order->stats, g_array_unref);
}

void kb_level_order_free(KbLevelOrder *order)
{
    kb_level_order_reset(order);
    g_object_unref(order->records);
    g_free(order);
}

static guint level_at(KbLevelOrder *order, const LevelSet *set, guint place)
{
    if (level_set_count_starts(set) == 1 || !g_settings_get_boolean(kb_settings(), "easiest-first"))
        return place;
    if (order->set != set) {
        kb_level_order_reset(order);
        order->set = level_set_ref(set);
        order->stats = kb_records_load_statistics(order->records, set, NULL);
    }
    return g_array_index(order->stats, LevelStats, place).level;
}

guint kb_level_order_first(KbLevelOrder *order, const LevelSet *set)
{
    return level_at(order, set, 0);
}

gboolean kb_level_order_next(KbLevelOrder *order, const LevelSet *set, guint level, guint *next)
{
    for (guint place = 1; place < level_set_count_starts(set); place++) {
        if (level_at(order, set, place - 1) == level) {
            *next = level_at(order, set, place);
            return TRUE;
        }
    }
    return FALSE;
}
