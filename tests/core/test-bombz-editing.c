#include "core/edit/clipboard.h"
#include "core/model/game-editing.h"
#include "core/model/game-inspector.h"
#include "games/bombz/bombz.h"
#include "games/bombz/things.h"
#include "support.h"

static char *list_faults(const Level *level)
{
    g_autoptr(Problems) problems = problems_new();
    GString *list = g_string_new(NULL);

    bombz_game.editing->find_faults(level, problems);
    for (guint i = 0; i < problems_count(problems); i++)
        g_string_append_printf(list, "%s%s", i ? " | " : "", problems_get(problems, i)->text);
    return g_string_free(list, FALSE);
}

static void test_faults(void)
{
    static const struct {
        const char *rows, *faults;
    } cases[] = {
        {"SDO", ""},
        {"S  0O", ""},
        {"X DO", "there is no start; the pusher is put at (1,0)"},
        {"SS", "there are several starts; the last counts, and this one is left out"},
        {"S??", "“?” is an unknown character; it plays as an empty square"},
        {" X/XSX/ X", "there is no way off the board"},
        {" X/XSB/ X", "there is no way off the board"},
        {" XXXX/XSD OB/ XXXX", ""},
        {"S O", "there are bombs, but no match to light them with"},
        {"DX/X/S O", "there are bombs, but every match is sealed in by metal"},
        {"OX/XX/SDO", "no blast can reach the bomb at (0,0)"},
        {"OX/XX/SD", "no blast can reach the bomb at (0,0)"},
        {"OX/X/SD O", ""}, /* a bomb can be pushed to its corner */
        {"0X/XX/S O", "no blast can reach the bomb at (2,2)"},
        {"0X/X/S O", ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LevelSet) set = bombz_set(cases[i].rows);
        g_autofree char *faults = list_faults(level_set_get(set, 0));

        g_test_message("%s", cases[i].rows);
        g_assert_cmpstr(faults, ==, cases[i].faults);
    }
}

static void assert_faultless(const Level *level)
{
    g_autofree char *faults = list_faults(level);

    g_assert_cmpstr(faults, ==, "");
}

static void test_our_levels_have_no_faults(void)
{
    g_autoptr(Level) field = level_new_blank(&bombz_game);

    assert_faultless(field);
    for (const BuiltInSet *built_in = bombz_game.built_in_sets; built_in->file; built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);

        for (guint i = 0; i < level_set_count(set); i++)
            assert_faultless(level_set_get(set, i));
    }
}

static void test_real_levels_are_not_called_hopeless(void)
{
    g_autoptr(GPtrArray) files = list_real_level_files("bombz");

    for (guint i = 0; files && i < files->len; i++) {
        g_autoptr(LevelSet) set = level_set_load(files->pdata[i], "real", NULL);
        g_autofree char *faults = list_faults(level_set_get(set, 0));

        if (!g_str_has_suffix(faults, "this one is left out"))
            g_assert_cmpstr(faults, ==, "");
    }
}

/* The top left corner of the board, with a # wherever the annotation has a sprite. */
static char *annotate(const char *rows, Point pointed)
{
    g_autoptr(LevelSet) set = bombz_set(rows);
    g_autoptr(Scene) scene = scene_new(BOMBZ_WIDTH, BOMBZ_HEIGHT);
    char *map = g_strdup("......../......../......../........");

    bombz_game.inspector->annotate(level_set_get(set, 0), pointed, scene);
    for (guint i = 0; i < scene->sprites->len; i++) {
        Sprite sprite = g_array_index(scene->sprites, Sprite, i);

        g_assert_true(sprite.x < 8 && sprite.y < 4);
        map[(int)sprite.y * 9 + (int)sprite.x] = '#';
    }
    return map;
}

static void test_pointing_shows_a_chain(void)
{
    static const char rows[] = "OX    0/X0B/ SO O";
    g_autofree char *chain = annotate(rows, (Point){0, 0});
    g_autofree char *lit = annotate(rows, (Point){6, 0});
    g_autofree char *fence = annotate(rows, (Point){2, 1});

    g_assert_cmpstr(chain, ==, "#.#...../.###..../####..../.###....");
    g_assert_cmpstr(lit, ==, ".....###/.....###/......../........");
    g_assert_null(strchr(fence, '#'));
}

static void test_a_tall_selection_is_pasted_as_it_was_cut(void)
{
    static const Area board = {0, 0, BOMBZ_WIDTH, BOMBZ_HEIGHT};
    g_autoptr(GString) text = g_string_new(NULL);
    Clip clip = {0};

    for (int y = 0; y < BOMBZ_HEIGHT; y++)
        g_string_append(text, "  XO\n");
    g_assert_true(clip_parse(&clip, text->str, &bombz_game, board, 0, NULL));
    g_assert_cmpint(clip.squares->width, ==, 4);
    g_assert_cmpint(grid_get(clip.squares, 2, 0), ==, 'X');
    clip_clear(&clip);
}

static void test_a_whole_level_is_pasted_whole(void)
{
    g_autoptr(LevelSet) set = bombz_set("//  SDO");
    g_autoptr(GString) text = g_string_new(NULL);
    const Level *level = level_set_get(set, 0);
    Clip clip = {0};

    bombz_game.format->write_level(level, text);
    g_string_replace(g_string_prepend(text, "> "), "\n", "\n> ", 0);
    g_assert_true(clip_parse(&clip, text->str, &bombz_game, grid_area(level->layers[0]), 0, NULL));
    g_assert_true(level_set_equal(clip.levels, set));
    clip_clear(&clip);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/faults", test_faults);
    g_test_add_func("/our-levels-have-no-faults", test_our_levels_have_no_faults);
    g_test_add_func("/real-levels-are-not-called-hopeless",
                    test_real_levels_are_not_called_hopeless);
    g_test_add_func("/pointing-shows-a-chain", test_pointing_shows_a_chain);
    g_test_add_func("/a-tall-selection", test_a_tall_selection_is_pasted_as_it_was_cut);
    g_test_add_func("/a-whole-level", test_a_whole_level_is_pasted_whole);
    return g_test_run();
}
