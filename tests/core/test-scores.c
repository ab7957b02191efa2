/* The high-score tables, and their file. */
#include "core/files/versioned-keyfile.h"
#include "core/model/game-arcade.h"
#include "core/records/scores.h"
#include "maze-support.h"

/* A game that is lost with this score. */
static Play *lose_with(int score, MazeRuleSet rules)
{
    g_autoptr(LevelSet) set = maze_set("5C.");
    Setup setup = setup_for(set, 0, 1);

    setup.options[MAZE_OPTION_RULES] = rules;
    setup.carried[MAZE_CARRIED_SCORE] = score;
    setup.carried[MAZE_CARRIED_LIVES] = 1;
    setup.carried[MAZE_CARRIED_SCREEN] = 2;

    Play *play = play_new(&setup);

    while (play_outcome(play) == OUTCOME_PLAYING)
        play_step(play, '4');
    return play;
}

static int add(const char *name, int score, MazeRuleSet rules)
{
    g_autoptr(Play) play = lose_with(score, rules);

    return scores_add(scratch_folder(), play, name, NULL);
}

static void assert_table(MazeRuleSet rules, const char *expected)
{
    g_autoptr(Play) play = lose_with(0, rules);
    g_autoptr(GArray) scores = scores_load(scratch_folder(), play_setup(play), NULL);
    g_autoptr(GString) table = g_string_new(NULL);

    for (guint i = 0; i < scores->len; i++) {
        const Score *score = &g_array_index(scores, Score, i);

        g_string_append_printf(table, "%s %d %d; ", score->name, score->score, score->screen);
    }
    g_assert_cmpstr(table->str, ==, expected);
}

static void test_version_1_opens(void)
{
    g_autofree char *sample = read_source_file("tests/data/scores-1");

    g_object_unref(scratch_file("scores", sample));
    assert_table(MAZE_PACKMAN, "Zoë 12340 4; Player 20 1; ");
    assert_table(MAZE_PACCY, "100% <b> 990 1; ");
}

static void test_each_rule_set_has_a_table(void)
{
    g_assert_cmpint(add("A", 100, MAZE_PACKMAN), ==, 0);
    g_assert_cmpint(add("B", 50, MAZE_PACCY), ==, 0);
    g_assert_cmpint(add("C", 100, MAZE_PACKMAN), ==, 1);
    g_assert_cmpint(add(" [D]\n=; ", 300, MAZE_PACKMAN), ==, 0);
    assert_table(MAZE_PACKMAN, "[D] =; 300 2; A 100 2; C 100 2; ");
    assert_table(MAZE_PACCY, "B 50 2; ");
}

static void test_ten_are_kept(void)
{
    g_assert_cmpint(add("Nobody", 0, MAZE_PACKMAN), ==, -1);
    for (int score = 1; score <= 11; score++)
        g_assert_cmpint(add("A", score, MAZE_PACKMAN), ==, 0);
    g_assert_cmpint(add("B", 2, MAZE_PACKMAN), ==, -1);
    g_assert_cmpint(add("B", 3, MAZE_PACKMAN), ==, 9);
}

static void test_help_on_any_screen_bars_the_whole_game(void)
{
    g_autoptr(LevelSet) set = maze_set("5   C.");
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) first = play_new(&setup);

    play_mark_helped(first);
    while (play_outcome(first) == OUTCOME_PLAYING)
        play_step(first, '6');

    g_autoptr(Play) second = play_carry_on(first, 1);

    while (play_outcome(second) == OUTCOME_PLAYING)
        play_step(second, '4');

    g_autoptr(Play) new_game = play_carry_on(second, 1);

    g_assert_cmpint(set->game->arcade->score(play_state(second)), >, 0);
    g_assert_cmpint(scores_add(scratch_folder(), second, "A", NULL), ==, -1);
    g_assert_false(play_is_helped(new_game));
}

static void assert_kept(const char *contents, KeyFileError code, const char *kept_as)
{
    g_autoptr(GFile) file = scratch_file("scores", contents);
    g_autoptr(GFile) kept = scratch_file(kept_as, NULL);
    g_autoptr(Play) play = lose_with(10, MAZE_PACKMAN);
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(scores_add(scratch_folder(), play, "A", &error), ==, -1);
    g_assert_error(error, KEYFILE_ERROR, (int)code);

    g_autofree char *after = file_contents(kept);

    g_assert_cmpstr(after, ==, contents);
}

static void test_a_file_that_cannot_be_read_is_kept(void)
{
    assert_kept("kyebox-scores 2\nwho knows", KEYFILE_ERROR_TOO_NEW, "scores");
    assert_kept("kyebox-scores 1\n[maze", KEYFILE_ERROR_DAMAGED, "scores.damaged-1");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/version-1-opens", test_version_1_opens);
    g_test_add_func("/each-rule-set-has-a-table", test_each_rule_set_has_a_table);
    g_test_add_func("/ten-are-kept", test_ten_are_kept);
    g_test_add_func("/help-on-any-screen-bars-the-whole-game",
                    test_help_on_any_screen_bars_the_whole_game);
    g_test_add_func("/a-file-that-cannot-be-read-is-kept", test_a_file_that_cannot_be_read_is_kept);
    return g_test_run();
}
