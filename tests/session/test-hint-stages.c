/* A level's hints, uncovered a stage at a time. */
#include "core/records/level-hints.h"
#include "fixture.h"
#include "session/hint-stages.h"

static KbHintStages *open_stages(Window *window)
{
    KbHintStages *stages = kb_hint_stages_new(window->session);

    kb_hint_stages_open(stages, kb_session_get_index(window->session));
    settle();
    return stages;
}

static Window *open_clockwork(void)
{
    g_autoptr(GFile) file = built_in_file("kye/clockwork.kye");

    return open_window(file);
}

static void uncover_to(KbHintStages *stages, guint last)
{
    for (guint stage = kb_hint_stages_count(stages); stage <= last; stage++) {
        kb_hint_stages_uncover(stages);
        settle();
        g_assert_cmpuint(kb_hint_stages_count(stages), ==, stage + 1);
    }
}

static void assert_says(KbHintStages *stages, guint stage, const char *expected)
{
    g_autofree char *text = kb_hint_stages_write(stages, stage);

    g_assert_cmpstr(text, ==, expected);
}

static KbFinderState state_of(KbHintStages *stages)
{
    return kb_finder_get_state(kb_hint_stages_get_finder(stages));
}

static void test_written_stages_then_the_whole_win(void)
{
    Window *window = open_clockwork();
    g_autoptr(KbHintStages) stages = open_stages(window);
    const Level *level = kb_session_get_level(window->session);
    const Game *game = kb_session_get_game(window->session);

    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
    uncover_to(stages, KB_HINT_METHOD);
    assert_says(stages, KB_HINT_OWN, level->fields[FIELD_HINT]);
    assert_says(stages, KB_HINT_NUDGE, level_nudge(game, level));
    assert_says(stages, KB_HINT_METHOD, level_method(game, level));
    g_assert_cmpint(state_of(stages), ==, KB_FINDER_IDLE);

    guint position = 0;

    for (guint stage = KB_HINT_FIRST_STEP; kb_hint_stages_has_more(stages); stage++) {
        g_assert_null(kb_hint_stages_get_leg(stages, stage));
        uncover_to(stages, stage);
        g_assert_cmpuint(kb_hint_stages_get_leg(stages, stage)->start, ==, position);
        position = kb_hint_stages_get_leg(stages, stage)->end;
    }
    g_assert_cmpuint(
        position, ==,
        play_length(kb_finder_get_walkthrough(kb_hint_stages_get_finder(stages))->win));
}

static void test_only_steps_count_as_shown(void)
{
    Window *window = open_clockwork();
    g_autoptr(KbHintStages) stages = open_stages(window);

    uncover_to(stages, KB_HINT_METHOD);
    g_assert_false(play_is_helped(shown_play(window)));
    uncover_to(stages, KB_HINT_FIRST_STEP + 1);
    g_assert_true(play_is_shown(shown_play(window)));
    act(window, "restart-level");
    g_assert_true(play_is_shown(shown_play(window)));

    kb_hint_stages_close(stages);
    act(window, "restart-level");

    g_autoptr(KbHintStages) again = open_stages(window);

    g_assert_cmpuint(kb_hint_stages_count(again), ==, KB_HINT_FIRST_STEP);
    g_assert_false(play_is_shown(shown_play(window)));
    kb_hint_stages_uncover(again);
    settle();
    g_assert_cmpuint(kb_hint_stages_count(again), ==, KB_HINT_FIRST_STEP + 2);
    g_assert_true(play_is_shown(shown_play(window)));
}

static void test_another_levels_page(void)
{
    Window *window = open_clockwork();
    g_autoptr(KbHintStages) stages = open_stages(window);

    kb_hint_stages_open(stages, 1);
    uncover_to(stages, KB_HINT_FIRST_STEP);
    act(window, "restart-level");
    g_assert_cmpuint(kb_hint_stages_get_index(stages), ==, 1);
    g_assert_false(play_is_shown(shown_play(window)));

    kb_session_show_level(window->session, 2);
    settle();
    g_assert_cmpuint(kb_hint_stages_get_index(stages), ==, 2);
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
    g_assert_false(play_is_shown(shown_play(window)));
}

