/* Every change of mode, in every game. */
#include "fixture.h"

static void test_playing_editing_and_testing(const Sample *sample)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);

    g_autofree char *moves = g_strdup(play_inputs(shown_play(window)));

    act(window, "edit-game");
    assert_mode(window, KB_MODE_EDITING);

    KbEditor *editor = kb_session_get_editor(window->session);

    act(window, "restart-level");
    assert_mode(window, KB_MODE_TESTING);
    g_assert_false(play_has_moved(shown_play(window)));
    g_assert_true(is_enabled(window, "save-place"));
    tap(window, LEFT);
    act(window, "restart-game");
    assert_mode(window, KB_MODE_TESTING);
    act(window, "edit-game");
    assert_mode(window, KB_MODE_EDITING);
    g_assert_true(kb_session_get_editor(window->session) == editor);

    act(window, "finish-editing");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpstr(play_inputs(shown_play(window)), ==, moves);
    g_assert_cmpuint(count_questions(window), ==, 0);
}

static void test_finishing_plays_the_edited_level(const Sample *sample)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);
    act(window, "edit-game");
    press(window);
    act(window, "restart-level");
    g_assert_true(is_modified(window));
    act(window, "finish-editing");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(is_modified(window));
    g_assert_false(play_has_moved(shown_play(window)));
}

static void test_aborting(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    act(window, "abort-edit");
    assert_mode(window, KB_MODE_PLAYING);

    act(window, "edit-game");
    draw(window);
    act(window, "abort-edit");
    g_assert_nonnull(strstr(expect(window, "Abort this edit?")->text, "Edit Game and then Undo"));
    answer(window, "Abort this edit?", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_EDITING);
    g_assert_true(is_modified(window));

    act(window, "restart-level");
    tap(window, RIGHT);
    act(window, "watch-last-play");
    act(window, "abort-edit");
    answer(window, "Abort this edit?", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_false(is_modified(window));

    act(window, "edit-game");
    act(window, "undo");
    g_assert_true(is_modified(window));
}

/* A window in that mode, with a last play to watch. */
static Window *open_in(const Sample *sample, KbModeKind kind)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);
    if (kind != KB_MODE_PLAYING)
        act(window, "edit-game");
    if (kind == KB_MODE_TESTING)
        act(window, "restart-level");
    assert_mode(window, kind);
    return window;
}

static void check_watching(const Sample *sample, KbModeKind kind)
{
    Window *window = open_in(sample, kind);
    KbPlayer *player = kb_session_get_player(window->session);

    act(window, "watch-last-play");
    assert_mode(window, KB_MODE_WATCHING);
    g_assert_cmpuint(play_position(shown_play(window)), ==, 0);
    pass_time(5 * G_TIME_SPAN_SECOND);
    g_assert_true(play_has_moved(shown_play(window)));
    g_assert_true(kb_session_is_paused(window->session));
    act(window, "stop-watching");
    assert_mode(window, kind);
    g_assert_true(kb_session_get_player(window->session) == player);
    g_assert_false(kb_session_is_paused(window->session));

    act(window, "watch-last-play");
    pass_time(5 * G_TIME_SPAN_SECOND);
    act(window, "take-over");
    assert_mode(window, kind == KB_MODE_PLAYING ? KB_MODE_PLAYING : KB_MODE_TESTING);
    g_assert_true(play_has_moved(shown_play(window)) && play_is_helped(shown_play(window)));

    act(window, "watch-last-play");
    act(window, "edit-game");
    assert_mode(window, KB_MODE_EDITING);
    act(window, "watch-last-play");
    act(window, "finish-editing");
    assert_mode(window, KB_MODE_PLAYING);
}

static void test_watching_from_playing(const Sample *sample)
{
    check_watching(sample, KB_MODE_PLAYING);
}

static void test_watching_from_editing(const Sample *sample)
{
    check_watching(sample, KB_MODE_EDITING);
}

static void test_watching_from_testing(const Sample *sample)
{
    check_watching(sample, KB_MODE_TESTING);
}

static void test_new(const Sample *sample)
{
    Window *window = open_sample(sample);
    const Game *game = kb_session_get_game(window->session);

    act(window, "new");
    g_assert_true(expect(window, "which game")->game == game);
    answer(window, "which game", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_false(kb_session_is_interrupted(window->session));

    for (const Game *const *other = all_games; *other; other++) {
        act(window, "new");
        if (is_modified(window))
            answer(window, "Save the changes to “Untitled”?", KB_ANSWER_OTHER);
        expect(window, "which game")->game = *other;
        answer(window, "which game", KB_ANSWER_ACCEPT);
        assert_mode(window, KB_MODE_EDITING);
        g_assert_true(kb_session_get_game(window->session) == *other);
        g_assert_false(is_modified(window) || is_enabled(window, "revert"));
        draw(window);
    }
}

static const KbModeKind kinds[] = {KB_MODE_PLAYING, KB_MODE_EDITING, KB_MODE_TESTING,
                                   KB_MODE_WATCHING};

/* A window in that mode, with unsaved changes. */
static Window *open_edited_in(const Sample *sample, KbModeKind kind)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    draw(window);
    if (kind == KB_MODE_PLAYING)
        act(window, "finish-editing");
    else if (kind != KB_MODE_EDITING)
        act(window, "restart-level");
    if (kind == KB_MODE_WATCHING) {
        tap(window, RIGHT);
        act(window, "watch-last-play");
    }
    assert_mode(window, kind);
    return window;
}

