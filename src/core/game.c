#include "game.h"

#include <glib/gi18n.h>

const Item *game_find_item(const Game *game, Cell cell)
{
    for (const Item *item = game->items; item->name; item++) {
        if (item->cell == cell && !item->settle)
            return item;
    }
    return NULL;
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

static gboolean choose(const GameOption *option, const char *value, int *choice, GError **error)
{
    for (int i = 0; value && option->choices[i]; i++) {
        if (g_ascii_strcasecmp(option->choices[i], value) == 0) {
            *choice = i;
            return TRUE;
        }
    }

    g_autofree char *choices = g_strjoinv(", ", (char **)option->choices);

    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("the option “%s” takes one of: %s"), option->key, choices);
    return FALSE;
}

gboolean setup_choose_option(Setup *setup, const char *assignment, GError **error)
{
    const Game *game = setup->set->game;
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    const char *key = parts[0] ? parts[0] : "";

    for (int i = 0; game->options && game->options[i].key; i++) {
        if (g_str_equal(game->options[i].key, key))
            return choose(&game->options[i], parts[1], &setup->options[i], error);
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("%s has no option “%s”"),
                game->name, key);
    return FALSE;
}
