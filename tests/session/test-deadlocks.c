/* The notice that there is no way to win: when it comes and goes, and what its buttons do. */
#include "fixture.h"

#define TICKS_INTO_THE_POT 3

static KbDeadlockWatch *watch_of(Window *window)
{
    return kb_session_get_deadlock_watch(window->session);
}

static const char *notice_of(Window *window)
{
    pass_time(G_TIME_SPAN_SECOND / 2);
    return kb_deadlock_watch_get_notice(watch_of(window));
}

static guint count_marks(Window *window)
{
    g_autoptr(Scene) scene = scene_new(1, 1);

    kb_deadlock_watch_add_marks(watch_of(window), scene);
    return scene->marks->len;
}

static Window *open_rows(const char *rows)
{
    g_autofree char *level = kye_level_text("Pot", rows);
    g_autofree char *text = g_strconcat("1\n", level, NULL);
    g_autoptr(GFile) file = scratch_file("pot.kye", text);

    return open_window(file);
}

static void walk_into_the_pot(Window *window)
{
    g_assert_null(notice_of(window));
    for (int i = 0; i < TICKS_INTO_THE_POT; i++)
        tap(window, RIGHT);
}

static Window *get_stuck(void)
{
    Window *window = open_rows("*K f  5/5555555");

    walk_into_the_pot(window);
    g_assert_cmpstr(notice_of(window), ==,
                    "No way to win from here. Kye is shut in, away from that diamond.");
    return window;
}

static void test_it_only_tells(void)
{
    Window *window = get_stuck();
    guint position = play_position(shown_play(window));

    g_assert_cmpuint(count_marks(window), ==, 1);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_nonnull(notice_of(window));
    g_assert_cmpuint(play_position(shown_play(window)), >, position);
    g_assert_false(play_is_helped(shown_play(window)));
}

static void test_going_back(void)
{
    Window *window = get_stuck();

    tap(window, RIGHT);
    act(window, "undo-deadlock");
    g_assert_null(kb_deadlock_watch_get_notice(watch_of(window)));
    g_assert_cmpuint(count_marks(window), ==, 0);
    g_assert_false(is_enabled(window, "undo-deadlock"));
    g_assert_true(play_is_helped(shown_play(window)));
    g_assert_cmpint(kb_session_get_game(window->session)
                        ->rules->player_square(play_state(shown_play(window)))
                        .x,
                    ==, 4);
    g_assert_null(notice_of(window));
    play_to_end(window, LEFT);
    g_assert_true(play_counts_as_won(shown_play(window)));
}

static void test_it_stays_until_the_move_is_undone(void)
{
    Window *window = get_stuck();

    tap(window, RIGHT);
    act(window, "undo");
    g_assert_nonnull(kb_deadlock_watch_get_notice(watch_of(window)));
    act(window, "undo");
    g_assert_null(notice_of(window));
    act(window, "redo");
    g_assert_nonnull(notice_of(window));
    act(window, "restart-level");
    g_assert_null(notice_of(window));
}

static void test_dismissing(void)
{
    Window *window = get_stuck();

    act(window, "dismiss-deadlock");
    tap(window, RIGHT);
    g_assert_null(notice_of(window));
    g_assert_cmpuint(count_marks(window), ==, 0);
    act(window, "restart-level");
    walk_into_the_pot(window);
    g_assert_nonnull(notice_of(window));
}

static void test_the_preference(void)
{
    Window *window = get_stuck();

    g_settings_set_boolean(kb_settings(), "notice-deadlocks", FALSE);
    tap(window, RIGHT);
    g_assert_null(notice_of(window));
    g_settings_set_boolean(kb_settings(), "notice-deadlocks", TRUE);
    g_assert_nonnull(notice_of(window));
}

static void test_lost_from_the_start(void)
{
    Window *window = open_rows("*5K/55");

    g_assert_cmpstr(notice_of(window), ==,
                    "This level has no way to win. That diamond is out of reach.");
    g_assert_false(is_enabled(window, "undo-deadlock"));
}

static void test_in_testing_but_not_watching_or_editing(void)
{
    Window *window = get_stuck();

    kb_session_watch(window->session, play_copy(shown_play(window)),
                     play_position(shown_play(window)) - 1);
    g_assert_null(notice_of(window));
    act(window, "stop-watching");
    g_assert_nonnull(notice_of(window));
    act(window, "edit-game");
    g_assert_null(notice_of(window));
    act(window, "restart-level");
    assert_mode(window, KB_MODE_TESTING);
    walk_into_the_pot(window);
    g_assert_nonnull(notice_of(window));
}

static void test_a_late_answer_is_dropped(void)
{
    Window *window = open_rows("*K f  5/5555555");

    walk_into_the_pot(window);
    kb_clock_advance(G_TIME_SPAN_SECOND);
    g_assert_true(kb_background_is_busy());
    start(window, "restart-level", NULL);
    g_assert_null(notice_of(window));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/it-only-tells", test_it_only_tells);
    add_test("/going-back", test_going_back);
    add_test("/it-stays-until-the-move-is-undone", test_it_stays_until_the_move_is_undone);
    add_test("/dismissing", test_dismissing);
    add_test("/the-preference", test_the_preference);
    add_test("/lost-from-the-start", test_lost_from_the_start);
    add_test("/in-testing-but-not-watching-or-editing",
             test_in_testing_but_not_watching_or_editing);
    add_test("/a-late-answer-is-dropped", test_a_late_answer_is_dropped);
    return g_test_run();
}
