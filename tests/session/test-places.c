/* Where the player left off: bookmarks, saved places, and the one place in a story. */
#include "core/files/locations.h"
#include "fixture.h"
#include "session/bookmarks.h"

#define TICKS_TO_THE_KEY 10

static Play *copy_play(Window *window)
{
    return play_copy(shown_play(window));
}

static void assert_at(Window *window, const Play *place)
{
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(play_has_moved(place));
    g_assert_true(kb_play_continues(shown_play(window), place));
}

static Play *walk_on(Window *window)
{
    hold(window, RIGHT, TICKS_TO_THE_KEY);
    g_assert_true(kb_play_is_under_way(shown_play(window)));
    return copy_play(window);
}

static void test_a_move_is_on_disk_within_a_second(const Sample *sample)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);

    g_autoptr(Play) place = copy_play(window);

    pass_time(G_TIME_SPAN_SECOND);

    g_autoptr(Play) kept = load_replay(REPLAY_BOOKMARK, kb_session_get_set(window->session), 0);

    g_assert_nonnull(kept);
    g_assert_true(play_has_moved(kept) && kb_play_continues(kept, place));
}

static void test_play_resumes_after_closing(const Sample *sample)
{
    Window *window = open_sample(sample);

    kb_session_show_level(window->session,
                          level_set_count_starts(kb_session_get_set(window->session)) - 1);
    tap(window, RIGHT);

    g_autoptr(Play) place = copy_play(window);

    act(window, "close");
    restart_app();
    window = open_sample(sample);
    assert_at(window, place);
    g_assert_cmpuint(play_setup(shown_play(window))->level, ==, play_setup(place)->level);
    g_assert_cmpint(kb_player_get_pace(kb_session_get_player(window->session)), ==,
                    KB_PACE_WAITING);
}

static void test_a_saved_place(const Sample *sample)
{
    Window *window = open_sample(sample);

    g_assert_false(is_enabled(window, "restore-place"));
    tap(window, RIGHT);
    start(window, "save-place", NULL);
    g_assert_false(notice_has(window, "Your place is saved"));
    settle();
    g_assert_true(notice_has(window, "Your place is saved"));

    g_autoptr(Play) place = copy_play(window);

    tap(window, RIGHT);
    act(window, "restore-place");
    answer(window, "Go back to your saved place?", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpstr(play_inputs(shown_play(window)), ==, play_inputs(place));
    g_assert_true(play_is_helped(shown_play(window)));
}

static void test_a_place_that_cannot_be_written(void)
{
    Window *window = open_sample(&kye_sample);
    g_autofree char *obstacle = locate_user_data("replays");

    remove_tree(obstacle);
    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    tap(window, RIGHT);
    act(window, "save-place");
    g_assert_true(notice_has(window, "Your place could not be saved"));

    remove_tree(obstacle);
    act(window, "save-place");
    g_assert_true(notice_has(window, "Your place is saved"));
}

static void test_restarting_a_story_asks(void)
{
    const char *actions[] = {"restart-level", "restart-game"};
    Window *window = open_sample(&quest_sample);

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(Play) place = walk_on(window);

        act(window, actions[i]);
        answer(window, "Start the story again?", KB_ANSWER_CANCEL);
        assert_at(window, place);

        act(window, "watch-last-play");
        act(window, actions[i]);
        answer(window, "Start the story again?", KB_ANSWER_CANCEL);
        act(window, "stop-watching");
        assert_at(window, place);

        act(window, "watch-last-play");
        act(window, actions[i]);
        answer(window, "Start the story again?", KB_ANSWER_ACCEPT);
        assert_mode(window, KB_MODE_PLAYING);
        g_assert_false(play_has_moved(shown_play(window)));
    }
}

static void test_taking_over_at_an_earlier_point_asks(void)
{
    Window *window = open_sample(&quest_sample);
    g_autoptr(Play) place = walk_on(window);

    act(window, "watch-last-play");
    kb_viewer_seek(kb_session_get_viewer(window->session), 3);
    act(window, "take-over");
    answer(window, "Play on from here?", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_WATCHING);
    act(window, "take-over");
    answer(window, "Play on from here?", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpuint(play_position(shown_play(window)), ==, 3);
}

static void test_an_untouched_window_undoes_nothing(void)
{
    Window *untouched = open_sample(&quest_sample);
    Window *played = open_sample(&quest_sample);
    g_autoptr(Play) place = walk_on(played);

    act(played, "close");
    act(untouched, "close");
    restart_app();
    assert_at(open_sample(&quest_sample), place);
}

static void test_a_window_catches_up(void)
{
    Window *first = open_sample(&quest_sample);

    tap(first, RIGHT);

    Window *second = open_sample(&quest_sample);
    g_autoptr(Play) place = walk_on(second);

    focus(first);
    assert_at(first, place);
    g_assert_cmpuint(count_questions(first), ==, 0);
}

static void test_a_window_catches_up_after_a_question_or_a_replay(void)
{
    Window *first = open_sample(&quest_sample);
    Window *second = open_sample(&quest_sample);

    act(first, "show-level-texts");

    g_autoptr(Play) place = walk_on(second);

    focus(first);
    answer(first, "Name and hint", KB_ANSWER_ACCEPT);
    assert_at(first, place);

    act(second, "watch-last-play");

    g_autoptr(Play) later = walk_on(first);

    focus(second);
    act(second, "stop-watching");
    pass_time(0);
    assert_at(second, later);
}

/* A menu or a dialog may have the keyboard when its command comes. */
static void test_coming_back_does_not_undo_a_rewind(void)
{
    Window *window = open_sample(&quest_sample);
    g_autoptr(Play) place = walk_on(window);

    focus(NULL);
    act(window, "undo");
    focus(window);
    g_assert_cmpuint(play_position(shown_play(window)), <, play_position(place));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/within-a-second", test_a_move_is_on_disk_within_a_second);
    add_test_for_each_game("/resuming", test_play_resumes_after_closing);
    add_test_for_each_game("/saved", test_a_saved_place);
    add_test("/unwritable", test_a_place_that_cannot_be_written);
    add_test("/story/restarting", test_restarting_a_story_asks);
    add_test("/story/taking-over", test_taking_over_at_an_earlier_point_asks);
    add_test("/story/untouched", test_an_untouched_window_undoes_nothing);
    add_test("/story/catching-up", test_a_window_catches_up);
    add_test("/story/catching-up-later", test_a_window_catches_up_after_a_question_or_a_replay);
    add_test("/story/rewound", test_coming_back_does_not_undo_a_rewind);
    return g_test_run();
}
