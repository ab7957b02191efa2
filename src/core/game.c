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
