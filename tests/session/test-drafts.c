/* Drafts of unsaved work, and offering them back after a crash. */
#include "fixture.h"
#include "session/draft-writer.h"
#include "session/recovery.h"

static Window *open_and_draw(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    draw(window);
    return window;
}

static void open_elsewhere(gpointer data, KbDocument *document)
{
    Window *window = new_window();

    kb_session_change(window->session,
                      (KbChange){KB_CHANGE_OPEN, .document = g_object_ref(document)});
    assert_mode(window, KB_MODE_EDITING);
    (*(int *)data)++;
}

static Window *start_after_crash(int *new_windows)
{
    g_autoptr(GFile) built_in = built_in_file(all_games[0]->built_in_sets[0].file);

    restart_app();

    Window *window = open_window(built_in);

    kb_offer_drafts(window->session, open_elsewhere, new_windows);
    settle();
    return window;
}

static void test_a_draft_lasts_as_long_as_the_changes(void)
{
    Window *window = open_and_draw(&kye_sample);

    pass_time(G_TIME_SPAN_SECOND / 2);
    draw(window);
    pass_time(G_TIME_SPAN_SECOND / 2);
    g_assert_cmpuint(count_drafts(), ==, 1);
    act(window, "save");
    g_assert_cmpuint(count_drafts(), ==, 0);

    act(window, "undo");
    pass_time(G_TIME_SPAN_SECOND);
    g_assert_cmpuint(count_drafts(), ==, 1);
    act(window, "undo");
    act(window, "close");
    answer(window, "Save the changes", KB_ANSWER_OTHER);
    kb_session_keep_all(window->session);
    restart_app();
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_a_signal_in_mid_stroke_leaves_a_draft(const Sample *sample)
{
    Window *window = open_sample(sample);
    int new_windows = 0;

    act(window, "edit-game");
    press(window);
    kb_session_keep_all(window->session);
    g_assert_true(kb_background_wait_for_writes(G_TIME_SPAN_MINUTE));
    g_assert_cmpuint(count_drafts(), ==, 1);

    g_autoptr(LevelSet) edited = level_set_ref(kb_session_get_set(window->session));

    window = start_after_crash(&new_windows);
    answer(window, "Restore your unsaved work", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_EDITING);
    g_assert_cmpint(new_windows, ==, 0);
    g_assert_true(is_modified(window));
    g_assert_true(level_set_equal(kb_session_get_set(window->session), edited));
    act(window, "save");
    g_assert_false(is_modified(window));
    g_assert_cmpuint(count_drafts(), ==, 0);
}

/* A logout can be called off. */
static void test_play_goes_on_after_keeping_all(void)
{
    Window *window = open_and_draw(&kye_sample);

    act(window, "restart-level");
    act(window, "close");
    kb_session_keep_all(window->session);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_nonnull(kb_player_get_controls(kb_session_get_player(window->session)));
}

static void test_every_question_comes_before_any_draft_is_opened(void)
{
    const KbAnswer answers[] = {KB_ANSWER_ACCEPT, KB_ANSWER_ACCEPT, KB_ANSWER_OTHER,
                                KB_ANSWER_CANCEL};
    int new_windows = 0;

    for (const Sample *const *sample = all_samples; *sample; sample++)
        open_and_draw(*sample);

    Window *window = start_after_crash(&new_windows);

    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        assert_mode(window, KB_MODE_PLAYING);
        g_assert_cmpint(new_windows, ==, 0);
        g_assert_cmpuint(count_questions(window), ==, 1);
        answer(window, "Restore your unsaved work", answers[i]);
    }
    assert_mode(window, KB_MODE_EDITING);
    g_assert_cmpint(new_windows, ==, 1);
    g_assert_cmpuint(count_drafts(), ==, 3);

    /* Only the one that was left for later has no owner. */
    kb_offer_drafts(window->session, open_elsewhere, &new_windows);
    settle();
    answer(window, "Restore your unsaved work", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpint(new_windows, ==, 2);
}

static void test_closing_at_the_question_keeps_the_draft(void)
{
    int new_windows = 0;

    open_and_draw(&kye_sample);
    act(start_after_crash(&new_windows), "close");
    expect(start_after_crash(&new_windows), "Restore your unsaved work on “set.kye”?");
}

static void test_drafts_are_offered_in_a_window_with_no_document(void)
{
    int new_windows = 0;

    open_and_draw(&kye_sample);
    restart_app();

    Window *window = new_window();

    kb_offer_drafts(window->session, open_elsewhere, &new_windows);
    settle();
    answer(window, "Restore your unsaved work", KB_ANSWER_ACCEPT);
    g_assert_cmpint(new_windows, ==, 1);
}

static void test_a_damaged_draft_is_mentioned(void)
{
    g_autofree char *folder = kb_drafts_folder();
    g_autofree char *path = g_build_filename(folder, "a.draft", NULL);
    int new_windows = 0;

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, "kyebox-draft 1\n", -1, NULL));

    Window *window = start_after_crash(&new_windows);

    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_true(notice_has(window, "A draft could not be read"));
}

static void test_a_draft_that_cannot_be_written_is_mentioned(void)
{
    Window *window = open_and_draw(&kye_sample);
    g_autofree char *obstacle = kb_drafts_folder();

    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    pass_time(G_TIME_SPAN_SECOND);
    g_assert_true(notice_has(window, "No draft can be kept"));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/lifetime", test_a_draft_lasts_as_long_as_the_changes);
    add_test_for_each_game("/signal", test_a_signal_in_mid_stroke_leaves_a_draft);
    add_test("/called-off", test_play_goes_on_after_keeping_all);
    add_test("/several", test_every_question_comes_before_any_draft_is_opened);
    add_test("/unanswered", test_closing_at_the_question_keeps_the_draft);
    add_test("/no-document", test_drafts_are_offered_in_a_window_with_no_document);
    add_test("/damaged", test_a_damaged_draft_is_mentioned);
    add_test("/unwritable", test_a_draft_that_cannot_be_written_is_mentioned);
    return g_test_run();
}
