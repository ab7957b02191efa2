#include "games/bombz/bombz.h"
#include "games/bombz/format.h"
#include "games/bombz/things.h"
#include "games/kye/kye.h"
#include "support.h"

#define ROW "X..................X"
#define WALLED                                                                                     \
    "XXXXXXXXXXXXXXXXXXXX/XS                 X/X  D  O            B/" ROW "/" ROW "/" ROW "/" ROW  \
    "/" ROW "/" ROW "/" ROW "/" ROW "/" ROW "/" ROW "/X.........0........X/BBBBBBBBBBBBBBBBBBBB"
#define SPARSE "//   S D O/////    0"
#define NOTES "90\nQ]RTY@U3\nTHE TITLE\nA hint.\n"

/* Such as "16 18!", for a warning at line 16 and an error at line 18. */
static char *list_lines(const Problems *problems)
{
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);

        g_test_message("%u: %s", problem->line, problem->text);
        g_string_append_printf(lines, "%s%u%s", i ? " " : "", problem->line,
                               problem->severity == SEVERITY_ERROR ? "!" : "");
    }
    return g_string_free(lines, FALSE);
}

static char *save(const LevelSet *set)
{
    g_autoptr(GBytes) bytes = level_set_to_bytes(set);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Whatever its faults, a file that opens is saved as it was. */
static LevelSet *read_expecting(const char *text, const char *problem_lines)
{
    g_autoptr(Problems) problems = problems_new();
    LevelSet *set = parse_text(text, problems);
    g_autofree char *lines = list_lines(problems);
    g_autofree char *saved = set ? save(set) : g_strdup(text);

    g_assert_cmpstr(lines, ==, problem_lines);
    g_assert_cmpstr(saved, ==, text);
    g_assert_true(!set || set->game == &bombz_game);
    return set;
}

static void test_notes(void)
{
    static const struct {
        const char *notes, *problem_lines;
        int seconds;
        const char *title, *hint;
    } cases[] = {
        {NOTES, "", 90, "The Title", "A hint."},
        {" 090 \nsecret\nIT'S a 2ND-RATE (ÉTÉ) day", "", 90, "It's a 2nd-rate (Été) day", ""},
        {"90\n\n\nOnly a hint\n\n\n", "", 90, "", "Only a hint"},
        {"90\nPASSWORD\n\n", "", 90, "", ""},
        {"90\nPASSWORD\nA\tB\x01\n", "", 90, "A B", ""},
        {"90\nPASSWORD\nX X X X X X X X X X.\n" ROW "\n", "", 90, "X X X X X X X X X X.", ROW},
        {"90\n12345678\n1984\n0\n", "", 90, "1984", "0"},
        {"0\nPASSWORD\nT\n", "16", 120, "T", ""},
        {"-5\nPASSWORD\nT\n", "16", 120, "T", ""},
        {"2:30\nPASSWORD\nT\n", "16", 120, "T", ""},
        {"a minute\nPASSWORD\nT\n", "16", 120, "T", ""},
        {"99999999999999999999999\nPASSWORD\nT\n", "16", 5999, "T", ""},
        {"PASSWORD\nT\nH\n", "16", 120, "T", "H"},
        {"\nPASSWORD\nT\n", "16", 120, "T", ""},
        {"90\nMy Level\n", "17", 90, "My Level", ""},
        {"My Level\nH\n", "16 16", 120, "My Level", "H"},
        {"90\nPASSWORD\n", "17", 90, "", ""},
        {NOTES "\nSent from my telephone\n", "21", 90, "The Title", "A hint."},
    };

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(LevelSet) clean = bombz_set(i % 2 ? SPARSE : WALLED);
        g_autofree char *text = bombz_level_text(i % 2 ? SPARSE : WALLED, cases[i / 2].notes);

        g_test_message("%s", text);

        g_autoptr(LevelSet) set = read_expecting(text, cases[i / 2].problem_lines);
        const Level *level = level_set_get(set, 0);

        g_assert_true(grid_equal(level->layers[0], level_set_get(clean, 0)->layers[0]));
        g_assert_cmpint(bombz_time_limit(level), ==, cases[i / 2].seconds);
        g_assert_cmpstr(level_name(level), ==, cases[i / 2].title);
        g_assert_cmpstr(level->fields[FIELD_HINT], ==, cases[i / 2].hint);
    }
}

