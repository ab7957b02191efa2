#include "item-rows.h"

static const Item *first_of(const ItemGroup *group)
{
    return group->items->pdata[0];
}

static void clear_group(gpointer group)
{
    g_ptr_array_unref(((ItemGroup *)group)->items);
}

static GArray *gather(const Game *game)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(ItemGroup));

    for (const Item *item = game->items; item->name; item++) {
        ItemGroup *home = NULL;

        for (guint i = 0; i < groups->len; i++) {
            ItemGroup *group = &g_array_index(groups, ItemGroup, i);

            if (first_of(group)->layer == item->layer &&
                g_str_equal(first_of(group)->group, item->group))
                home = group;
        }
        if (!home) {
            g_array_append_vals(groups, &(ItemGroup){g_ptr_array_new()}, 1);
            home = &g_array_index(groups, ItemGroup, groups->len - 1);
        }
        g_ptr_array_add(home->items, (gpointer)item);
    }
    return groups;
}

/* The fewest rows, all of one length if that can be. */
static int count_columns(int count)
{
    for (int columns = ITEM_ROW_LENGTH; columns > ITEM_ROW_LENGTH / 2; columns--) {
        if (count % columns == 0)
            return columns;
    }
    return MIN(count, ITEM_ROW_LENGTH);
}

/* The index of the largest group that fits, or -1. */
static int find_neighbour(const GArray *waiting, int layer, int room)
{
    int best = -1;
    int most = 0;

    for (guint i = 0; i < waiting->len; i++) {
        const ItemGroup *group = &g_array_index(waiting, ItemGroup, i);
        int count = (int)group->items->len;

        if (first_of(group)->layer == layer && count <= room && count > most) {
            best = (int)i;
            most = count;
        }
    }
    return best;
}

GArray *item_groups_arrange(const Game *game)
{
    g_autoptr(GArray) waiting = gather(game);
    GArray *placed = g_array_new(FALSE, FALSE, sizeof(ItemGroup));

    g_array_set_clear_func(placed, clear_group);
    for (int shelf = 0; waiting->len > 0; shelf++) {
        int room = ITEM_ROW_LENGTH;

        for (int next = 0; next >= 0;) {
            ItemGroup group = g_array_index(waiting, ItemGroup, next);

            group.shelf = shelf;
            group.columns = count_columns((int)group.items->len);
            room -= (int)group.items->len;
            g_array_append_val(placed, group);
            g_array_remove_index(waiting, next);
            next = find_neighbour(waiting, first_of(&group)->layer, room);
        }
    }
    return placed;
}
