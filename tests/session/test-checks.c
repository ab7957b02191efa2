/* The editor's checks and their review. No search here runs until its time is up. */
#include "fixture.h"
#include "session/check-commands.h"
#include "session/check-report.h"
#include "session/editor-view.h"
#include "session/options.h"
#include "session/play-commands.h"

#define PLAIN "K  *5/55555"
#define SEALED "K5*/555"
#define TWO_WAYS "Ke*5/   5/5555//  b b"

/* It can't be won, but has too many states for that to be proved. */
#define ENDLESS "5555555/5*g f*5/555 555//   K  b  b  b//  b  b  b  b  b  H"

static Window *edit_levels(const char *const *boards)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%u\n", g_strv_length((char **)boards));
    for (guint i = 0; boards[i]; i++) {
        g_autofree char *name = g_strdup_printf("Level %u", i + 1);
        g_autofree char *level = kye_level_text(name, boards[i]);

        g_string_append(text, level);
    }

    g_autoptr(GFile) file = scratch_file("set.kye", text->str);
    Window *window = open_window(file);

    act(window, "edit-game");
    return window;
}

#define EDIT(...) edit_levels((const char *[]){__VA_ARGS__, NULL})

static KbChecker *checker_of(Window *window)
{
    return kb_session_get_checker(window->session);
}

static KbCheckState state_of(Window *window, guint index)
{
    return kb_check_get_state(kb_checker_get(checker_of(window), index));
}

static void assert_says(Window *window, const char *expected)
{
    g_auto(KbCheckReport) report = kb_check_report(checker_of(window));
    g_autofree char *text =
        g_strjoin("\n", report.verdict, report.estimate, report.detail, report.tally, NULL);

    if (!strstr(text, expected))
        g_error("“%s” is not in “%s”", expected, text);
}

static guint count_marks(Window *window, MarkStyle style)
{
    g_autoptr(Problems) faults = problems_new();
    g_autoptr(Scene) scene = kb_show_editor(window->session, faults, FALSE);
    guint count = 0;

    for (guint i = 0; i < scene->marks->len; i++)
        count += g_array_index(scene->marks, Mark, i).style == style;
    return count;
}

static void select_area(Window *window, Point from, Point to)
{
    KbEditor *editor = kb_session_get_editor(window->session);

    start(window, "tool", g_variant_new_string("marquee"));

    Editor *core = kb_editor_begin_edit(editor);

    editor_cancel(core);
    editor_move(core, from);
    editor_press(core, PRESS_DRAW);
    editor_move(core, to);
    editor_release(core);
    kb_editor_end_edit(editor);
}

static void test_a_level_is_reviewed(void)
{
    Window *window = EDIT(TWO_WAYS, PLAIN);

    start(window, "check-level", NULL);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_CHECKING);
    settle();
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_WON);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_NONE);
    assert_says(window, "0 pushes, 0 waits, 0 lives lost");
    assert_says(window, "Difficulty 1 of 5, by the solver’s estimate");
    assert_says(window, "2 pieces never needed");
    g_assert_cmpuint(count_marks(window, MARK_ROUTE), >=, 2);
    g_assert_cmpuint(count_marks(window, MARK_UNNEEDED), ==, 2);
    g_assert_false(is_enabled(window, "stop-checking"));

    act(window, "show-review");
    g_assert_cmpuint(count_marks(window, MARK_ROUTE), ==, 0);
}

static void check_the_win_is_kept_and_watched(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    g_assert_cmpint(is_enabled(window, "check-level"), ==,
                    kb_session_get_game(window->session)->solving != NULL);
    if (!is_enabled(window, "check-level"))
        return;
    g_assert_false(is_enabled(window, "watch-checked-win"));
    act(window, "check-level");

    g_autoptr(Play) proof = load_replay(REPLAY_PROOF, kb_session_get_set(window->session), 0);

    g_assert_true(play_counts_as_won(proof));
    act(window, "watch-checked-win");
    assert_mode(window, KB_MODE_WATCHING);
    g_assert_cmpstr(play_inputs(shown_play(window)), ==, play_inputs(proof));
    act(window, "stop-watching");
    assert_mode(window, KB_MODE_EDITING);
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_WON);
}

static void test_all_levels(void)
{
    Window *window = EDIT(PLAIN, SEALED, TWO_WAYS, PLAIN);

    start(window, "check-all-levels", NULL);
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_CHECKING);
    g_assert_cmpint(state_of(window, 2), ==, KB_CHECK_WAITING);
    assert_says(window, "Waiting 4");
    settle();
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_IMPOSSIBLE);
    assert_says(window, "Won 3, Impossible 1");

    act(window, "next-level");
    assert_says(window, "This level cannot be won.");
    g_assert_false(is_enabled(window, "check-longer"));
    act(window, "next-level");
    assert_says(window, "Difficulty 1 of 5");
}

