/* What a win earns and is told, and where it leads. */
#include "core/files/locations.h"
#include "core/records/stored-wins.h"
#include "fixture.h"

enum {
    WON = 1 << AWARD_WON,
    UNSHOWN = 1 << AWARD_UNSHOWN,
    UNDER_PAR = 1 << AWARD_UNDER_PAR,
};

static Awards awards_of(Window *window, guint level)
{
    return kb_records_get_awards(kb_session_get_records(window->session),
                                 kb_session_get_set(window->session), level);
}

static KbQuestion *win_level(Window *window, guint level)
{
    kb_session_show_level(window->session, level);
    win(window);
    await_ending();
    return expect(window, "You won");
}

static void assert_leads_to(Window *window, guint level)
{
    answer(window, "You won", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpuint(kb_session_get_index(window->session), ==, level);
}

static void test_a_set_is_finished_only_when_all_are_won(void)
{
    Window *window = open_sample(&kye_sample);

    g_assert_cmpstr(win_level(window, 2)->footnote, ==,
                    "2 levels are still to be won. Next is level 1.");
    assert_leads_to(window, 0);
    g_assert_cmpstr(win_level(window, 1)->footnote, ==,
                    "1 level is still to be won. Next is level 1.");
    assert_leads_to(window, 0);
    g_assert_null(win_level(window, 0)->footnote);
    answer(window, "You won", KB_ANSWER_ACCEPT);

    KbQuestion *ending = expect(window, "You have finished");

    g_assert_cmpstr(ending->award_labels[AWARD_UNSHOWN], ==, "Without being shown: 3 of 3");
    g_assert_null(ending->award_labels[AWARD_UNDER_PAR]);
    g_assert_nonnull(strstr(ending->text, "every mark"));

    /* Playing it again goes through in order. */
    answer(window, "You have finished", KB_ANSWER_CANCEL);
    win_level(window, 0);
    assert_leads_to(window, 1);
}

static void test_undo_is_not_cheating(void)
{
    Window *window = open_sample(&kye_sample);

    tap(window, RIGHT);
    act(window, "undo");
    win(window);
    await_ending();

    KbQuestion *result = expect(window, "You won");

    g_assert_cmpuint(result->awards, ==, WON | UNSHOWN);
    g_assert_true(g_regex_match_simple("^Time: [0-9:.]+$", result->time, 0, 0));
    g_assert_null(load_replay(REPLAY_BEST, kb_session_get_set(window->session), 0));
    restart_app();
    g_assert_cmpuint(awards_of(open_sample(&kye_sample), 0), ==, WON | UNSHOWN);
}

static void test_being_shown_outlasts_a_restart_of_the_app(void)
{
    Window *window = open_sample(&kye_sample);

    act(window, "show-me");
    answer(window, "There is a way from here.", KB_ANSWER_ACCEPT);
    tap(window, RIGHT);
    restart_app();
    window = open_sample(&kye_sample);
    win(window);
    await_ending();
    g_assert_cmpuint(expect(window, "You won")->awards, ==, WON);
    g_assert_cmpuint(awards_of(window, 0), ==, WON);
    win_level(window, 0);
    g_assert_cmpuint(awards_of(window, 0), ==, WON | UNSHOWN);
}

static void test_undo_takes_a_result_away(void)
{
    Window *window = open_sample(&kye_sample);

    win_level(window, 0);
    act(window, "undo");
    g_assert_cmpuint(count_questions(window), ==, 0);
    win(window);
    await_ending();
    assert_leads_to(window, 1);
}

/* As the first release kept a win: a standing and a replay, with no awards. */
static void keep_old_win(const LevelSet *set, guint level, ReplayKind kind)
{
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(Progress) progress = progress_new(folder);
    g_autoptr(ReplayStore) replays = replay_store_new(folder);
    g_autoptr(Play) stored = stored_win_for(set, level);
    g_autoptr(Play) play = play_new(play_setup(stored));

    play_run(play, play_inputs(stored));
    if (kind == REPLAY_HELPED)
        play_mark_helped(play);
    progress_raise(progress, set, level, STANDING_WON);
    replay_store_put(replays, kind, play);
    g_assert_true(progress_save(progress, NULL) && replay_store_flush(replays, kind, NULL));
}

static void test_old_wins_earn_what_they_prove(void)
{
    g_autoptr(GFile) file = built_in_file("kye/first-steps.kye");
    g_autoptr(LevelSet) set = load_set(file);

    keep_old_win(set, 0, REPLAY_BEST);
    keep_old_win(set, 1, REPLAY_HELPED);
    restart_app();

    Window *window = open_window(file);

    g_assert_cmpuint(awards_of(window, 0), ==, WON | UNSHOWN | UNDER_PAR);
    g_assert_cmpuint(awards_of(window, 1), ==, WON);
    g_assert_cmpuint(awards_of(window, 2), ==, 0);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/finishing", test_a_set_is_finished_only_when_all_are_won);
    add_test("/undo", test_undo_is_not_cheating);
    add_test("/shown", test_being_shown_outlasts_a_restart_of_the_app);
    add_test("/withdrawn", test_undo_takes_a_result_away);
    add_test("/old-wins", test_old_wins_earn_what_they_prove);
    return g_test_run();
}
