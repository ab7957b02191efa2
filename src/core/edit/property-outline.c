#include "property-outline.h"

#include "core/model/game-properties.h"

#define LONGEST_OPEN_LIST 16

struct PropertyOutline {
    const Game *game;
    Fold usual;
    GHashTable *exceptions; /* the first values of the owners that are the other way */
};

PropertyOutline *property_outline_new(const Game *game, const Level *level)
{
    PropertyOutline outline = {game,
                               level->properties->len > LONGEST_OPEN_LIST ? FOLD_CLOSED : FOLD_OPEN,
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    return g_memdup2(&outline, sizeof outline);
}

void property_outline_free(PropertyOutline *outline)
{
    g_hash_table_unref(outline->exceptions);
    g_free(outline);
}

static Fold fold_of(const PropertyOutline *outline, const Property *owner)
{
    gboolean is_exception = g_hash_table_contains(outline->exceptions, owner->values[0]);

    return is_exception == (outline->usual == FOLD_OPEN) ? FOLD_CLOSED : FOLD_OPEN;
}

GArray *property_outline_list(const PropertyOutline *outline, const Level *level)
{
    g_autoptr(GArray) all = property_lines_new(outline->game, level);
    const PropertyLine *lines = (const PropertyLine *)all->data;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OutlineRow));

    for (guint i = 0; i < all->len; i++) {
        PropertyLine line = lines[i];
        Fold fold = fold_of(outline, level_property(level, line.owner));
        gboolean owns = i + 1 < all->len && lines[i + 1].owner == line.place;
        OutlineRow row = {line.place, line.owner, owns ? fold : FOLD_NONE};

        if (line.place == line.owner || fold == FOLD_OPEN)
            g_array_append_val(rows, row);
    }
    return rows;
}

guint property_outline_fold(PropertyOutline *outline, const Level *level, guint place, Fold fold)
{
    g_autofree guint *owners = outline->game->properties->find_owners(level);
    const char *key = level_property(level, owners[place])->values[0];

    if (fold == outline->usual)
        g_hash_table_remove(outline->exceptions, key);
    else
        g_hash_table_add(outline->exceptions, g_strdup(key));
    return owners[place];
}

void property_outline_fold_all(PropertyOutline *outline, Fold fold)
{
    outline->usual = fold;
    g_hash_table_remove_all(outline->exceptions);
}