static void test_it_says_why_a_level_is_impossible(void)
{
    Window *window = EDIT("*gKf*5/555555");

    act(window, "check-level");
    assert_says(window, "only one of those two diamonds");
    g_assert_cmpuint(count_marks(window, MARK_FAULT), ==, 2);
}

static void test_a_result_goes_with_its_board(void)
{
    Window *window = EDIT(PLAIN, SEALED);

    act(window, "check-all-levels");
    act(window, "move-later");
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_IMPOSSIBLE);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_WON);
    draw(window);
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_IMPOSSIBLE);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_NONE);
    g_assert_cmpuint(count_marks(window, MARK_ROUTE), ==, 0);
    assert_says(window, "Impossible 1, Not checked 1");
    act(window, "undo");
    assert_says(window, "Won 1, Impossible 1");
    g_assert_cmpuint(count_marks(window, MARK_ROUTE), >, 0);
}

static void test_other_options_need_another_check(void)
{
    Window *window = open_sample(&bombz_sample);
    Setup setup = kb_current_setup(window->session);

    act(window, "edit-game");
    act(window, "check-level");
    kb_options_remember(&setup);
    settle();
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_WON);
    setup.options[0] = !setup.options[0];
    kb_options_remember(&setup);
    settle();
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_NONE);
}

static void test_drawing_drops_a_search_but_not_the_rest(void)
{
    Window *window = EDIT(ENDLESS, PLAIN);

    start(window, "check-all-levels", NULL);
    draw(window);
    settle();
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_NONE);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_WON);
}

static void test_the_current_level_goes_first(void)
{
    Window *window = EDIT(ENDLESS, PLAIN);

    start(window, "check-level", NULL);
    start(window, "next-level", NULL);
    start(window, "check-level", NULL);
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_WAITING);
    while (state_of(window, 0) == KB_CHECK_WAITING)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_WON);
    restart_app(); /* which must stop the other search */
}

static void test_stop_and_look_longer(void)
{
    Window *window = EDIT(PLAIN, TWO_WAYS);

    start(window, "check-all-levels", NULL);
    act(window, "stop-checking");
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_UNKNOWN);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_NONE);
    assert_says(window, "The search was stopped.");
    act(window, "check-longer");
    g_assert_cmpint(state_of(window, 0), ==, KB_CHECK_WON);
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_NONE);

    /* One search has run its course. */
    g_assert_cmpint(kb_check_next_seconds(kb_checker_get(checker_of(window), 0)), ==, 30);
}

static void test_the_makers_win_counts_until_a_shorter_is_found(void)
{
    Window *window = EDIT(PLAIN);

    start(window, "check-level", NULL);
    act(window, "stop-checking");
    act(window, "test-level");
    tap(window, '6');
    tap(window, '4');
    play_to_end(window, '6');
    act(window, "edit-game");
    assert_says(window, "5 moves");
    act(window, "check-level");
    assert_says(window, "3 moves");
}

static void test_without_touching(void)
{
    Window *window = EDIT(TWO_WAYS, "Ke*5/5555");

    g_assert_false(is_enabled(window, "check-untouched"));
    select_area(window, (Point){1, 1}, (Point){3, 1}); /* with the player and the diamond */
    act(window, "check-untouched");
    assert_says(window, "It can be won without touching these.");
    g_assert_cmpuint(count_marks(window, MARK_GUARDED), ==, 1);
    g_assert_cmpuint(count_marks(window, MARK_ROUTE), ==, 4);

    act(window, "next-level");
    g_assert_cmpuint(count_marks(window, MARK_GUARDED), ==, 0);
    select_area(window, (Point){2, 1}, (Point){2, 2});
    act(window, "check-untouched");
    assert_says(window, "It cannot be won without touching these.");
    g_assert_cmpint(state_of(window, 1), ==, KB_CHECK_NONE);

    select_area(window, (Point){9, 9}, (Point){12, 12});
    act(window, "check-untouched");
    assert_says(window, "Nothing in the selection");
    g_assert_false(is_enabled(window, "check-longer"));
    act(window, "check-level");
    assert_says(window, "This level can be won.");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/review", test_a_level_is_reviewed);
    add_test_for_each_game("/watch", check_the_win_is_kept_and_watched);
    add_test("/all", test_all_levels);
    add_test("/why", test_it_says_why_a_level_is_impossible);
    add_test("/follows-its-board", test_a_result_goes_with_its_board);
    add_test("/options", test_other_options_need_another_check);
    add_test("/dropped", test_drawing_drops_a_search_but_not_the_rest);
    add_test("/current-first", test_the_current_level_goes_first);
    add_test("/stop", test_stop_and_look_longer);
    add_test("/own-win", test_the_makers_win_counts_until_a_shorter_is_found);
    add_test("/untouched", test_without_touching);
    return g_test_run();
}
