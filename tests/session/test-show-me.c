/* Show Me and fast-forward. */
#include "core/records/stored-wins.h"
#include "fixture.h"

/* The block must go down its shaft. Pushed to the right, it plugs the way to the diamond. */
#define TRAP "5  555/K b  5/55 5*5/55 555/5555"

static Window *open_rows(const char *rows)
{
    g_autofree char *level = kye_level_text("Trap", rows);
    g_autofree char *text = g_strconcat("1\n", level, NULL);
    g_autoptr(GFile) file = scratch_file("trap.kye", text);

    return open_window(file);
}

static KbPlayer *player_of(Window *window)
{
    return kb_session_get_player(window->session);
}

static guint count_arrows(Window *window)
{
    g_autoptr(Scene) scene = kb_player_show(player_of(window));
    guint count = 0;

    for (guint i = 0; i < scene->marks->len; i++) {
        MarkStyle style = g_array_index(scene->marks, Mark, i).style;

        count += style == MARK_ARROW || style == MARK_ARROW_AFTER_WAIT;
    }
    return count;
}

static void test_show_me_points_the_way(void)
{
    Window *window = open_sample(&kye_sample);

    act(window, "show-me");
    answer(window, "There is a way from here.", KB_ANSWER_CANCEL);
    g_assert_false(play_is_helped(shown_play(window)));
    act(window, "show-me");
    answer(window, "There is a way from here.", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(count_arrows(window), >, 0);
    g_assert_true(play_is_helped(shown_play(window)));
}

static void test_show_me_plays_on_to_a_helped_win(void)
{
    Window *window = open_sample(&bombz_sample);
    const LevelSet *set = kb_session_get_set(window->session);

    act(window, "show-me");
    answer(window, "There is a way from here.", KB_ANSWER_OTHER);
    assert_mode(window, KB_MODE_WATCHING);
    pass_time(G_TIME_SPAN_MINUTE);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpuint(expect(window, "You won")->awards, ==, award_bit(AWARD_WON));

    Progress *progress = kb_records_get_progress(kb_session_get_records(window->session));
    g_autoptr(Play) helped = load_replay(REPLAY_HELPED, set, 0);

    g_assert_nonnull(helped);
    g_assert_null(load_replay(REPLAY_BEST, set, 0));
    g_assert_cmpint(progress_standing(progress, set, 0), ==, STANDING_WON);
}

static void test_show_me_in_a_story_plays_its_stored_win(void)
{
    Window *window = open_sample(&quest_sample);
    g_autoptr(GFile) file =
        built_in_file(kb_session_get_game(window->session)->built_in_sets[0].file);

    g_assert_false(is_enabled(window, "show-me"));
    window = open_window(file);
    act(window, "show-me");
    assert_mode(window, KB_MODE_WATCHING);
    act(window, "stop-watching");
    g_assert_true(play_is_helped(shown_play(window)));
}

static void note_search(int *searches, KbQuestion *question)
{
    *searches += question->kind == KB_QUESTION_SEARCH;
}

static void test_our_own_levels_need_no_search(void)
{
    g_autoptr(GFile) file = built_in_file("kye/head-scratchers.kye");
    Window *window = open_window(file);
    const LevelSet *set = kb_session_get_set(window->session);
    int searches = 0;

    g_signal_connect_swapped(kb_session_get_prompter(window->session), "asked",
                             G_CALLBACK(note_search), &searches);
    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) intended = stored_win_for(set, i);

        kb_session_show_level(window->session, i);
        pass_time(G_TIME_SPAN_SECOND);
        act(window, "show-me");
        answer(window, "There is a way from here.", KB_ANSWER_ACCEPT);
        g_assert_cmpuint(count_arrows(window), >, 0);
        g_assert_true(play_is_helped(shown_play(window)));
        g_assert_cmpuint(play_setup(shown_play(window))->seed, ==, play_setup(intended)->seed);
        g_assert_cmpstr(play_inputs(kb_player_get_way(player_of(window))), ==,
                        play_inputs(intended));
    }
    g_assert_cmpint(searches, ==, 0);
}

static void spring_trap(Window *window)
{
    for (int i = 0; i < 3; i++)
        tap(window, RIGHT);
}

