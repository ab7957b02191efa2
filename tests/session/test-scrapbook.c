/* Keeping a selection in the scrapbook, and stamping it in another window. */
#include "fixture.h"
#include "session/scrapbook.h"

static Window *edit_and_select(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    if (is_enabled(window, "select-all-layers"))
        act(window, "select-all-layers"); /* off, since a scrap is of one layer */
    act(window, "select-all");
    return window;
}

static const Scrap *last_scrap(KbScrapbook *book)
{
    const GPtrArray *scraps = kb_scrapbook_get_scraps(book);

    return scraps->pdata[scraps->len - 1];
}

static void test_kept_for_other_windows(const Sample *sample)
{
    Window *window = edit_and_select(sample);
    KbScrapbook *book = kb_scrapbook_new(window->session);

    g_assert_false(kb_scrapbook_keep_selection(book, " \t", NULL));
    g_assert_true(kb_scrapbook_keep_selection(book, " All of it ", NULL));
    g_object_unref(book); /* closing it at once loses nothing */
    restart_app();
    window = edit_and_select(sample);

    g_autoptr(KbScrapbook) reopened = kb_scrapbook_new(window->session);
    g_autoptr(Level) original = level_ref(kb_session_get_level(window->session));

    settle();
    g_assert_cmpstr(last_scrap(reopened)->name, ==, "All of it");
    editor_delete(kb_editor_begin_edit(kb_session_get_editor(window->session)));
    kb_editor_end_edit(kb_session_get_editor(window->session));
    g_assert_false(level_same_board(kb_session_get_level(window->session), original));
    kb_scrapbook_stamp(reopened, last_scrap(reopened));
    g_assert_true(level_same_board(kb_session_get_level(window->session), original));
    g_assert_true(is_enabled(window, "turn"));
}

static void test_two_windows_race_for_a_name(void)
{
    Window *first = edit_and_select(&kye_sample);
    Window *second = edit_and_select(&kye_sample);
    g_autoptr(KbScrapbook) winner = kb_scrapbook_new(first->session);
    g_autoptr(KbScrapbook) loser = kb_scrapbook_new(second->session);

    g_assert_true(kb_scrapbook_keep_selection(winner, "Mine", NULL));
    g_assert_true(kb_scrapbook_keep_selection(loser, "MINE", NULL));
    settle();
    g_assert_cmpuint(count_questions(first), ==, 0);
    answer(second, "could not be changed", KB_ANSWER_ACCEPT);
    g_assert_cmpstr(last_scrap(loser)->name, ==, "Mine");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/scrapbook/kept-for-other-windows", test_kept_for_other_windows);
    add_test("/scrapbook/two-windows-race-for-a-name", test_two_windows_race_for_a_name);
    return g_test_run();
}