static char *substitute(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);

    g_assert_cmpstr(result, !=, text);
    return result;
}

static void test_damage(void)
{
    static const struct {
        const char *rows, *pattern, *replacement, *problem_lines;
        gboolean is_same;
    } cases[] = {
        {WALLED, "\n", "\r\n", "", TRUE},
        {WALLED, "\n", "\r", "", TRUE},
        {SPARSE, "\n", "\r\r\n", "", TRUE},
        {SPARSE, " +\n", "\n", "", TRUE},
        {SPARSE, "\n", "      \n", "", TRUE},
        {SPARSE, "^", "\xef\xbb\xbf", "", TRUE},
        {SPARSE, "^", "\n\n\n", "", TRUE},
        {SPARSE, "^", "Here is my level:\n\n", "1", TRUE},
        {SPARSE, "\\z",
         "\n\n\x1a"
         "junk",
         "", TRUE},
        {SPARSE, "  ", "\xc2\xa0 ", "", TRUE},
        {"/////S/////////0", "(?s)^(.*\n0) +", "\n\\1", "", TRUE}, /* a last row like a time */
        {WALLED, "^", "\n\n", "", TRUE},
        {WALLED, "^", "1\n", "1", TRUE},
        {WALLED, "\n90", "\n\n\n90", "", TRUE},
        {WALLED, "XS +X", "XS\t\t   X", "", TRUE},
        {WALLED, "XS +X", "XS\tX", "2!", FALSE},
        {WALLED, " B\n", " B <- the way out\n", "3", TRUE},
        {WALLED, "\n90", "\nXXX\n90", "16", TRUE},
        {WALLED, "B{20}\n", "", "14", FALSE},
        {WALLED, "(?s)X\\.{9}0.*", "", "13 13 13", FALSE},
        {WALLED, "D  O", "d  o", "3 3", FALSE},
        {WALLED, "XS", "X ", "2", FALSE},
        {WALLED, "\n", "\n\n", "1!", FALSE},
        {WALLED, "(?s)^(.*)A hint.\n", "\\1A hint.\n\\1", "20", TRUE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *clean_text = bombz_level_text(cases[i].rows, NOTES);
        g_autofree char *text = substitute(clean_text, cases[i].pattern, cases[i].replacement);

        g_test_message("%s", text);

        g_autoptr(LevelSet) clean = parse_text(clean_text, NULL);
        g_autoptr(LevelSet) set = read_expecting(text, cases[i].problem_lines);

        g_assert_cmpint(set && level_set_equal(set, clean), ==, cases[i].is_same);
    }
}

static void test_a_joined_file_lends_no_hint(void)
{
    g_autofree char *one = bombz_level_text(WALLED, "90\nPASSWORD\nT\n");
    g_autofree char *two = g_strconcat(one, one, NULL);
    g_autoptr(LevelSet) set = read_expecting(two, "19");

    g_assert_cmpstr(level_set_get(set, 0)->fields[FIELD_HINT], ==, "");
}

static char *save_edited(const char *text, int seconds, Field field, const char *words)
{
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autoptr(Level) level = level_copy(level_set_get(set, 0));

    property_set_number(level_property(level, 0), 0, seconds);
    level_write_field(level, field, words);
    grid_set(level->layers[0], 3, 2, 'B');
    level_set_replace(set, 0, level);
    return save(set);
}

static void test_an_edit_changes_only_its_own_lines(void)
{
    static const struct {
        const char *before;
        int seconds;
        Field field;
        const char *words, *after;
    } cases[] = {
        {NOTES, 90, FIELD_NAME, "The Title", NOTES},
        {NOTES, 45, FIELD_NAME, "Another", "45\nQ]RTY@U3\nAnother\nA hint.\n"},
        {NOTES, 90, FIELD_HINT, "", "90\nQ]RTY@U3\nTHE TITLE\n"},
        {NOTES "P.S.\n", 90, FIELD_HINT, "", "90\nQ]RTY@U3\nTHE TITLE\n\nP.S.\n"},
        {"090\r\nsecret\nAB", 90, FIELD_HINT, "New", "090\r\nsecret\nAB\nNew\n"},
        {"My Level\n", 120, FIELD_HINT, "", "120\nPASSWORD\nMy Level\n"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *before = bombz_level_text("//X  D  S  ?             ", cases[i].before);
        g_autofree char *after = bombz_level_text("//X  B  S  ?", cases[i].after);
        g_autofree char *saved =
            save_edited(before, cases[i].seconds, cases[i].field, cases[i].words);

        g_assert_cmpstr(saved, ==, after);
    }
}

static void test_any_level_reads_back(void)
{
    static const char *const texts[] = {
        "", "0", "X", "120", "Box", "X X X X X X X X X X.", "5  5  5  5  5  5  5  5"};
    g_autoptr(GRand) random = g_rand_new_with_seed(15);

    for (int round = 0; round < 500; round++) {
        g_autoptr(LevelSet) set = level_set_new(&bombz_game);
        g_autoptr(Level) level = level_new_blank(&bombz_game);
        int things = round % 5 ? round % 7 : 400;

        for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
            level->layers[0]->cells[square] =
                g_rand_int_range(random, 0, BOMBZ_SQUARES) < things
                    ? (guchar)BOMBZ_CHARACTERS[g_rand_int_range(random, 0, 7)]
                    : ' ';
        for (Field field = FIELD_NAME; field <= FIELD_HINT; field++)
            level_write_field(level, field,
                              texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))]);
        property_set_number(level_property(level, 0), 0, g_rand_int_range(random, 1, 1001));
        level_set_append(set, level);

        g_autofree char *text = save(set);
        g_autoptr(LevelSet) reread = parse_text(text, NULL);

        if (!reread || !level_set_equal(set, reread))
            g_error("this was misread:\n%s", text);
    }
}

