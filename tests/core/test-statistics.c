#include "core/files/inputs.h"
#include "core/files/versioned-keyfile.h"
#include "core/model/game-options.h"
#include "core/records/statistics.h"
#include "support.h"

#define WIN "4*4"
#define SLOW_WIN "6*8 4*12"
#define LOSS "5*1000"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define HEADINGS                                                                                   \
    BYTE_ORDER_MARK "Level,Name,Attempts,Deaths,Wins,Best (s),Mean (s),Moves,Matches left\r\n"

/* The titles are parted by slashes. */
static LevelSet *set_titled(const char *titles)
{
    g_autoptr(LevelSet) model = bombz_set("SD/D");
    g_auto(GStrv) each = g_strsplit(titles, "/", -1);
    LevelSet *set = level_set_new(model->game);

    for (char **title = each; *title; title++) {
        g_autoptr(Level) level = level_copy(level_set_get(model, 0));

        level_write_field(level, FIELD_NAME, *title);
        level_set_append(set, level);
    }
    return set;
}

static Play *play_level(const LevelSet *set, guint level, const char *option, const char *moves)
{
    g_autofree char *inputs = inputs_from_text(moves, NULL);
    Setup setup = setup_for(set, level, 1);

    g_assert_true(setup_choose_option(&setup, option, NULL));

    Play *play = play_new(&setup);

    play_run(play, inputs);
    return play;
}

static void attempt(const LevelSet *set, guint level, const char *moves, gboolean is_helped)
{
    g_autoptr(Play) play = play_level(set, level, "difficulty=difficult", moves);

    if (is_helped)
        play_mark_helped(play);
    g_assert_true(statistics_count(scratch_folder(), play, TRUE, NULL));
}

static void assert_csv(const Table *table, const char *expected)
{
    g_autoptr(GBytes) bytes = table_to_csv(table);
    g_autofree char *csv = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_assert_cmpstr(csv, ==, expected);
}

static void assert_figures(const LevelSet *set, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) stats = statistics_load(scratch_folder(), set, &error);
    g_autoptr(Table) table = statistics_tabulate(stats, set);

    g_assert_no_error(error);
    assert_csv(table, expected);
}

static void test_counting(void)
{
    g_autoptr(LevelSet) set = set_titled("One/Two");
    g_autoptr(LevelSet) reordered = set_titled("TWO/one");
    g_autoptr(Play) late = play_level(set, 1, "difficulty=medium", LOSS " " WIN);

    attempt(set, 0, "6", FALSE);
    attempt(set, 0, LOSS, FALSE);
    attempt(set, 0, "5*30 " SLOW_WIN, FALSE);
    attempt(set, 0, "5*146 " WIN, FALSE);
    attempt(set, 0, WIN, TRUE);
    g_assert_true(statistics_count(scratch_folder(), late, TRUE, NULL));
    g_assert_true(statistics_count(scratch_folder(), late, FALSE, NULL));
    assert_figures(set, HEADINGS "1,One,5,1,3,1.0,2.0,3,2\r\n2,Two,1,0,0,,,,\r\n");
    assert_figures(reordered, HEADINGS "1,TWO,1,0,0,,,,\r\n2,one,5,1,3,1.0,2.0,3,2\r\n");
}

static void test_version_1_opens(void)
{
    g_autofree char *sample = read_source_file("tests/data/statistics-1");
    g_autoptr(GFile) file = scratch_file("statistics", sample);
    g_autoptr(LevelSet) set = set_titled("Sample");

    assert_figures(set, HEADINGS "1,Sample,9,4,3,12.5,15.0,61,1\r\n");
}

static void test_sorting(void)
{
    g_autoptr(LevelSet) set = set_titled("Untried/Unwon/Second Try/Helped/Slow/Quick/Untried Too");
    g_autoptr(GString) order = g_string_new(NULL);

    attempt(set, 1, LOSS, FALSE);
    attempt(set, 2, LOSS, FALSE);
    attempt(set, 2, WIN, FALSE);
    attempt(set, 3, WIN, TRUE);
    attempt(set, 4, SLOW_WIN, FALSE);
    attempt(set, 5, WIN, FALSE);

    g_autoptr(GArray) stats = statistics_load(scratch_folder(), set, NULL);

    statistics_sort_easiest_first(stats);
    for (guint i = 0; i < stats->len; i++)
        g_string_append_printf(order, "%u", g_array_index(stats, LevelStats, i).level);
    g_assert_cmpstr(order->str, ==, "5432106");
}

static void assert_kept(const char *contents, KeyFileError code, const char *kept_as)
{
    g_autoptr(GFile) file = scratch_file("statistics", contents);
    g_autoptr(GFile) kept = scratch_file(kept_as, NULL);
    g_autoptr(LevelSet) set = set_titled("One");
    g_autoptr(Play) play = play_level(set, 0, "difficulty=easy", WIN);
    g_autoptr(GError) error = NULL;

    g_assert_false(statistics_count(scratch_folder(), play, TRUE, &error));
    g_assert_error(error, KEYFILE_ERROR, (int)code);

    g_autoptr(GArray) stats = statistics_load(scratch_folder(), set, NULL);
    g_autofree char *after = file_contents(kept);

    g_assert_cmpuint(g_array_index(stats, LevelStats, 0).attempts, ==, 0);
    g_assert_cmpstr(after, ==, contents);
}

static void test_a_file_that_cannot_be_read_is_kept(void)
{
    assert_kept("kyebox-statistics 2\nwho knows", KEYFILE_ERROR_TOO_NEW, "statistics");
    assert_kept("kyebox-statistics 1\n[bombz", KEYFILE_ERROR_DAMAGED, "statistics.damaged-1");
}

static void test_no_cell_is_a_formula(void)
{
    static const char *const cases[][2] = {
        {"=1+2", "'=1+2"},
        {"+1", "'+1"},
        {"-ish", "'-ish"},
        {"@home", "'@home"},
        {"  =1", "'  =1"},
        {"\t=1", "\"'\t=1\""},
        {"a,=1", "\"a,=1\""},
        {"a;=1", "\"a;=1\""},
        {"=\"a\"", "\"'=\"\"a\"\"\""},
        {"1-2 = 100%s, Café", "\"1-2 = 100%s, Café\""},
        {"", ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_new(0);
        g_autofree char *expected = g_strconcat(BYTE_ORDER_MARK, cases[i][1], "\r\n", NULL);

        table_start_row(table);
        table_add(table, "%s", cases[i][0]);
        assert_csv(table, expected);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/counting", test_counting);
    g_test_add_func("/version-1-opens", test_version_1_opens);
    g_test_add_func("/sorting", test_sorting);
    g_test_add_func("/a-file-that-cannot-be-read-is-kept", test_a_file_that_cannot_be_read_is_kept);
    g_test_add_func("/no-cell-is-a-formula", test_no_cell_is_a_formula);
    return g_test_run();
}
