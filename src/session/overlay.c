#include "overlay.h"

#include "core/model/game-overlay.h"
#include "options.h"
#include "settings.h"

static gboolean is_wanted(const Game *game)
{
    return game->overlay && g_settings_get_boolean(kb_settings(), "show-insight");
}

Scene *kb_show_play(const Play *play)
{
    const Game *game = play_game(play);
    Scene *scene = game->view->show_state(play_state(play));

    if (is_wanted(game))
        game->overlay->add_sprites(play_state(play), scene);
    return scene;
}

void kb_add_overlay(Scene *scene, const Game *game, const Level *level)
{
    if (!is_wanted(game))
        return;

    g_autoptr(LevelSet) set = level_set_new(game);
    Setup setup = setup_for(set, 0, 1);

    level_set_append(set, level);
    kb_options_recall(&setup);

    g_autoptr(Play) play = play_new(&setup);

    game->overlay->add_sprites(play_state(play), scene);
}
