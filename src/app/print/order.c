#include "order.h"

KbOrder *kb_order_new(const LevelSet *set, const MapOptions *options)
{
    KbOrder *order = g_atomic_rc_box_new(KbOrder);

    *order = (KbOrder){level_set_ref(set), *options};
    order->options.title = g_strdup(options->title);
    order->options.author = g_strdup(options->author);
    if (options->wins)
        map_wins_ref(options->wins);
    return order;
}

KbOrder *kb_order_ref(KbOrder *order)
{
    return g_atomic_rc_box_acquire(order);
}

static void clear(gpointer data)
{
    KbOrder *order = data;

    if (order->options.wins)
        map_wins_unref((MapWins *)order->options.wins);
    g_free((char *)order->options.title);
    g_free((char *)order->options.author);
    level_set_unref((LevelSet *)order->set);
}

void kb_order_unref(KbOrder *order)
{
    g_atomic_rc_box_release_full(order, clear);
}
