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

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autofree char *path = g_strconcat("/", set->file, NULL);

            g_test_add_data_func(path, set, test_set);
        }
    }
    return g_test_run();
}
