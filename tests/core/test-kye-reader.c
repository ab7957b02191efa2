#include <sys/stat.h>
#include <unistd.h>

#include "support.h"

#define WALL "555555555555555555555555555555\n"
#define ROW_OF_TWO "5K *                         5\n"

static char *sample(void)
{
    g_autofree char *one = kye_level_text("One", "K*");
    g_autofree char *two = kye_level_text("Café", "K *");
    g_autofree char *three = kye_level_text("Three", "K  *");

    return g_strconcat("3\n", one, two, three, NULL);
}

static void assert_reads_as_sample(GBytes *bytes)
{
    g_autofree char *clean = sample();
    g_autoptr(LevelSet) expected = parse_text(clean, NULL);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_set_parse(bytes, problems);

    g_assert_cmpuint(problems_count(problems), ==, 0);
    g_assert_cmpuint(level_set_count(set), ==, 3);
    g_assert_cmpstr(level_name(level_set_get(set, 1)), ==, "Café");
    g_assert_true(level_set_equal(set, expected));
}

static void test_encodings_and_line_ends(void)
{
    static const struct {
        const char *encoding, *mark, *line_end, *tail;
    } forms[] = {
        {"UTF-8", "", "\n", ""},
        {"UTF-8", "\ufeff", "\r\n", ""},
        {"UTF-8", "", "\r\r\n", ""},
        {"UTF-16LE", "\ufeff", "\r\n", "\x1a"},
        {"UTF-16BE", "\ufeff", "\n", ""},
        {"MACINTOSH", "", "\r", ""},
        {"CP1252", "", "\r\n", "\x1a junk"},
    };
    g_autofree char *clean = sample();

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *body = replace(clean, "\n", forms[i].line_end);
        g_autofree char *text = g_strconcat(forms[i].mark, body, forms[i].tail, NULL);
        gsize size = 0;
        char *data = g_convert(text, -1, forms[i].encoding, "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);

        assert_reads_as_sample(bytes);
    }
}

static void test_harmless_differences(void)
{
    static const char *const changes[][2] = {
        {"Café\n", "Café\r\n"},
        {"3\nOne", "\n\n3 \n\nOne"},
        {"\nThree", "\n\n \n\nThree"},
        {"A hint", "A\thint"},
        {"5\n", "5   \n"},
        {"K *", "K\u00a0*"},
        {"K *                         5", "K *\t\t\t     5"},
    };
    g_autofree char *clean = sample();

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        char *text = replace(clean, changes[i][0], changes[i][1]);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

        assert_reads_as_sample(bytes);
    }
}

static void test_texts(void)
{
    static const struct {
        const char *lines, *name, *hint;
    } cases[] = {
        {"\n\n\n", "", ""},
        {"3\n\n\n", "3", ""},
        {"\n\n\nBULL\n" WALL "\n", "BULL", "555555555555555555555555555555"},
        {"Tsch\x81\xe1\nH\n\n", "Tschüß", "H"},
    };
    g_autofree char *clean = sample();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = replace(clean, "Café\nA hint\nWell done\n", cases[i].lines);
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(LevelSet) set = parse_text(text, problems);

        g_assert_cmpuint(problems_count(problems), ==, 0);
        g_assert_cmpstr(level_name(level_set_get(set, 1)), ==, cases[i].name);
        g_assert_cmpstr(level_set_get(set, 1)->fields[FIELD_HINT], ==, cases[i].hint);
    }
}

static void assert_has_problem(const Problems *problems, guint line, const char *words)
{
    for (guint i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);

        if (problem->line == line && strstr(problem->text, words))
            return;
        g_test_message("%u: %s", problem->line, problem->text);
    }
    g_error("no problem at line %u says \"%s\"", line, words);
}

