#include "core/files/replay.h"
#include "core/records/progress.h"
#include "core/records/stored-wins.h"
#include "support.h"

enum {
    WON = 1 << AWARD_WON,
    UNSHOWN = 1 << AWARD_UNSHOWN,
    UNDER_PAR = 1 << AWARD_UNDER_PAR,
};

/* The first level's stored win, as the player's own, after standing still for so long. */
static Play *win_after(const LevelSet *set, guint ticks)
{
    g_autoptr(Play) stored = stored_win_for(set, 0);
    Play *play = play_new(play_setup(stored));

    while (ticks-- > 0)
        play_step(play, INPUT_STAY);
    g_assert_cmpint(play_run(play, play_inputs(stored)), ==, OUTCOME_WON);
    return play;
}

static void test_what_a_win_earns(void)
{
    g_autoptr(LevelSet) set = load_built_in("kye/first-steps.kye");
    g_autoptr(Play) quick = win_after(set, 0);
    guint spare = level_par(set, 0) - play_length(quick);
    g_autoptr(Play) just_under = win_after(set, spare - 1);
    g_autoptr(Play) on_par = win_after(set, spare);

    g_assert_cmpuint(awards_of_play(just_under), ==, WON | UNSHOWN | UNDER_PAR);
    g_assert_cmpuint(awards_of_play(on_par), ==, WON | UNSHOWN);
    play_mark_helped(quick);
    g_assert_cmpuint(awards_of_play(quick), ==, WON | UNSHOWN | UNDER_PAR);
    play_mark_shown(quick);
    g_assert_cmpuint(awards_of_play(quick), ==, WON);
    play_seek(quick, 1);
    g_assert_cmpuint(awards_of_play(quick), ==, 0);
}

static void check_par(const Game *game, const BuiltInSet *built_in)
{
    g_autoptr(LevelSet) set = load_built_in(built_in->file);

    for (guint i = 0; i < level_set_count_starts(set); i++) {
        guint par = level_par(set, i);

        g_assert_cmpint(par > 0, ==, !game->story && !game->arcade);
        g_assert_cmpint(par > 0, ==, awards_have(awards_on_offer(set, i), AWARD_UNDER_PAR));
        if (par) {
            g_autoptr(Play) win = stored_win_for(set, i);

            g_test_message("%s %u: %u s, par %u s", built_in->file, i + 1,
                           play_length(win) / game->ticks_per_second, par / game->ticks_per_second);
            g_assert_cmpuint(par, >, play_length(win) * 5 / 4 + game->ticks_per_second);
            g_assert_cmpuint(awards_of_play(win), ==, WON);
        }
    }
}

static void test_par_leaves_room_and_needs_a_stored_win(void)
{
    g_autoptr(LevelSet) own = kye_set("K*");

    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *built_in = (*game)->built_in_sets; built_in->file; built_in++)
            check_par(*game, built_in);
    }
    g_assert_cmpuint(awards_on_offer(own, 0), ==, WON | UNSHOWN);
    g_assert_cmpuint(awards_for_time(own, 0, 1), ==, WON | UNSHOWN);
}

static gboolean sample_is_shown(const char *path)
{
    g_autofree char *sample = read_source_file(path);
    g_autoptr(GFile) file = scratch_file("sample.replay", sample);
    g_autoptr(Replay) replay = replay_load(file, NULL);

    g_assert_true(replay->is_helped);
    return replay->is_shown;
}

static void test_a_replay_says_what_its_help_was(void)
{
    g_autoptr(LevelSet) set = load_built_in("kye/first-steps.kye");
    g_autoptr(Play) play = win_after(set, 0);
    void (*const marks[])(Play * play) = {play_mark_helped, play_mark_shown};

    g_assert_true(sample_is_shown("tests/data/replay-1"));
    g_assert_false(sample_is_shown("tests/data/replay-1-shown"));
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        marks[i](play);

        g_autoptr(Replay) written = replay_from_play(play);
        g_autoptr(GBytes) bytes = replay_to_bytes(written);
        g_autoptr(GKeyFile) keys = keyfile_parse(&replay_format, bytes, NULL);
        g_autoptr(Replay) read = replay_from_keys(keys, NULL);
        g_autoptr(Play) again = replay_play(read, set, 0, NULL);

        g_assert_true(play_is_helped(again));
        g_assert_cmpint(play_is_shown(again), ==, play_is_shown(play));
    }
}

static void test_writers_keep_each_other_s_awards(void)
{
    g_autofree char *sample = read_source_file("tests/data/progress-1-marks");
    g_autoptr(GFile) file = scratch_file("progress", sample);
    g_autoptr(LevelSet) set = kye_set("K*");
    g_autoptr(Progress) unread = progress_new(scratch_folder());
    g_autoptr(Progress) later = progress_new(scratch_folder());

    g_assert_true(progress_add_awards(unread, set, 0, WON | UNDER_PAR));
    g_assert_false(progress_add_awards(unread, set, 0, WON));
    g_assert_true(progress_save(unread, NULL));
    g_assert_true(progress_reload(later, NULL));
    g_assert_cmpuint(progress_awards(later, set, 0), ==, WON | UNSHOWN | UNDER_PAR);
    g_assert_cmpint(progress_standing(later, set, 0), ==, STANDING_WON);

    g_autofree char *after = file_contents(file);

    g_assert_nonnull(strstr(after, "from-a-later-version;"));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/earning", test_what_a_win_earns);
    g_test_add_func("/par", test_par_leaves_room_and_needs_a_stored_win);
    g_test_add_func("/replays", test_a_replay_says_what_its_help_was);
    g_test_add_func("/stored", test_writers_keep_each_other_s_awards);
    return g_test_run();
}