/* Where there is no solver, the player's own win serves. */
static void test_any_level(const Sample *sample)
{
    Window *window = open_sample(sample);
    g_autoptr(LevelSet) set = level_set_ref(kb_session_get_set(window->session));
    g_autoptr(KbHintStages) stages = open_stages(window);

    if (!set->game->solving) {
        kb_hint_stages_uncover(stages);
        settle();
        g_assert_cmpint(state_of(stages), ==, KB_FINDER_CANNOT_SEARCH);
        g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
        win(window);
        await_ending();
    }
    uncover_to(stages, KB_HINT_FIRST_STEP);
    for (guint stage = KB_HINT_NUDGE; stage <= KB_HINT_FIRST_STEP; stage++) {
        g_autofree char *text = kb_hint_stages_write(stages, stage);

        g_assert_true(text && *text);
    }
    g_assert_true(replay_store_knows_win(kb_session_get_replays(window->session), set, 0));
}

static void test_a_storys_method_keeps_to_the_place(void)
{
    g_autoptr(GFile) file = built_in_file("quest/story.quest");
    g_autoptr(KbHintStages) stages = open_stages(open_window(file));

    uncover_to(stages, KB_HINT_METHOD);

    g_autofree char *method = kb_hint_stages_write(stages, KB_HINT_METHOD);

    g_assert_nonnull(strstr(method, "Grandad"));
    g_assert_null(strstr(method, "blown inland"));
    kb_hint_stages_open(stages, 1);
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
}

static void test_a_storys_nudges_vary(void)
{
    g_autoptr(GFile) file = built_in_file("quest/story.quest");
    g_autoptr(KbHintStages) stages = open_stages(open_window(file));
    g_autoptr(GHashTable) nudges = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint room = 0; room < 4; room++) {
        kb_hint_stages_open(stages, room);
        uncover_to(stages, KB_HINT_NUDGE);
        g_hash_table_add(nudges, kb_hint_stages_write(stages, KB_HINT_NUDGE));
    }
    g_assert_cmpuint(g_hash_table_size(nudges), >, 1);
}

static void test_cancelling(void)
{
    g_autoptr(KbHintStages) stages = open_stages(open_sample(&kye_sample));

    kb_hint_stages_uncover(stages);
    while (state_of(stages) != KB_FINDER_SEARCHING)
        g_main_context_iteration(NULL, TRUE);
    kb_hint_stages_cancel(stages);
    settle();
    g_assert_cmpint(state_of(stages), ==, KB_FINDER_IDLE);
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
    uncover_to(stages, KB_HINT_NUDGE);
}

static void test_impossible_level(void)
{
    g_autofree char *level = kye_level_text("Shut", "K5*/55");
    g_autofree char *text = g_strconcat("1\n", level, NULL);
    g_autoptr(GFile) file = scratch_file("shut.kye", text);
    g_autoptr(KbHintStages) stages = open_stages(open_window(file));

    kb_hint_stages_uncover(stages);
    settle();

    g_autofree char *failure = kb_finder_describe_failure(kb_hint_stages_get_finder(stages));

    g_assert_cmpstr(failure, ==, "This level cannot be won.");
    g_assert_false(kb_hint_stages_has_more(stages));
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
}

static void test_an_edit_covers_the_stages(void)
{
    Window *window = open_sample(&kye_sample);
    g_autoptr(KbHintStages) stages = open_stages(window);

    act(window, "edit-game");
    uncover_to(stages, KB_HINT_METHOD);
    draw(window);
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);

    kb_hint_stages_uncover(stages);
    draw(window);
    settle();
    g_assert_cmpint(state_of(stages), ==, KB_FINDER_IDLE);
    g_assert_cmpuint(kb_hint_stages_count(stages), ==, 1);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/written", test_written_stages_then_the_whole_win);
    add_test("/shown", test_only_steps_count_as_shown);
    add_test("/another-level", test_another_levels_page);
    add_test_for_each_game("/any-level", test_any_level);
    add_test("/story", test_a_storys_method_keeps_to_the_place);
    add_test("/story-nudges", test_a_storys_nudges_vary);
    add_test("/cancel", test_cancelling);
    add_test("/impossible", test_impossible_level);
    add_test("/edit", test_an_edit_covers_the_stages);
    return g_test_run();
}