static void test_repairs(void)
{
    static const struct {
        const char *from, *to;
        guint line;
        const char *words, *played; /* part of the second level's board, as it is played */
    } cases[] = {
        {"3\nOne", "2000000000\nOne", 1, "says 2000000000, but the file has 3"},
        {"3\nOne", "One", 1, "count of levels is missing"},
        {"3\nOne", "My levels\n3\nOne", 1, "part of no level"},
        {"\nThree", "\n1\nThree", 48, "further count"},
        {"Café\nA hint\n", "Café\n", 25, "“Café” lacks a line"},
        {ROW_OF_TWO, "", 46, "“Café” has only 19"},
        {ROW_OF_TWO, ROW_OF_TWO ROW_OF_TWO, 48, "“Café” has 21 rows"},
        {"Café\nA hint\nWell done\n" WALL, "Café\nA hint\nWell done\n\n", 28, "border",
         WALL "5K *"},
        {"K *                         5", "K *                         5b", 29, "is cut"},
        {"K * ", "K *(", 29, "Kye 3.0 teleporter", "5K *  "},
        {"K * ", "K *P", 29, "SKye"},
        {"K * ", "K *?", 29, "unknown character"},
        {"5K *", "bK *", 29, "border", "5K *"},
        {"5K *", "5 K ", 29, "no diamond", "5*K "},
        {"5K *", "5  *", 31, "no Kye", "\n5  K "},
        {"5K * ", "5K *K", 29, "several Kyes", "5  *K"},
        {"Café\nA hint\nWell done\n", "Café\nA hint\nWell done\n\n", 28, "“Café” has a blank line"},
        {"5\n", "5 ; a note on each row\n", 29, "is cut"},
        {"Café", "ONE", 25, "line 2 is also named"},
    };
    g_autofree char *clean = sample();
    g_autoptr(LevelSet) expected = parse_text(clean, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = replace(clean, cases[i].from, cases[i].to);
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(LevelSet) set = parse_text(text, problems);
        g_autoptr(Play) play = play_new(&(Setup){.set = set, .level = 1});
        g_autofree char *board = print_play(play);

        assert_has_problem(problems, cases[i].line, cases[i].words);
        g_assert_cmpuint(level_set_count(set), ==, 3);
        g_assert_true(level_equal(level_set_get(set, 0), level_set_get(expected, 0)));
        g_assert_true(level_equal(level_set_get(set, 2), level_set_get(expected, 2)));
        g_assert_true(!cases[i].played || strstr(board, cases[i].played));
    }
}

static void test_a_short_first_level_keeps_its_name(void)
{
    g_autofree char *clean = sample();
    g_autofree char *text = replace(clean, "5K*                          5\n", "");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = parse_text(text, problems);

    assert_has_problem(problems, 23, "“One” has only 19");
}

static void test_a_board_without_a_border(void)
{
    g_autofree char *level = kye_level_text("Open", "K*");
    g_autofree char *text = replace(level, "5", " ");
    g_autoptr(LevelSet) set = parse_text(text, NULL);

    g_assert_cmpstr(level_name(level_set_get(set, 0)), ==, "Open");
    g_assert_cmpint(grid_get(level_set_get(set, 0)->layers[0], 1, 1), ==, 'K');
}

static void test_levels_after_control_z(void)
{
    g_autofree char *clean = sample();
    g_autofree char *text = replace(clean, "Three", "\x1aThree");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = parse_text(text, problems);

    g_assert_cmpuint(level_set_count(set), ==, 2);
    assert_has_problem(problems, 47, "Ctrl-Z");
}

static void test_last_level_cut_short(void)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = parse_text("1\nShort\n\n\n" WALL "5K*", problems);

    g_assert_cmpuint(level_set_count(set), ==, 1);
    assert_has_problem(problems, 6, "only 2 of its 20 rows");
}

static void assert_refused(GFile *file, guint line, const char *words)
{
    g_autoptr(Problems) problems = problems_new();

    g_assert_null(level_set_load(file, "shown", problems));
    g_assert_cmpstr(problems_first_error(problems)->file, ==, "shown");
    assert_has_problem(problems, line, words);
}

