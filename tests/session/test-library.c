/* The front door and the library, and going from game to game. */
#include "fixture.h"
#include "session/game-progress.h"
#include "session/library-commands.h"
#include "session/opening.h"

static void choose_game(Window *window, const char *id)
{
    start(window, "game", g_variant_new_string(id));
    settle();
}

static void test_play_waits_behind_it(const Sample *sample)
{
    Window *window = open_sample(sample);

    tap(window, RIGHT);

    const Play *play = shown_play(window);
    guint position = play_position(play);

    act(window, "library");
    assert_mode(window, KB_MODE_CHOOSING);
    g_assert_false(is_enabled(window, "rewind"));
    pass_time(G_TIME_SPAN_MINUTE);
    act(window, "front-door");
    choose_game(window, sample->game);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(shown_play(window) == play);
    g_assert_cmpuint(play_position(play), ==, position);
}

static void test_edits_wait_behind_it(void)
{
    Window *window = open_sample(&kye_sample);

    act(window, "edit-game");
    draw(window);
    act(window, "front-door");
    g_assert_false(kb_session_shows_editor(window->session));
    choose_game(window, "bombz");
    answer(window, "Save the changes", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_CHOOSING);
    act(window, "leave-library");
    assert_mode(window, KB_MODE_EDITING);
    g_assert_true(is_modified(window));
}

static void test_a_game_goes_on_from_where_it_was(void)
{
    Window *window = open_sample(&kye_sample);

    kb_session_show_level(window->session, 2);
    for (const Game *const *game = all_games + 1; *game; game++) {
        g_autoptr(GFile) first = built_in_file((*game)->built_in_sets[0].file);

        choose_game(window, (*game)->id);
        g_assert_true(
            g_file_equal(kb_document_get_file(kb_session_get_document(window->session)), first));
    }
    choose_game(window, "no such game");
    choose_game(window, "kye");
    g_assert_cmpstr(level_name(kb_session_get_level(window->session)), ==, "Three");
}

static void open_in_window(gpointer window, KbOpened opened)
{
    KbSession *session = ((Window *)window)->session;

    kb_session_change(session, (KbChange){KB_CHANGE_OPEN, .document = opened.document,
                                          .repairs = opened.problems});
    if (opened.is_fallback)
        kb_start_at_front_door(session);
}

static Window *start_app(void)
{
    kb_clear_opening_marks();
    restart_app();

    Window *window = new_window();

    kb_open_default(open_in_window, window);
    settle();
    return window;
}

static void test_it_comes_first_until_something_is_played(void)
{
    start_app();

    Window *window = start_app();

    assert_mode(window, KB_MODE_CHOOSING);
    choose_game(window, "kye");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpstr(level_name(kb_session_get_level(window->session)), ==, "Practice");
    window = start_app();
    assert_mode(window, KB_MODE_PLAYING);
}

static char *describe(Window *window, const Game *game, double *fraction)
{
    g_autoptr(GListStore) packs = g_list_store_new(KB_TYPE_PACK);
    KbRecords *records = kb_session_get_records(window->session);

    kb_catalogue_scan(records, packs);
    settle();
    return kb_describe_game_progress(records, G_LIST_MODEL(packs), game, fraction);
}

static void assert_progress(Window *window, const char *pattern, gboolean has_some)
{
    double fraction = 0;
    g_autofree char *text = describe(window, kb_session_get_game(window->session), &fraction);

    g_test_message("%s", text);
    g_assert_true(g_pattern_match_simple(pattern, text));
    g_assert_cmpint(fraction > 0, ==, has_some);
}

static void test_progress_counts_our_own_levels(void)
{
    Window *window = open_sample(&kye_sample);

    win(window);
    assert_progress(window, "0 of * levels won", FALSE);
    choose_game(window, "quest");
    assert_progress(window, "Not begun", FALSE);
    tap(window, RIGHT);
    focus(NULL);
    assert_progress(window, "Under way", FALSE);
    choose_game(window, "bombz");
    kb_records_raise_standing(kb_session_get_records(window->session),
                              play_setup(shown_play(window)), STANDING_WON);
    settle();
    assert_progress(window, "1 of * levels won", TRUE);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/library/play-waits", test_play_waits_behind_it);
    add_test("/library/edits-wait", test_edits_wait_behind_it);
    add_test("/library/games", test_a_game_goes_on_from_where_it_was);
    add_test("/library/first-start", test_it_comes_first_until_something_is_played);
    add_test("/library/progress", test_progress_counts_our_own_levels);
    return g_test_run();
}