static void test_it_goes_back_to_before_the_mistake(void)
{
    Window *window = open_rows(TRAP);

    spring_trap(window);
    act(window, "show-me");
    g_assert_nonnull(strstr(expect(window, "It cannot be won from here.")->text, "still a way"));
    g_assert_nonnull(strstr(expect(window, "")->text, "diamond"));
    answer(window, "It cannot be won from here.", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(count_arrows(window), >, 0);

    const Play *play = shown_play(window);

    g_assert_cmpint(play_game(play)->rules->player_square(play_state(play)).x, ==, 2);
}

static void test_its_advice_can_restart(void)
{
    Window *window = open_rows(TRAP);

    spring_trap(window);
    act(window, "show-me");
    answer(window, "It cannot be won from here.", KB_ANSWER_OTHER);
    g_assert_false(play_has_moved(shown_play(window)));
    g_assert_false(play_is_helped(shown_play(window)));
}

static void test_a_level_that_cannot_be_won(void)
{
    Window *window = open_rows("K 5*/5555");

    act(window, "show-me");
    answer(window, "This level cannot be won.", KB_ANSWER_ACCEPT);
    tap(window, RIGHT);
    act(window, "show-me");
    g_assert_false(kb_question_offers(expect(window, "This level cannot"), KB_ANSWER_REWIND));
}

static void test_what_comes_too_late_is_dropped(void)
{
    Window *window = open_sample(&kye_sample);

    start(window, "show-me", NULL);
    answer(window, "Looking for a way", KB_ANSWER_CANCEL);
    settle();
    g_assert_cmpuint(count_questions(window), ==, 0);

    start(window, "show-me", NULL);
    act(window, "edit-game");
    g_assert_cmpuint(count_questions(window), ==, 0);

    g_autoptr(GFile) file = built_in_file("kye/head-scratchers.kye");

    window = open_window(file);
    start(window, "show-me", NULL);
    act(window, "restart-level");
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_false(kb_session_is_interrupted(window->session));

    start(window, "show-me", NULL);
    restart_app();
}

static guint ticks_in_a_second(Window *window)
{
    guint before = play_position(shown_play(window));

    pass_time(G_TIME_SPAN_SECOND);
    return play_position(shown_play(window)) - before;
}

static void test_fast_forward_is_not_help(void)
{
    Window *window = open_sample(&kye_sample);
    guint64 usual = ticks_in_a_second(window);

    kb_player_set_fast(player_of(window), TRUE);
    g_assert_cmpuint(ticks_in_a_second(window), ==, usual * KB_FAST_FORWARD);
    kb_player_set_fast(player_of(window), FALSE);
    g_assert_cmpuint(ticks_in_a_second(window), ==, usual);
    g_assert_false(play_is_helped(shown_play(window)));

    /* The key's release goes to another window. */
    kb_player_set_fast(player_of(window), TRUE);
    focus(NULL);
    focus(window);
    g_assert_cmpuint(ticks_in_a_second(window), ==, usual);

    g_settings_set_boolean(kb_settings(), "step-mode", TRUE);
    settle();
    g_assert_cmpuint(ticks_in_a_second(window), ==, 0);
    kb_player_set_fast(player_of(window), TRUE);
    g_assert_cmpuint(ticks_in_a_second(window), ==, usual * KB_FAST_FORWARD);
}

static void test_fast_forward_in_a_replay(void)
{
    Window *window = open_sample(&kye_sample);

    pass_time(10 * G_TIME_SPAN_SECOND);
    tap(window, RIGHT);
    act(window, "watch-last-play");

    guint64 usual = ticks_in_a_second(window);

    kb_viewer_set_fast(kb_session_get_viewer(window->session), TRUE);
    g_assert_cmpuint(ticks_in_a_second(window), ==, usual * KB_FAST_FORWARD);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/show-me/arrows", test_show_me_points_the_way);
    add_test("/show-me/play-on", test_show_me_plays_on_to_a_helped_win);
    add_test("/show-me/story", test_show_me_in_a_story_plays_its_stored_win);
    add_test("/show-me/stored", test_our_own_levels_need_no_search);
    add_test("/show-me/go-back", test_it_goes_back_to_before_the_mistake);
    add_test("/show-me/restart", test_its_advice_can_restart);
    add_test("/show-me/impossible", test_a_level_that_cannot_be_won);
    add_test("/show-me/dropped", test_what_comes_too_late_is_dropped);
    add_test("/fast-forward/play", test_fast_forward_is_not_help);
    add_test("/fast-forward/replay", test_fast_forward_in_a_replay);
    return g_test_run();
}
