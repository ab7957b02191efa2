/*
 * What players stored for our levels is still theirs. tests/data/records-1 was written by the first
 * release: every level won, and for each that has changed since, its best win and a saved place.
 */
#include "core/files/built-in-levels.h"
#include "core/files/locations.h"
#include "core/records/statistics.h"
#include "core/records/stored-wins.h"
#include "fixture.h"

#define NOTICE "earlier edition"

static const char *const released_sets[] = {
    "kye/first-steps.kye", "kye/playground.kye", "kye/head-scratchers.kye", "kye/clockwork.kye",
    "bombz/short-fuses",   "maze/night-rounds",  "quest/story.quest",       NULL,
};

static void copy_tree(const char *from, const char *to)
{
    g_autoptr(GDir) folder = g_dir_open(from, 0, NULL);

    if (!folder) {
        g_autoptr(GFile) source = g_file_new_for_path(from);
        g_autoptr(GFile) target = g_file_new_for_path(to);

        g_assert_true(
            g_file_copy(source, target, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
        return;
    }
    g_mkdir_with_parents(to, 0700);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);

        copy_tree(source, target);
    }
}

static void install_records(void)
{
    g_autofree char *folder = locate_user_data(NULL);

    copy_tree(SOURCE_FOLDER "/tests/data/records-1", folder);
}

static Window *open_built_in(const char *name)
{
    g_autoptr(GFile) file = built_in_file(name);

    return open_window(file);
}

static const BuiltInLevel *ours(const LevelSet *set, guint index)
{
    return built_in_level_find(set->game, level_set_get(set, index));
}

static void assert_board(Window *window, const Level *level)
{
    const Setup *setup = play_setup(shown_play(window));

    g_assert_true(
        level_same_board(level_set_get(setup->set, kb_session_get_index(window->session)), level));
    g_assert_cmpint(notice_has(window, NOTICE), ==, level != kb_session_get_level(window->session));
}

static void assert_former_board(Window *window)
{
    const BuiltInLevel *level =
        ours(kb_session_get_set(window->session), kb_session_get_index(window->session));

    g_assert_cmpuint(level->former->len, >, 0);
    assert_board(window, level->former->pdata[level->former->len - 1]);
}

static void assert_latest_board(Window *window)
{
    assert_board(window, kb_session_get_level(window->session));
}

/* This fails if a released board is changed and its former edition is not kept. */
static void test_every_win_still_counts(void)
{
    install_records();
    for (const char *const *name = released_sets; *name; name++) {
        Window *window = open_built_in(*name);
        const LevelSet *set = kb_session_get_set(window->session);
        Progress *progress = kb_records_get_progress(kb_session_get_records(window->session));

        for (guint i = 0; i < level_set_count_starts(set); i++) {
            if (progress_standing(progress, set, i) != STANDING_WON)
                g_test_fail_printf("%s, level %u", *name, i + 1);
        }
    }
}

static void check_records_of(Window *window, guint index)
{
    KbSession *session = window->session;
    g_autoptr(GArray) stats = kb_records_load_statistics(kb_session_get_records(session),
                                                         kb_session_get_set(session), NULL);

    g_assert_cmpuint(g_array_index(stats, LevelStats, index).wins, ==, 1);
    if (play_game(shown_play(window))->story) {
        act(window, "restart-level");
        answer(window, "story again", KB_ANSWER_ACCEPT);
    } else {
        kb_session_show_level(session, index);
    }
    settle();
    assert_latest_board(window);

    act(window, "watch-best-win");
    assert_mode(window, KB_MODE_WATCHING);
    assert_former_board(window);
    act(window, "stop-watching");
    assert_latest_board(window);

    act(window, "restore-place");
    answer(window, "saved place", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_PLAYING);
    assert_former_board(window);
    g_assert_true(play_has_moved(shown_play(window)));
}

