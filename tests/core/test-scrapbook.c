/* The user's scraps: their file, its limits, and stamping. */
#include "core/edit/scrapbook.h"
#include "games/kye/kye.h"
#include "support.h"

static GFile *lay_out(const char *contents)
{
    return scratch_file("scrapbook", contents);
}

/* Each scrap's name and rows, and then any error. */
static char *list(const Game *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) scraps = scrapbook_load(scratch_folder(), game, &error);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < scraps->len; i++) {
        const Scrap *scrap = scraps->pdata[i];

        g_string_append_printf(text, "%s:\n", scrap->name);
        grid_write(scrap->squares, text);
    }
    return g_string_free(g_string_append(text, error ? error->message : ""), FALSE);
}

static void assert_listed(const char *pattern)
{
    g_autofree char *listed = list(&kye_game);

    if (!g_pattern_match_simple(pattern, listed))
        g_assert_cmpstr(listed, ==, pattern);
}

static gboolean add(const char *name, const char *rows, GError **error)
{
    g_autoptr(Scrap) scrap = scrap_new(&kye_game, name, 0, rows, NULL);

    return scrapbook_add(scratch_folder(), scrap, error);
}

static void assert_refused(const char *name, const char *reason)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(add(name, "b\n", &error));
    g_assert_nonnull(strstr(error->message, reason));
}

static void test_version_1(void)
{
    g_autofree char *sample = read_source_file("tests/data/scrapbook-1");
    g_autoptr(GFile) file = lay_out(sample);

    assert_listed("Café trap:\n 5d5 \n  e |\n     \nCorner:\n75\n5*\n");
    g_assert_true(add("Third", "b\n", NULL));
    g_assert_true(scrapbook_remove(scratch_folder(), &kye_game, "third", NULL));

    g_autofree char *after = file_contents(file);

    g_assert_cmpstr(g_strchomp(after), ==, g_strchomp(sample));
}

static void test_rename_and_remove(void)
{
    const char *folder = scratch_folder();

    g_assert_true(add("One", "b \n", NULL) && add("[a]=\\n;#", " B\n", NULL));
    g_assert_false(scrapbook_rename(folder, &kye_game, "[a]=\\n;#", "ONE", NULL));
    g_assert_false(scrapbook_rename(folder, &kye_game, "Gone", "Back", NULL));
    g_assert_true(scrapbook_rename(folder, &kye_game, "One", "ONE", NULL));
    assert_listed("ONE:\nb \n[a]=\\n;#:\n B\n");
    g_assert_true(scrapbook_remove(folder, &kye_game, "ONE", NULL));
    g_assert_true(add("Last", "e\n", NULL));
    assert_listed("[a]=\\n;#:\n B\nLast:\ne\n");
}

static void test_limits(void)
{
    g_autofree char *longest = g_strnfill(SCRAPBOOK_LONGEST_NAME, 'x');
    g_autofree char *too_long = g_strconcat(longest, "x", NULL);

    g_assert_true(add(longest, "b\n", NULL));
    assert_refused(too_long, "too long");
    assert_refused("", "needs a name");
    assert_refused(longest, "already have");
    for (int i = 1; i < SCRAPBOOK_MOST_SCRAPS; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);

        g_assert_true(add(name, "b\n", NULL));
    }
    assert_refused("One more", "full");
    g_assert_true(scrapbook_rename(scratch_folder(), &kye_game, "1", "First", NULL));
}

static void test_newer_file_is_left_alone(void)
{
    g_autoptr(GFile) file = lay_out("kyebox-scrapbook 2\nanything");

    assert_listed("*newer version*");
    assert_refused("Mine", "newer version");

    g_autofree char *after = file_contents(file);

    g_assert_cmpstr(after, ==, "kyebox-scrapbook 2\nanything");
}

static void test_damaged_file_is_set_aside(void)
{
    g_autoptr(GFile) file = lay_out("kyebox-scrapbook 1\nnonsense");
    g_autoptr(GFile) aside = scratch_file("scrapbook.damaged-1", NULL);

    assert_listed("*scrapbook.damaged-1*");
    g_assert_true(add("Mine", "b\n", NULL));

    g_autofree char *kept = file_contents(aside);

    g_assert_cmpstr(kept, ==, "kyebox-scrapbook 1\nnonsense");
}

