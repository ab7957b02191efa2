/* What is only to be seen: effects, and the colours of the built-in sets. */
#include "core/model/effects.h"
#include "draw/painter.h"
#include "support.h"

#define MILLISECOND G_TIME_SPAN_MILLISECOND

static gboolean step(Effects *effects, Play *play, Input input, gint64 now)
{
    Events events = play_step(play, input);

    return effects_start(effects, play_game(play), play_state(play), events, now);
}

static Scene *show(const Effects *effects)
{
    Scene *scene = scene_new(1, 1);

    effects_show(effects, scene);
    return scene;
}

static void assert_sparkle_is_round(const Effects *effects, Point square)
{
    g_autoptr(Scene) scene = show(effects);
    float x = 0;
    float y = 0;

    g_assert_cmpuint(scene->sprites->len, >, 0);
    for (guint i = 0; i < scene->sprites->len; i++) {
        x += g_array_index(scene->sprites, Sprite, i).x / (float)scene->sprites->len;
        y += g_array_index(scene->sprites, Sprite, i).y / (float)scene->sprites->len;
    }
    g_assert_cmpfloat_with_epsilon(x, square.x, 0.01);
    g_assert_cmpfloat_with_epsilon(y, square.y, 0.01);
}

static void test_a_diamond_sparkles_briefly(void)
{
    g_autoptr(LevelSet) set = kye_set("Ke**");
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Effects) effects = effects_new();

    g_assert_false(step(effects, play, '6', 0));
    g_assert_true(step(effects, play, '6', 0));
    assert_sparkle_is_round(effects, (Point){3, 1});

    /* The last goes on after the win, and outlasts the first. */
    g_assert_true(step(effects, play, '6', 300 * MILLISECOND));
    g_assert_true(effects_advance(effects, 500 * MILLISECOND));
    assert_sparkle_is_round(effects, (Point){4, 1});
    g_assert_false(effects_advance(effects, 800 * MILLISECOND));

    g_autoptr(Scene) after = show(effects);

    g_assert_cmpuint(after->sprites->len, ==, 0);
}

static void test_a_sparkle_stays_where_kye_was_hurt(void)
{
    g_autoptr(LevelSet) set = kye_set("K*E5*/5555");
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Effects) effects = effects_new();

    g_assert_true(step(effects, play, '6', 0));
    g_assert_cmpint(set->game->rules->player_square(play_state(play)).x, ==, 1);
    assert_sparkle_is_round(effects, (Point){2, 1});
}

/* The colours of a scene's floor, and of the middle of its top left wall. */
static char *sample_colours(Tiles *tiles, Scene *taken)
{
    g_autoptr(Scene) scene = taken;
    g_autoptr(cairo_surface_t) wall = tiles_paint_backdrop(tiles, scene, (Area){0, 0, 1, 1}, FALSE);
    guint32 floor = 0;

    g_assert_true(tiles_has_plain_floor(tiles, scene, &floor));
    return g_strdup_printf("%08x %08x", floor,
                           ((const guint32 *)cairo_image_surface_get_data(wall))[12 * 32 + 12]);
}

static void test_each_kye_set_has_its_own_colours(void)
{
    g_autoptr(LevelSet) plain = kye_set("K*");
    const Game *game = plain->game;
    g_autoptr(Tiles) tiles = tiles_new(game, INK_COLOUR, 32);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *usual = sample_colours(tiles, game->view->show_level(level_set_get(plain, 0)));

    for (const BuiltInSet *built_in = game->built_in_sets; built_in->file; built_in++) {
        g_autoptr(GFile) file = built_in_file(built_in->file);
        g_autoptr(LevelSet) set = level_set_load(file, "", NULL);
        Setup setup = setup_for(set, level_set_count(set) - 1, 1);
        g_autoptr(Play) play = play_new(&setup);
        g_autoptr(Level) edited = level_copy(level_set_get(set, setup.level));
        g_autofree char *still = sample_colours(tiles, game->view->show_level(edited));
        g_autofree char *live = sample_colours(tiles, game->view->show_state(play_state(play)));
        g_auto(GStrv) colours = g_strsplit(still, " ", -1);

        g_assert_cmpstr(live, ==, still);
        for (char **colour = colours; *colour; colour++) {
            g_assert_null(strstr(usual, *colour));
            g_assert_true(g_hash_table_add(seen, g_strdup(*colour)));
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/sparkle", test_a_diamond_sparkles_briefly);
    g_test_add_func("/sparkle-when-hurt", test_a_sparkle_stays_where_kye_was_hurt);
    g_test_add_func("/themes", test_each_kye_set_has_its_own_colours);
    return g_test_run();
}
