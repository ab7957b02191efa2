/* Tests that outlast edits, and the forecast's moment. The level is "K  *", walled in. */
#include "fixture.h"
#include "session/test-commands.h"

static Window *edit_sample(void)
{
    Window *window = open_sample(&kye_sample);

    act(window, "edit-game");
    return window;
}

static void put(Window *window, Point square, Cell cell)
{
    g_autoptr(Level) level = level_copy(kb_session_get_level(window->session));

    grid_set(level->layers[0], square.x, square.y, cell);
    commit_level(window, level);
    settle();
}

static void assert_player_at(Window *window, int x, int y)
{
    const Play *play = shown_play(window);
    Point square = play_game(play)->rules->player_square(play_state(play));

    g_assert_cmpint(square.x, ==, x);
    g_assert_cmpint(square.y, ==, y);
}

static gboolean is_proven(Window *window, const LevelSet *set)
{
    return replay_store_knows_win(kb_session_get_replays(window->session), set, 0);
}

static gboolean find_failure(Window *window, Moment *moment)
{
    return kb_trials_find_failure(kb_editor_get_trials(kb_session_get_editor(window->session)),
                                  moment);
}

static void test_a_win_is_played_again_after_each_change(void)
{
    Window *window = edit_sample();
    Moment moment;

    act(window, "test-level");
    win(window);
    act(window, "edit-game");
    put(window, (Point){10, 10}, 'b');

    g_autoptr(LevelSet) passing = level_set_ref(kb_session_get_set(window->session));

    g_assert_true(is_proven(window, passing));
    put(window, (Point){11, 10}, 'b');
    g_assert_true(is_proven(window, kb_session_get_set(window->session)));
    g_assert_false(is_proven(window, passing)); /* no file is left for each stroke */

    g_autoptr(LevelSet) saved = level_set_ref(kb_session_get_set(window->session));

    act(window, "save");
    put(window, (Point){3, 1}, '5');
    g_assert_false(is_proven(window, kb_session_get_set(window->session)));
    g_assert_true(find_failure(window, &moment));
    g_assert_true(point_equal(moment.square, (Point){2, 1}));

    put(window, (Point){3, 1}, 'e');
    g_assert_false(find_failure(window, &moment));
    g_assert_true(is_proven(window, kb_session_get_set(window->session)));
    g_assert_true(is_proven(window, saved));
}

static void test_going_on_from_the_last_test(void)
{
    Window *window = edit_sample();

    g_assert_false(is_enabled(window, "resume-test"));
    act(window, "test-level");
    tap(window, RIGHT);
    tap(window, RIGHT);
    act(window, "edit-game");
    put(window, (Point){10, 10}, 'b');
    act(window, "move-later"); /* the moves go with their level */
    act(window, "previous-level");
    g_assert_false(is_enabled(window, "resume-test"));
    act(window, "next-level");
    act(window, "resume-test");
    assert_mode(window, KB_MODE_TESTING);
    assert_player_at(window, 3, 1);

    act(window, "test-level");
    act(window, "watch-last-play");
    g_assert_cmpuint(play_length(shown_play(window)), >=, 2);
}

static void test_a_test_from_here_proves_nothing(void)
{
    Window *window = edit_sample();

    editor_move(kb_editor_peek(kb_session_get_editor(window->session)), (Point){4, 1});
    act(window, "test-from-here");
    assert_player_at(window, 3, 1); /* beside the diamond, and not in its place */
    win(window);
    act(window, "edit-game");
    g_assert_false(is_modified(window));
    g_assert_false(is_proven(window, kb_session_get_set(window->session)));

    put(window, (Point){10, 10}, '*');
    act(window, "resume-test");
    assert_player_at(window, 4, 1);
}

static void test_a_tests_place_outlasts_an_edit(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    act(window, "test-level");
    tap(window, RIGHT);
    act(window, "save-place");

    g_autofree char *moves = g_strdup(play_inputs(shown_play(window)));

    act(window, "edit-game");
    draw(window);
    act(window, "restore-place");
    assert_mode(window, KB_MODE_TESTING);
    g_assert_cmpstr(play_inputs(shown_play(window)), ==, moves);
    act(window, "abort-edit");
    answer(window, "Abort", KB_ANSWER_ACCEPT);
    g_assert_false(is_enabled(window, "restore-place")); /* the player's own is apart */
}

static void test_the_forecast_runs_loops_and_steps(void)
{
    Window *window = edit_sample();
    KbForecaster *forecaster = kb_session_get_forecaster(window->session);
    gint64 tick = G_TIME_SPAN_SECOND / 10;

    act(window, "forecast-runs");
    pass_time(20 * tick);
    g_assert_cmpuint(kb_forecaster_get_tick(forecaster), ==, 20);
    put(window, (Point){10, 10}, 'r');
    act(window, "forecast-loops");
    pass_time(5 * tick);
    g_assert_cmpuint(kb_forecaster_get_tick(forecaster), ==, 4);

    act(window, "forecast-forward");
    pass_time(5 * tick);
    g_assert_cmpuint(kb_forecaster_get_tick(forecaster), ==, 5);

    const Play *play = kb_forecaster_get_play(forecaster, kb_session_get_level(window->session));

    g_assert_cmpuint(play_game(play)->view->cell_at(play_state(play), (Point){15, 10}), ==, 'r');
    act(window, "forecast-runs");
    act(window, "test-level");
    g_assert_false(kb_forecaster_is_on(forecaster, KB_FORECAST_RUNS));
    act(window, "edit-game");
    act(window, "next-level");
    g_assert_cmpuint(kb_forecaster_get_tick(forecaster), ==, 0);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/win-played-again", test_a_win_is_played_again_after_each_change);
    add_test("/going-on", test_going_on_from_the_last_test);
    add_test("/from-here", test_a_test_from_here_proves_nothing);
    add_test_for_each_game("/place", test_a_tests_place_outlasts_an_edit);
    add_test("/forecast", test_the_forecast_runs_loops_and_steps);
    return g_test_run();
}
