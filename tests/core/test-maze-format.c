/* Map files as people type them, and the faults that a map can have. */
#include "core/model/game-editing.h"
#include "core/model/game-level-command.h"
#include "games/maze/maze.h"
#include "maze-support.h"

#define TUNNEL "|        .C....o.......%%    "
#define ROWS ".........5/./" TUNNEL
#define DOTS "............................"
#define NOTES "A title\nA hint.\n"

static char *save(const LevelSet *set)
{
    g_autoptr(GBytes) bytes = level_set_to_bytes(set);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The lines are such as "4 7!", for a warning and an error. What opens is saved as it was. */
static LevelSet *read_expecting(const char *text, const char *problem_lines)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GString) lines = g_string_new(NULL);
    LevelSet *set = parse_text(text, problems);
    g_autofree char *saved = set ? save(set) : g_strdup(text);

    for (guint i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);

        g_test_message("%u: %s", problem->line, problem->text);
        g_string_append_printf(lines, "%s%u%s", i ? " " : "", problem->line,
                               problem->severity == SEVERITY_ERROR ? "!" : "");
    }
    g_assert_cmpstr(lines->str, ==, problem_lines);
    g_assert_cmpstr(saved, ==, text);
    g_assert_true(!set || set->game == &maze_game);
    return set;
}

static char *file_with(const char *notes)
{
    g_autofree char *board = maze_board_text(ROWS);

    return g_strconcat(board, notes, NULL);
}

static char *substitute(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);

    g_assert_cmpstr(result, !=, text);
    return result;
}

static void test_notes(void)
{
    static const char *const cases[][4] = {
        {"", "", "", ""},
        {"Alone", "", "Alone", ""},
        {NOTES "\n\n", "", "A title", "A hint."},
        {"\n" NOTES, "", "A title", "A hint."},
        {"\nOnly a hint\n", "", "", "Only a hint"},
        {"5678\n...\n", "", "5678", "..."},
        {DOTS "\n", "", DOTS, ""},
        {DOTS "\n" DOTS "\n", "", DOTS, DOTS},
        {DOTS "\nA hint.\n", "", DOTS, "A hint."},
        {"\n" DOTS "\n", "", "", DOTS},
        {"100%s <b>\nA\tB\n", "", "100%s <b>", "A B"},
        {NOTES "P.S.\n", "34", "A title", "A hint."},
    };
    g_autoptr(LevelSet) clean = maze_set(ROWS);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = file_with(cases[i][0]);
        g_autoptr(LevelSet) set = read_expecting(text, cases[i][1]);
        const Level *level = level_set_get(set, 0);

        g_assert_true(grid_equal(level->layers[0], level_set_get(clean, 0)->layers[0]));
        g_assert_cmpstr(level_name(level), ==, cases[i][2]);
        g_assert_cmpstr(level->fields[FIELD_HINT], ==, cases[i][3]);
    }
}

static void test_damage(void)
{
    static const struct {
        const char *pattern, *replacement, *problem_lines;
        gboolean is_same;
    } cases[] = {
        {"\n", "\r\n", "", TRUE},
        {"\n", "\r", "", TRUE},
        {"\n", "\r\r\n", "", TRUE},
        {"\n\\z", "", "", TRUE},
        {" +\n", "\n", "", TRUE},
        {"\n", "   \n", "", TRUE},
        {"  ", "\xc2\xa0 ", "", TRUE},
        {"\n {8}", "\n\t", "", TRUE},
        {"^", "\xef\xbb\xbf", "", TRUE},
        {"^", "\n\n", "", TRUE},
        {"\\z", "\032junk", "", TRUE},
        {"^", "My maze:\n", "1", TRUE},
        {"%% {4}\n", "%%     <- tunnel\n", "4", TRUE},
        {"\n {8}", "\n\t\t", "4!", FALSE},
        {"%{28}\nA", "A", "30 30", FALSE}, /* and so the edge is open */
        {"\n", "\n\n", "1!", FALSE},
        {"(?s)^(.*)\\z", "\\1\\1", "34", TRUE},
    };
    g_autofree char *clean_text = file_with(NOTES);
    g_autoptr(LevelSet) clean = read_expecting(clean_text, "");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = substitute(clean_text, cases[i].pattern, cases[i].replacement);

        g_test_message("case %zu", i);

        g_autoptr(LevelSet) set = read_expecting(text, cases[i].problem_lines);

        g_assert_cmpint(set && level_set_equal(set, clean), ==, cases[i].is_same);
    }
}

