/* Every level that ships is clean, has its texts, and is won by its stored moves. */
#include "core/records/stored-wins.h"
#include "support.h"

static void test_set(gconstpointer data)
{
    const BuiltInSet *built_in = data;
    g_autoptr(LevelSet) set = load_built_in(built_in->file);
    g_autoptr(GPtrArray) wins = stored_wins_of(built_in, set);
    g_autofree gboolean *won = g_new0(gboolean, level_set_count(set));

    for (guint i = 0; i < wins->len; i++) {
        const Setup *setup = play_setup(wins->pdata[i]);

        g_test_message("level %u, seed %u", setup->level + 1, setup->seed);
        g_assert_true(play_counts_as_won(wins->pdata[i]));
        won[setup->level] = TRUE;
    }
    for (guint i = 0; i < level_set_count(set); i++) {
        g_assert_true(won[i] || i >= level_set_count_starts(set));
        for (int field = 0; field < set->game->format->field_count; field++)
            g_assert_cmpstr(level_set_get(set, i)->fields[field], !=, "");
    }
}

static gpointer find_first_win(gpointer game)
{
    g_autoptr(LevelSet) set = load_built_in(((const Game *)game)->built_in_sets[0].file);

    return stored_win_for(set, 0);
}

/* The front door asks for them all at once, before any has been read. */
static void test_wins_are_found_from_several_threads(void)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();

    for (int round = 0; round < 3; round++) {
        for (const Game *const *game = all_games; *game; game++)
            g_ptr_array_add(threads, g_thread_new(NULL, find_first_win, (gpointer)*game));
    }
    for (guint i = 0; i < threads->len; i++) {
        g_autoptr(Play) win = g_thread_join(threads->pdata[i]);

        g_assert_true(win && play_counts_as_won(win));
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/threads", test_wins_are_found_from_several_threads);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autofree char *path = g_strconcat("/", set->file, NULL);

            g_test_add_data_func(path, set, test_set);
        }
    }
    return g_test_run();
}