static void test_replays_and_saved_places_play(void)
{
    guint changed = 0;

    install_records();
    for (const char *const *name = released_sets; *name; name++) {
        Window *window = open_built_in(*name);
        const LevelSet *set = kb_session_get_set(window->session);

        for (guint i = 0; i < level_set_count_starts(set); i++) {
            if (ours(set, i)->former->len > 0) {
                check_records_of(window, i);
                changed++;
            }
        }
    }
    g_assert_cmpuint(changed, >, 0);
}

static Window *resume_clockwork(void)
{
    install_records();

    Window *window = open_built_in("kye/clockwork.kye");

    assert_former_board(window);
    g_assert_true(play_has_moved(shown_play(window)));
    return window;
}

static void test_a_bookmark_lasts_until_the_level_is_restarted(void)
{
    Window *window = resume_clockwork();
    guint index = kb_session_get_index(window->session);

    tap(window, LEFT);
    restart_app();
    window = open_built_in("kye/clockwork.kye");
    assert_former_board(window);
    act(window, "restart-level");
    assert_latest_board(window);
    restart_app();
    window = open_built_in("kye/clockwork.kye");
    assert_latest_board(window);
    g_assert_cmpuint(kb_session_get_index(window->session), ==, index);
}

static void test_a_former_board_leads_on_to_the_latest(void)
{
    Window *window = resume_clockwork();
    KbSession *session = window->session;
    guint index = kb_session_get_index(session);
    g_autoptr(Play) best = load_replay(REPLAY_BEST, kb_session_get_set(session), index);
    g_autoptr(Play) next =
        kb_sequence_for(play_game(best))->follow(best, kb_session_get_order(session));

    g_assert_true(play_setup(next)->set == kb_session_get_set(session));
    g_assert_cmpuint(play_setup(next)->level, ==, index + 1);
}

static void test_a_slow_new_win_is_kept_and_costs_no_award(void)
{
    Window *window = resume_clockwork();
    KbRecords *records = kb_session_get_records(window->session);
    const LevelSet *set = kb_session_get_set(window->session);
    guint index = kb_session_get_index(window->session);
    g_autoptr(Play) stored = stored_win_for(set, index);
    g_autoptr(Play) slow = play_new(play_setup(stored));

    g_assert_cmpuint(kb_records_get_awards(records, set, index), ==, awards_on_offer(set, index));
    while (play_position(slow) < level_par(set, index))
        play_step(slow, INPUT_STAY);
    g_assert_cmpint(play_run(slow, play_inputs(stored)), ==, OUTCOME_WON);
    kb_records_keep_win(records, slow);
    settle();

    g_autoptr(Play) best = load_replay(REPLAY_BEST, set, index);

    g_assert_cmpstr(play_inputs(best), ==, play_inputs(slow));
    g_assert_cmpuint(kb_records_get_awards(records, set, index), ==, awards_on_offer(set, index));
}

static void test_a_place_in_the_story_goes_on_in_its_edition(void)
{
    install_records();

    Window *window = open_built_in("quest/story.quest");
    g_autoptr(Play) best = load_replay(REPLAY_BEST, kb_session_get_set(window->session), 0);
    g_autoptr(Play) place = play_copy(shown_play(window));

    assert_former_board(window);
    g_assert_true(notice_has(window, "Restart Game"));
    g_assert_cmpuint(kb_session_get_index(window->session), >, 0);
    g_assert_cmpint(play_run(place, play_inputs(best) + play_position(place)), ==, OUTCOME_WON);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/every-win-still-counts", test_every_win_still_counts);
    add_test("/replays-and-saved-places-play", test_replays_and_saved_places_play);
    add_test("/a-bookmark-lasts-until-the-level-is-restarted",
             test_a_bookmark_lasts_until_the_level_is_restarted);
    add_test("/a-place-in-the-story-goes-on-in-its-edition",
             test_a_place_in_the_story_goes_on_in_its_edition);
    add_test("/a-former-board-leads-on-to-the-latest", test_a_former_board_leads_on_to_the_latest);
    add_test("/a-slow-new-win-is-kept-and-costs-no-award",
             test_a_slow_new_win_is_kept_and_costs_no_award);
    return g_test_run();
}