static void test_trimmed_rows_keep_their_tunnels(void)
{
    g_autofree char *whole = file_with("");
    g_autofree char *text = substitute(whole, " +\n", "\n");
    g_autoptr(LevelSet) set = read_expecting(text, "");
    Setup setup = setup_for(set, 0, 1);
    MazeState state;

    maze_start(&state, &setup);
    tap(&state, '4', 3 * SECOND);
    ASSERT_AT(state.player.at, 24, 3);
}

static void test_any_map_reads_back(void)
{
    static const char *const texts[] = {"", "C", "...", "Coco", "5 - 8", "%%%%%%%%"};
    g_autoptr(GRand) random = g_rand_new_with_seed(31);

    for (int round = 0; round < 300; round++) {
        g_autoptr(LevelSet) set = level_set_new(&maze_game);
        g_autoptr(Level) level = level_new_blank(&maze_game);
        int things = round % 3 ? round % 7 : 600;

        for (int square = 0; square < MAZE_SQUARES; square++)
            level->layers[0]->cells[square] =
                g_rand_int_range(random, 0, MAZE_SQUARES) < things
                    ? (guchar)MAZE_CHARACTERS[g_rand_int_range(random, 0, 9)]
                    : ' ';
        for (Field field = FIELD_NAME; field <= FIELD_HINT; field++)
            level_write_field(level, field,
                              texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))]);
        level_set_append(set, level);

        g_autofree char *text = save(set);
        g_autoptr(LevelSet) reread = parse_text(text, NULL);

        if (!reread || !level_set_equal(set, reread))
            g_error("this was misread:\n%s", text);
    }
}

static void test_an_edit_changes_only_its_own_lines(void)
{
    g_autofree char *whole = file_with(NOTES);
    g_autofree char *before = substitute(whole, " *\n", "\r\n");
    g_autofree char *after = replace(before, "%.........5", "%o........5");
    g_autoptr(LevelSet) set = parse_text(before, NULL);
    g_autoptr(Level) level = level_copy(level_set_get(set, 0));

    grid_set(level->layers[0], 1, 1, MAZE_PILL);
    level_set_replace(set, 0, level);

    g_autofree char *saved = save(set);

    g_assert_cmpstr(saved, ==, after);
}

static void test_faults_are_marked_where_they_are(void)
{
    static const struct {
        const char *rows, *words;
        Point square;
    } cases[] = {
        {"| C.", "tunnel meets a wall", {0, 1}},
        {"C.%.", "dot is out of reach", {4, 1}},
        {"C.-o", "pill is out of reach", {4, 1}},
        {"C.%7", "ghost 3 can't get out", {4, 1}},
        {" ..", "no start", {2, 1}},
        {"C.C", "later start", {1, 1}},
        {"C.55", "later home", {3, 1}},
        {"C ", "no dots", {1, 1}},
        {"C.?", "unknown character", {3, 1}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = maze_board_text(cases[i].rows);
        g_autoptr(LevelSet) set = read_expecting(text, "2");
        g_autoptr(Problems) faults = problems_new();

        maze_game.editing->find_faults(level_set_get(set, 0), faults);
        g_assert_cmpuint(problems_count(faults), ==, 1);
        g_assert_nonnull(strstr(problems_get(faults, 0)->text, cases[i].words));
        g_assert_true(area_contains(problems_get(faults, 0)->squares, cases[i].square));
    }
}

static void test_dots_fill_only_the_corridors(void)
{
    g_autoptr(LevelSet) before = maze_set("C o - 5% / /|   %%%%%%%%%%%%%%%%%%%%%%%  ");
    g_autoptr(LevelSet) after = maze_set("C.o.- 5% /./| ..%%%%%%%%%%%%%%%%%%%%%%%. ");
    g_autoptr(Level) level = level_copy(level_set_get(before, 0));

    maze_game.level_command->run(level);
    g_assert_true(grid_equal(level->layers[0], level_set_get(after, 0)->layers[0]));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/notes", test_notes);
    g_test_add_func("/damage", test_damage);
    g_test_add_func("/trimmed-rows-keep-their-tunnels", test_trimmed_rows_keep_their_tunnels);
    g_test_add_func("/any-map-reads-back", test_any_map_reads_back);
    g_test_add_func("/an-edit-changes-only-its-own-lines", test_an_edit_changes_only_its_own_lines);
    g_test_add_func("/faults-are-marked-where-they-are", test_faults_are_marked_where_they_are);
    g_test_add_func("/dots-fill-only-the-corridors", test_dots_fill_only_the_corridors);
    return g_test_run();
}