static void test_opening_from_every_mode(const Sample *sample)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Window *window = open_edited_in(sample, kinds[i]);
        g_autoptr(GFile) file = write_sample(all_samples[i], "other");

        act(window, "open");
        choose_file(window, "Open Levels", file);
        answer(window, "Save the changes", KB_ANSWER_CANCEL);
        assert_mode(window, kinds[i]);

        act(window, "open");
        choose_file(window, "Open Levels", file);
        answer(window, "Save the changes", KB_ANSWER_OTHER);
        assert_mode(window, KB_MODE_PLAYING);
        g_assert_cmpstr(kb_session_get_game(window->session)->id, ==, all_samples[i]->game);
        remove_tree(g_file_peek_path(file));
    }
}

static void test_closing_from_every_mode(const Sample *sample)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Window *window = open_edited_in(sample, kinds[i]);

        act(window, "close");
        answer(window, "Save the changes", KB_ANSWER_CANCEL);
        assert_mode(window, kinds[i]);
        g_assert_cmpint(window->closings, ==, 0);

        act(window, "close");
        answer(window, "Save the changes", KB_ANSWER_OTHER);
        assert_mode(window, KB_MODE_NONE);
        g_assert_cmpint(window->closings, ==, 1);
    }
}

static void test_play_waits_for_whatever_holds_it(const Sample *sample)
{
    Window *window = open_sample(sample);
    KbPlayer *player = kb_session_get_player(window->session);

    act(window, "pause");
    g_assert_null(kb_player_get_controls(player));
    act(window, "pause");
    g_assert_nonnull(kb_player_get_controls(player));

    focus(NULL);
    g_assert_true(kb_session_is_away(window->session) && kb_player_is_paused(player));
    kb_session_hold(window->session);
    g_assert_false(kb_session_is_away(window->session));
    focus(window);
    act(window, "show-level-texts");
    kb_session_release(window->session);
    pass_time(G_TIME_SPAN_SECOND);
    g_assert_cmpuint(play_position(shown_play(window)), ==, 0);
    answer(window, "Name and hint", KB_ANSWER_ACCEPT);
    g_assert_nonnull(kb_player_get_controls(player));
}

static void test_a_session_with_no_document(void)
{
    Window *window = new_window();
    g_autoptr(GFile) file = write_sample(&kye_sample, NULL);

    kb_session_keep_all(window->session);
    kb_open_file(window->session, file);
    kb_session_change(window->session, (KbChange){KB_CHANGE_NEW});
    assert_mode(window, KB_MODE_NONE);
    settle();
    assert_mode(window, KB_MODE_PLAYING);

    act(window, "close");
    kb_open_file(window->session, file);
    kb_session_change(window->session, (KbChange){KB_CHANGE_CLOSE});
    settle();
    assert_mode(window, KB_MODE_NONE);
    g_assert_cmpint(window->closings, ==, 1);
}

static void test_closing_before_the_first_document_is_for_good(void)
{
    Window *window = new_window();
    g_autoptr(GFile) file = write_sample(&kye_sample, NULL);

    kb_session_change(window->session, (KbChange){KB_CHANGE_CLOSE});
    kb_open_file(window->session, file);
    settle();
    assert_mode(window, KB_MODE_NONE);
    g_assert_cmpint(window->closings, ==, 1);
}

static guint count_story_faults(Window *window)
{
    g_autoptr(Problems) faults = problems_new();

    kb_story_faults_add_to(kb_editor_get_story_faults(kb_session_get_editor(window->session)),
                           faults);
    return problems_count(faults);
}

static void test_story_faults_follow_the_edits(void)
{
    Window *window = open_sample(&quest_sample);

    act(window, "edit-game");
    start(window, "add-level", NULL); /* a room that no door leads to */
    g_assert_cmpuint(count_story_faults(window), ==, 0);
    settle();
    g_assert_cmpuint(count_story_faults(window), >, 0);
}

static void test_the_editor_offers_the_replay_of_the_board_as_it_is(const Sample *sample)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);
    act(window, "edit-game");
    g_assert_true(is_enabled(window, "watch-last-play"));
    draw(window);
    settle();
    g_assert_false(is_enabled(window, "watch-last-play"));
    act(window, "undo");
    g_assert_true(is_enabled(window, "watch-last-play"));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/testing", test_playing_editing_and_testing);
    add_test_for_each_game("/finishing", test_finishing_plays_the_edited_level);
    add_test_for_each_game("/aborting", test_aborting);
    add_test_for_each_game("/watching/from-playing", test_watching_from_playing);
    add_test_for_each_game("/watching/from-editing", test_watching_from_editing);
    add_test_for_each_game("/watching/from-testing", test_watching_from_testing);
    add_test_for_each_game("/new", test_new);
    add_test_for_each_game("/opening", test_opening_from_every_mode);
    add_test_for_each_game("/closing", test_closing_from_every_mode);
    add_test_for_each_game("/waiting", test_play_waits_for_whatever_holds_it);
    add_test_for_each_game("/replay-after-edits",
                           test_the_editor_offers_the_replay_of_the_board_as_it_is);
    add_test("/story-faults", test_story_faults_follow_the_edits);
    add_test("/no-document", test_a_session_with_no_document);
    add_test("/closed-early", test_closing_before_the_first_document_is_for_good);
    return g_test_run();
}
