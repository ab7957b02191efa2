#include "item-choice.h"

#include "core/model/game-editing.h"

void recent_items_init(RecentItems *recent, const Game *game)
{
    const Item *item = game->items;

    *recent = (RecentItems){0};
    for (int i = 0; i < RECENT_ITEM_COUNT; i++) {
        recent->items[i] = item;
        item = item[1].name ? item + 1 : game->items;
    }
}

void recent_items_note(RecentItems *recent, const Item *item)
{
    int place = 0;

    for (int i = 1; i < RECENT_ITEM_COUNT && recent->items[place] != item; i++) {
        if (recent->items[i] == item || recent->last_use[i] < recent->last_use[place])
            place = i;
    }
    recent->items[place] = item;
    recent->last_use[place] = ++recent->uses;
}

static Cell turn_cell(const Game *game, Cell cell, int quarters)
{
    for (int i = 0; i < quarters; i++)
        cell = game->editing->transform(cell, TRANSFORM_TURN_CLOCKWISE);
    return cell;
}

const Item *item_turned(const Game *game, const Item *item, gboolean is_clockwise)
{
    g_autoptr(GPtrArray) variants = g_ptr_array_new();
    gboolean has_direction = FALSE;
    guint place = 0;

    for (const Item *other = game->items; other->name; other++) {
        if (other->kind != item->kind || other->layer != item->layer)
            continue;
        has_direction |= turn_cell(game, other->cell, 1) != other->cell;
        if (other == item)
            place = variants->len;
        g_ptr_array_add(variants, (gpointer)other);
    }
    if (!has_direction && variants->len > 1)
        return variants->pdata[(place + (is_clockwise ? 1 : variants->len - 1)) % variants->len];

    Cell cell = turn_cell(game, item->cell, is_clockwise ? 1 : 3);
    const Item *turned = cell == item->cell ? NULL : game_find_item(game, item->layer, cell);

    return turned ? turned : item;
}

GPtrArray *items_search(const Game *game, const char *text)
{
    GPtrArray *found = g_ptr_array_new();
    g_autofree char *wanted = g_strstrip(g_utf8_casefold(text, -1));
    int leaders = 0;

    for (const Item *item = game->items; item->name && *wanted; item++) {
        g_autofree char *name = item_name(item);
        g_autofree char *folded = g_utf8_casefold(name, -1);
        int place = -1;

        if (!g_str_match_string(wanted, name, TRUE))
            continue;
        if (g_str_has_prefix(folded, wanted))
            place = leaders++;
        if (g_str_equal(folded, wanted))
            place = 0;
        g_ptr_array_insert(found, place, (gpointer)item);
    }
    return found;
}
