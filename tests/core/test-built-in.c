/* Every level that ships is clean, has its texts, and is won by its stored moves. */
#include "support.h"

/* A line of a .wins file is a level's number, a seed and the moves. */
static guint play_stored_win(const LevelSet *set, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    Setup setup = {set, g_ascii_strtoull(words[0], NULL, 10) - 1,
                   g_ascii_strtoull(words[1], NULL, 10)};
    g_autoptr(Play) play = play_new(&setup);

    g_test_message("level %s, seed %s", words[0], words[1]);
    g_assert_cmpint(play_run(play, words[2]), ==, OUTCOME_WON);
    return setup.level;
}

static void test_set(gconstpointer name)
{
    g_autoptr(LevelSet) set = load_built_in(name);
    g_autofree char *path =
        g_strdup_printf("data/levels/%.*s.wins", (int)strcspn(name, "."), (const char *)name);
    g_autofree char *wins = read_source_file(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(wins), "\n", -1);
    g_autofree gboolean *won = g_new0(gboolean, level_set_count(set));

    for (char **line = lines; *line; line++)
        won[play_stored_win(set, *line)] = TRUE;
    for (guint i = 0; i < level_set_count(set); i++) {
        g_assert_true(won[i]);
        for (int field = 0; field < FIELD_COUNT; field++)
            g_assert_cmpstr(level_set_get(set, i)->fields[field], !=, "");
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autofree char *path = g_strconcat("/", set->file, NULL);

            g_test_add_data_func(path, set->file, test_set);
        }
    }
    return g_test_run();
}
