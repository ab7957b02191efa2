#include "game.h"

#include <glib/gi18n.h>

#include "game-options.h"

const Item *game_find_item(const Game *game, int layer, Cell cell)
{
    for (const Item *item = game->items; item->name; item++) {
        if (item->cell == cell && item->layer == layer && item_is_piece(item))
            return item;
    }
    return NULL;
}

char *item_name(const Item *item)
{
    return item->number ? g_strdup_printf("%s %d", _(item->name), item->number)
                        : g_strdup(_(item->name));
}

guint level_set_count_starts(const LevelSet *set)
{
    return set->game->story ? 1 : level_set_count(set);
}

char *level_set_digest(const LevelSet *set, guint index)
{
    if (!set->game->story)
        return level_digest(level_set_get(set, index));

    g_autoptr(GString) whole = g_string_new(NULL);

    g_string_printf(whole, "%u\n", index + 1);
    for (guint i = 0; i < level_set_count(set); i++) {
        g_autofree char *digest = level_digest(level_set_get(set, i));

        g_string_append_printf(whole, "%s %s\n", digest, level_name(level_set_get(set, i)));
    }
    return text_digest(whole->str, whole->len);
}

const char *outcome_to_string(Outcome outcome)
{
    static const char *const words[] = {
        [OUTCOME_PLAYING] = "playing",
        [OUTCOME_WON] = "won",
        [OUTCOME_LOST] = "lost",
    };

    return words[outcome];
}

Setup setup_for(const LevelSet *set, guint level, guint32 seed)
{
    const GameOption *options = set->game->options;
    Setup setup = {set, level, seed};

    for (int i = 0; options && options[i].id; i++)
        setup.options[i] = options[i].usual;
    return setup;
}

static gboolean choose(const GameOption *option, const char *value, int *choice, GError **error)
{
    g_autoptr(GString) choices = g_string_new(NULL);

    for (int i = 0; option->choices[i].id; i++) {
        if (value && g_ascii_strcasecmp(option->choices[i].id, value) == 0) {
            *choice = i;
            return TRUE;
        }
        g_string_append_printf(choices, "%s%s", i ? ", " : "", option->choices[i].id);
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("the option “%s” takes one of: %s"), option->id, choices->str);
    return FALSE;
}

gboolean setup_choose_option(Setup *setup, const char *assignment, GError **error)
{
    const Game *game = setup->set->game;
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    const char *key = parts[0] ? parts[0] : "";

    for (int i = 0; game->options && game->options[i].id; i++) {
        if (g_str_equal(game->options[i].id, key))
            return choose(&game->options[i], parts[1], &setup->options[i], error);
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("%s has no option “%s”"),
                _(game->name), key);
    return FALSE;
}
