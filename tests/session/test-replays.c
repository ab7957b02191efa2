/* Replay files and best wins. */
#include "fixture.h"

static GFile *save_replay(Window *window)
{
    GFile *file = scratch_file("a.replay", NULL);

    act(window, "save-replay");
    g_assert_true(g_str_has_suffix(expect(window, "Save Replay")->name, ".replay"));
    choose_file(window, "Save Replay", file);
    return file;
}

static void open_replay(Window *window, GFile *file)
{
    act(window, "open-replay");
    choose_file(window, "Open Replay", file);
}

static void test_a_replay_is_saved_and_opened(const Sample *sample)
{
    Window *window = open_sample(sample);

    g_assert_false(is_enabled(window, "save-replay"));
    tap(window, RIGHT);

    g_autofree char *moves = g_strdup(play_inputs(shown_play(window)));
    g_autoptr(GFile) file = save_replay(window);

    open_replay(window, file);
    assert_mode(window, KB_MODE_WATCHING);
    g_assert_cmpstr(play_inputs(shown_play(window)), ==, moves);
    g_assert_false(kb_session_is_interrupted(window->session));
}

static void test_a_replay_from_a_file_is_help_only_once_taken_over(void)
{
    Window *window = open_sample(&kye_sample);

    tap(window, RIGHT);

    g_autoptr(GFile) file = save_replay(window);
    g_autoptr(GBytes) first = g_file_load_bytes(file, NULL, NULL, NULL);

    open_replay(window, file);
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_object_unref(save_replay(window));

    g_autoptr(GBytes) second = g_file_load_bytes(file, NULL, NULL, NULL);

    g_assert_true(g_bytes_equal(first, second));
    act(window, "take-over");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(play_is_shown(shown_play(window)));
}

static void test_a_replay_finds_its_levels_unless_editing(void)
{
    Window *window = open_sample(&kye_sample);

    kb_session_show_level(window->session, 1);
    tap(window, RIGHT);

    g_autoptr(GFile) file = save_replay(window);

    window = open_sample(&maze_sample);
    act(window, "edit-game");
    open_replay(window, file);
    answer(window, "“a.replay” can't be played.", KB_ANSWER_ACCEPT);
    act(window, "finish-editing");
    open_replay(window, file);
    assert_mode(window, KB_MODE_WATCHING);
    g_assert_cmpstr(level_name(kb_session_get_level(window->session)), ==, "Two");
}

static void test_a_replay_that_cannot_be_written(void)
{
    Window *window = open_sample(&kye_sample);
    g_autoptr(GFile) nowhere = g_file_new_build_filename(scratch_folder(), "gone", "a", NULL);

    tap(window, RIGHT);
    act(window, "save-replay");
    choose_file(window, "Save Replay", nowhere);
    expect(window, "The replay could not be saved.");
}

static void test_a_replay_of_levels_that_changed_meanwhile_is_dropped(void)
{
    Window *window = open_sample(&kye_sample);

    tap(window, RIGHT);

    g_autoptr(GFile) file = save_replay(window);

    act(window, "edit-game");
    act(window, "open-replay");
    kb_question_answer_with_file(expect(window, "Open Replay"), file);
    draw(window);
    act(window, "close");
    assert_mode(window, KB_MODE_EDITING);
    expect(window, "Save the changes");
}

static void test_the_library_opens_a_level_or_its_best_win(void)
{
    Window *window = open_sample(&kye_sample);
    g_autoptr(GFile) file = scratch_file(kye_sample.name, NULL);

    g_assert_false(is_enabled(window, "watch-best-win"));
    win(window);
    kb_open_level(window->session, file, 2, FALSE);
    settle();
    g_assert_cmpuint(kb_session_get_index(window->session), ==, 2);

    kb_open_level(window->session, file, 0, TRUE);
    settle();
    assert_mode(window, KB_MODE_WATCHING);
    act(window, "watch-best-win");
    pass_time(5 * G_TIME_SPAN_SECOND);
    g_assert_true(play_counts_as_won(shown_play(window)));
    g_assert_false(is_enabled(window, "take-over"));
    act(window, "stop-watching");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpuint(kb_session_get_index(window->session), ==, 2);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/files", test_a_replay_is_saved_and_opened);
    add_test("/files/saved-again", test_a_replay_from_a_file_is_help_only_once_taken_over);
    add_test("/files/other-levels", test_a_replay_finds_its_levels_unless_editing);
    add_test("/files/unwritable", test_a_replay_that_cannot_be_written);
    add_test("/files/too-late", test_a_replay_of_levels_that_changed_meanwhile_is_dropped);
    add_test("/library", test_the_library_opens_a_level_or_its_best_win);
    return g_test_run();
}