static const Game *game_of(const char *text)
{
    g_autoptr(LevelSet) set = parse_text(text, NULL);

    return set ? set->game : NULL;
}

static void test_games_are_told_apart(void)
{
    g_autofree char *kye = kye_level_text("BOB", "K*/BBBBBBBB/ D D D/SSS/B/B/B/B/B/B/B/B/B/B/B");
    g_autofree char *borderless = substitute(kye, "5", " ");
    g_autofree char *two_borderless = g_strconcat("2\n", borderless, borderless, NULL);
    g_autofree char *cut_short = g_strndup(kye, 120);
    g_autofree char *bombz =
        bombz_level_text("S/K*/D", "5\n55555555\n555555555555555555555555555555\n");

    g_assert_true(game_of(kye) == &kye_game);
    g_assert_true(game_of(borderless) == &kye_game);
    g_assert_true(game_of(two_borderless) == &kye_game);
    g_assert_true(game_of(cut_short) == &kye_game);
    g_assert_true(game_of(bombz) == &bombz_game);
    g_assert_null(game_of("Dear Bob,\n...\nXOXO\n\n\n\n\n\n\n\n\n\n\n\n\nSue\n"));
    g_assert_null(game_of("10\n20\n30\n40\n50\n60\n70\n80\n90\n100\n0\n0\n0\n1\n2\n3\n4\n"));
}

static void test_real_files(void)
{
    g_autoptr(GPtrArray) files = list_real_level_files("bombz");

    if (!files)
        return;

    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GFile) folder = g_file_get_parent(files->pdata[0]);
    g_autoptr(LevelSet) all = level_set_load(folder, "real", problems);

    g_assert_cmpuint(problems_count(problems), ==, 0);
    g_assert_cmpuint(level_set_count(all), ==, files->len);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, level_set_get(all, i)->file_name);
        g_autofree char *text = file_contents(file);
        g_autoptr(LevelSet) single = read_expecting(text, "");
        g_autoptr(GBytes) saved = level_to_bytes(all, i);

        g_assert_true(g_bytes_equal(saved, text_bytes(single->text)));
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/notes", test_notes);
    g_test_add_func("/damage", test_damage);
    g_test_add_func("/a-joined-file-lends-no-hint", test_a_joined_file_lends_no_hint);
    g_test_add_func("/an-edit-changes-only-its-own-lines", test_an_edit_changes_only_its_own_lines);
    g_test_add_func("/any-level-reads-back", test_any_level_reads_back);
    g_test_add_func("/games-are-told-apart", test_games_are_told_apart);
    g_test_add_func("/real-files", test_real_files);
    return g_test_run();
}
