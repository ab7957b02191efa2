#include "options.h"

#include "core/model/game-options.h"
#include "settings.h"

#define KEY "options"

static char *name_of(const Game *game, int option)
{
    return g_strjoin(".", game->id, game->options[option].id, NULL);
}

void kb_options_recall(Setup *setup)
{
    const Game *game = setup->set->game;
    g_autoptr(GVariant) chosen = g_settings_get_value(kb_settings(), KEY);

    for (int i = 0; game->options && game->options[i].id; i++) {
        g_autofree char *name = name_of(game, i);
        const char *choice = NULL;

        g_variant_lookup(chosen, name, "&s", &choice);

        g_autofree char *assignment = g_strjoin("=", game->options[i].id, choice, NULL);

        setup_choose_option(setup, assignment, NULL);
    }
}

void kb_options_remember(const Setup *setup)
{
    const Game *game = setup->set->game;
    g_autoptr(GVariant) old = g_settings_get_value(kb_settings(), KEY);
    g_autofree char *prefix = g_strconcat(game->id, ".", NULL);
    GVariantBuilder chosen;
    GVariantIter others;

    g_variant_builder_init(&chosen, G_VARIANT_TYPE("a{ss}"));
    g_variant_iter_init(&others, old);
    for (const char *name, *choice; g_variant_iter_next(&others, "{&s&s}", &name, &choice);) {
        if (!g_str_has_prefix(name, prefix))
            g_variant_builder_add(&chosen, "{ss}", name, choice);
    }
    for (int i = 0; game->options && game->options[i].id; i++) {
        g_autofree char *name = name_of(game, i);

        g_variant_builder_add(&chosen, "{ss}", name,
                              game->options[i].choices[setup->options[i]].id);
    }
    g_settings_set_value(kb_settings(), KEY, g_variant_builder_end(&chosen));
}

Play *kb_play_new(const LevelSet *set, guint level)
{
    Setup setup = setup_for(set, level, g_random_int());

    kb_options_recall(&setup);
    return play_new(&setup);
}