static void test_faulty_scrap_costs_only_itself(void)
{
    static const char *const faults[][2] = {
        {"row1=|b|", "needs a name"},
        {"name=good\nrow1=|b|", "already have"},
        {"name=Bad", "row1"},
        {"name=Bad\nrow1=b", "row1"},
        {"name=Bad\nrow1=|b|\nrow3=|b|", "row2"},
        {"name=Bad\nrow1=|???|", "not this game's"},
        {"name=Bad\nlayer=2\nrow1=|b|", "not this game's"},
        {"name=Bad\nrow1=|bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb|", "not fit"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = g_strconcat(
            "kyebox-scrapbook 1\n[kye 1]\nname=Good\nrow1=|e|\n[kye 2]\n", faults[i][0], NULL);
        g_autoptr(GFile) file = lay_out(text);
        g_autofree char *expected =
            g_strconcat("Good:\ne\nNew:\nb\n[kye 2]*", faults[i][1], "*", NULL);

        g_assert_true(add("New", "b\n", NULL));
        assert_listed(expected);

        g_autofree char *after = file_contents(file);

        g_assert_nonnull(strstr(after, faults[i][0]));
    }
}

/* Part of each layer of a real level, and then all of it. */
static void keep_and_stamp(const Game *game, int layer, gboolean is_whole)
{
    g_autoptr(LevelSet) set = load_built_in(game->built_in_sets[0].file);
    const Grid *board = level_set_get(set, 0)->layers[layer];
    g_autoptr(Grid) squares = grid_cut(board, is_whole ? grid_area(board) : (Area){0, 0, 9, 7});
    g_autoptr(GString) rows = g_string_new(NULL);

    grid_write(squares, rows);

    g_autoptr(Scrap) kept = scrap_new(game, "Mine", layer, rows->str, NULL);

    g_assert_true(scrapbook_add(scratch_folder(), kept, NULL));

    g_autoptr(GPtrArray) scraps = scrapbook_load(scratch_folder(), game, NULL);
    g_autoptr(Scene) picture = scrap_show(scraps->pdata[0]);
    g_autoptr(Document) document = document_new_blank(game);
    g_autoptr(Editor) editor = editor_new(document);

    g_assert_cmpint(picture->width, ==, squares->width);
    g_assert_true(scrap_stamp(scraps->pdata[0], editor, NULL));

    g_autoptr(Grid) stamped =
        grid_cut(document_level(document)->layers[layer], editor_selection(editor));

    g_assert_true(grid_equal(stamped, squares));
    document_undo(document);
    g_assert_false(document_can_undo(document));
    g_assert_true(scrapbook_remove(scratch_folder(), game, "Mine", NULL));
}

static void test_every_game_and_layer(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(Level) blank = level_new_blank(*game);

        for (int layer = 0; layer < LEVEL_MAX_LAYERS && blank->layers[layer]; layer++) {
            keep_and_stamp(*game, layer, FALSE);
            keep_and_stamp(*game, layer, TRUE);
        }
    }
}

static void test_stamps_find_room(void)
{
    g_autoptr(Scrap) scrap = scrap_new(&kye_game, "Slab", 0, "bbbbb\nbbbbb\nbbbbb\n", NULL);
    g_autoptr(Document) document = document_new_blank(&kye_game);
    g_autoptr(Editor) editor = editor_new(document);
    g_autoptr(GString) board = g_string_new(NULL);

    for (int i = 0; i < 12; i++)
        g_assert_true(scrap_stamp(scrap, editor, NULL));
    grid_write(document_level(document)->layers[0], board);
    g_assert_true(strchr(board->str, 'K') && strchr(board->str, '*'));
    g_assert_cmpuint(g_string_replace(board, "b", "", 0), ==, 180);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/scrapbook/version-1", test_version_1);
    g_test_add_func("/scrapbook/rename-and-remove", test_rename_and_remove);
    g_test_add_func("/scrapbook/limits", test_limits);
    g_test_add_func("/scrapbook/newer-file-is-left-alone", test_newer_file_is_left_alone);
    g_test_add_func("/scrapbook/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
    g_test_add_func("/scrapbook/faulty-scrap-costs-only-itself",
                    test_faulty_scrap_costs_only_itself);
    g_test_add_func("/scrapbook/every-game-and-layer", test_every_game_and_layer);
    g_test_add_func("/scrapbook/stamps-find-room", test_stamps_find_room);
    return g_test_run();
}