static void test_refusals(void)
{
    g_autofree char *clean = sample();
    g_autofree char *tabbed = replace(clean, "K *", "K\t*");
    g_autofree char *airy = replace(clean, "\n", "\n\n");
    g_autofree char *level = kye_level_text("", "K*");
    g_autoptr(GString) crowd = g_string_new("10001\n");

    for (int i = 0; i <= LEVEL_SET_MAX_LEVELS; i++)
        g_string_append(crowd, level);

    const struct {
        const char *contents;
        guint line;
        const char *words;
    } cases[] = {
        {"", 1, "empty"},
        {"Dear Sir,\nThis is a letter.\n", 1, "not a level file"},
        {"\xef\xbb\xbf"
         "1\nCaf\xe9\n",
         2, "not valid UTF-8"},
        {airy, 6, "every other line is blank"},
        {tabbed, 29, "tabs"},
        {crowd->str, 230002, "10,000"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) file = scratch_file("bad", cases[i].contents);

        assert_refused(file, cases[i].line, cases[i].words);
    }
}

static void test_what_is_no_ordinary_file(void)
{
    g_autoptr(GFile) huge = scratch_file("huge", "");
    g_autoptr(GFile) pipe = scratch_file("pipe", NULL);

    g_assert_cmpint(truncate(g_file_peek_path(huge), 1 << 30), ==, 0);
    assert_refused(huge, 0, "16 MiB");
    g_assert_cmpint(mkfifo(g_file_peek_path(pipe), 0600), ==, 0);
    assert_refused(pipe, 0, "pipe");
}

static void test_an_endless_line_is_refused(void)
{
    g_autofree char *level = kye_level_text("One", "K*");
    g_autofree char *line = g_strnfill(300000, 'x');
    g_autofree char *text = g_strconcat("1\n", level, line, NULL);
    g_autoptr(GFile) file = scratch_file("endless", text);

    assert_refused(file, 25, "256 KiB");
}

static void test_a_folder_is_a_set(void)
{
    g_autofree char *one = kye_level_text("One", "K*");
    g_autofree char *two = kye_level_text("Two", "K*");
    g_autoptr(GFile) second = scratch_file("set/02", two);
    g_autoptr(GFile) first = scratch_file("set/01", one);
    g_autoptr(GFile) stray = scratch_file("set/README", "Two levels for you.");
    g_autoptr(GFile) folder = g_file_get_parent(first);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_set_load(folder, "set", problems);

    g_assert_cmpuint(level_set_count(set), ==, 2);
    g_assert_cmpstr(level_name(level_set_get(set, 1)), ==, "Two");
    g_assert_cmpstr(problems_get(problems, 0)->file, ==, "set/01");
}

static void test_real_files(void)
{
    g_autoptr(GPtrArray) files = list_real_level_files("kye");

    for (guint i = 0; files && i < files->len; i++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(LevelSet) set = level_set_load(files->pdata[i], "real", problems);
        g_autofree char *contents = file_contents(files->pdata[i]);
        guint lines = 0;

        /* These have nothing between their levels, so the number of lines tells how many. */
        for (const char *at = contents; *at; at++)
            lines += *at == '\n';
        g_assert_cmpuint(level_set_count(set), ==, (lines + 11) / 23);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/encodings-and-line-ends", test_encodings_and_line_ends);
    g_test_add_func("/harmless-differences", test_harmless_differences);
    g_test_add_func("/texts", test_texts);
    g_test_add_func("/repairs", test_repairs);
    g_test_add_func("/short-first-level", test_a_short_first_level_keeps_its_name);
    g_test_add_func("/no-border", test_a_board_without_a_border);
    g_test_add_func("/levels-after-control-z", test_levels_after_control_z);
    g_test_add_func("/last-level-cut-short", test_last_level_cut_short);
    g_test_add_func("/refusals", test_refusals);
    g_test_add_func("/no-ordinary-file", test_what_is_no_ordinary_file);
    g_test_add_func("/kye/reader/endless-line", test_an_endless_line_is_refused);
    g_test_add_func("/a-folder-is-a-set", test_a_folder_is_a_set);
    g_test_add_func("/real-files", test_real_files);
    return g_test_run();
}
