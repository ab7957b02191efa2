/* Ways to the next item to draw with: by turning it, by its name, or as one used lately. */
#pragma once

#include "core/model/game.h"

#define RECENT_ITEM_COUNT 6
#define RECENT_FIRST_KEY 4 /* the digits before it choose layers */

/* An item keeps its place, and so its key, until it is the one that has lain unused longest. */
typedef struct {
    const Item *items[RECENT_ITEM_COUNT];
    guint last_use[RECENT_ITEM_COUNT];
    guint uses;
} RecentItems;

/* They start as the game's first items. */
void recent_items_init(RecentItems *recent, const Game *game);
void recent_items_note(RecentItems *recent, const Item *item);

/* After a quarter turn. A kind that has no direction, such as a number, steps through its variants
 * instead. It may be the same item. */
const Item *item_turned(const Game *game, const Item *item, gboolean is_clockwise);

/* The items whose names have a word that starts with each word of the text, the likeliest first. */
GPtrArray *items_search(const Game *game, const char *text);
