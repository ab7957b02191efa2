/* What follows a level, a screen and a story, and what is kept of each. */
#include <fcntl.h>
#include <sys/file.h>

#include "core/files/locations.h"
#include "core/model/game-arcade.h"
#include "fixture.h"

static guint level_of(Window *window)
{
    return kb_session_get_index(window->session);
}

static Standing load_standing(const LevelSet *set, guint level)
{
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(Progress) progress = progress_new(folder);

    g_assert_true(progress_reload(progress, NULL));
    return progress_standing(progress, set, level);
}

static void win_and_go_on(Window *window)
{
    win(window);
    await_ending();
    answer(window, "You won", KB_ANSWER_ACCEPT);
}

static void check_levels_follow(const Sample *sample)
{
    Window *window = open_sample(sample);
    const LevelSet *set = kb_session_get_set(window->session);

    for (guint level = 0; level < level_set_count(set); level++) {
        g_assert_cmpuint(level_of(window), ==, level);
        win_and_go_on(window);

        g_autoptr(Play) best = load_replay(REPLAY_BEST, set, level);

        g_assert_nonnull(best);
        g_assert_cmpint(load_standing(set, level), ==, STANDING_WON);
    }
    answer(window, "You have finished", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_CHOOSING);
    g_assert_cmpuint(level_of(window), ==, 0);
}

static void test_kye_levels_follow(void)
{
    check_levels_follow(&kye_sample);
}

static void test_bombz_levels_follow(void)
{
    check_levels_follow(&bombz_sample);
}

static void test_easiest_first(void)
{
    Window *window = open_sample(&kye_sample);

    kb_session_show_level(window->session, 2);
    win(window);
    g_settings_set_boolean(kb_settings(), "easiest-first", TRUE);
    settle();
    act(window, "restart-game");
    g_assert_cmpuint(level_of(window), ==, 2);
    win_and_go_on(window);
    g_assert_cmpuint(level_of(window), ==, 0);
    win_and_go_on(window);
    g_assert_cmpuint(level_of(window), ==, 1);
    win_and_go_on(window);
    answer(window, "You have finished", KB_ANSWER_CANCEL);
    g_assert_cmpuint(level_of(window), ==, 2);
    assert_mode(window, KB_MODE_PLAYING);
}

static void test_a_loss_is_rewound_or_tried_again(void)
{
    Window *window = open_sample(&kye_sample);

    play_to_end(window, DOWN);
    await_ending();
    answer(window, "bad luck", KB_ANSWER_REWIND);
    g_assert_cmpint(play_outcome(shown_play(window)), ==, OUTCOME_PLAYING);
    g_assert_true(play_is_helped(shown_play(window)));

    play_to_end(window, DOWN);
    await_ending();
    answer(window, "bad luck", KB_ANSWER_ACCEPT);
    g_assert_cmpuint(level_of(window), ==, 0);
    g_assert_false(play_has_moved(shown_play(window)) || play_is_helped(shown_play(window)));
}

static void test_a_win_is_announced_again_after_watching_it(void)
{
    Window *window = open_sample(&kye_sample);

    win(window);
    await_ending();
    answer(window, "You won “One”!", KB_ANSWER_OTHER);
    assert_mode(window, KB_MODE_WATCHING);
    act(window, "stop-watching");
    await_ending();
    answer(window, "You won “One”!", KB_ANSWER_ACCEPT);

    g_autoptr(GArray) stats = kb_records_load_statistics(kb_session_get_records(window->session),
                                                         kb_session_get_set(window->session), NULL);

    g_assert_cmpuint(g_array_index(stats, LevelStats, 0).attempts, ==, 1);
    g_assert_cmpuint(g_array_index(stats, LevelStats, 0).wins, ==, 1);
}

static void test_quitting_at_a_win_goes_on_to_the_next_level(void)
{
    Window *window = open_sample(&kye_sample);

    win(window);
    restart_app();
    g_assert_cmpuint(level_of(open_sample(&kye_sample)), ==, 1);
}

static void test_a_won_test_is_only_proof(const Sample *sample)
{
    Window *window = open_sample(sample);
    const LevelSet *set = kb_session_get_set(window->session);

    act(window, "edit-game");
    act(window, "restart-level");
    win_and_go_on(window);
    assert_mode(window, KB_MODE_EDITING);
    g_assert_cmpuint(level_of(window), ==, 0);

    g_autoptr(Play) proof = load_replay(REPLAY_PROOF, set, 0);

    g_assert_nonnull(proof);
    g_assert_null(load_replay(REPLAY_BEST, set, 0));
    g_assert_cmpint(load_standing(set, 0), ==, STANDING_REACHED);
}

static void test_a_lost_test(void)
{
    Window *window = open_sample(&maze_sample);

    act(window, "edit-game");
    act(window, "restart-level");
    play_to_end(window, LEFT);
    await_ending();
    answer(window, "bad luck", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_TESTING);
    play_to_end(window, LEFT);
    await_ending();
    answer(window, "bad luck", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_EDITING);
}

static void test_a_story_ends(void)
{
    Window *window = open_sample(&quest_sample);

    win(window);
    g_assert_cmpuint(level_of(window), ==, 1);
    await_ending();
    answer(window, "You have finished", KB_ANSWER_CANCEL);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpuint(level_of(window), ==, 0);
    g_assert_false(play_has_moved(shown_play(window)));
    g_assert_cmpint(load_standing(kb_session_get_set(window->session), 0), ==, STANDING_WON);
}

/* Stops in the moment before the name is asked for. */
static Window *play_for_a_score(void)
{
    Window *window = open_sample(&maze_sample);

    win(window);
    await_ending();
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpint(play_game(shown_play(window))->arcade->screen(play_state(shown_play(window))),
                    ==, 2);
    play_to_end(window, LEFT);
    return window;
}

static void type_name(Window *window, const char *name)
{
    KbQuestion *question = expect(window, "What is your name?");

    g_free(question->name);
    question->name = g_strdup(name);
}

/* The name is NULL for an empty table. */
static void assert_only_score_after_restart(const char *name)
{
    restart_app();

    Window *window = open_sample(&maze_sample);

    await_ending();
    g_assert_cmpuint(count_questions(window), ==, 0);
    act(window, "high-scores");

    GArray *scores = expect(window, "High scores")->scores;

    g_assert_cmpuint(scores->len, ==, name ? 1 : 0);
    if (name)
        g_assert_cmpstr(g_array_index(scores, Score, 0).name, ==, name);
}

static void test_a_high_score_enters_the_table(void)
{
    Window *window = play_for_a_score();

    await_ending();
    type_name(window, "Ann");
    answer(window, "What is your name?", KB_ANSWER_ACCEPT);
    g_assert_cmpint(expect(window, "High scores")->newest_score, ==, 0);
    g_assert_cmpuint(expect(window, "High scores")->scores->len, ==, 1);
    answer(window, "High scores", KB_ANSWER_ACCEPT);
    g_assert_cmpint(play_game(shown_play(window))->arcade->score(play_state(shown_play(window))),
                    ==, 0);
    assert_only_score_after_restart("Ann");
}

static void test_a_skipped_score_and_a_helped_one_do_not(void)
{
    Window *window = play_for_a_score();

    await_ending();
    answer(window, "What is your name?", KB_ANSWER_CANCEL);
    answer(window, "High scores", KB_ANSWER_REWIND);
    play_to_end(window, LEFT);
    await_ending();
    g_assert_nonnull(strstr(expect(window, "High scores")->text, "with help"));
    assert_only_score_after_restart(NULL);
}

static void test_closing_at_the_name_prompt_keeps_the_score(void)
{
    Window *window = play_for_a_score();

    await_ending();
    type_name(window, "An");
    act(window, "close");
    g_assert_cmpint(window->closings, ==, 1);
    assert_only_score_after_restart("An");
}

static void test_a_signal_at_the_name_prompt_keeps_the_score(void)
{
    Window *window = play_for_a_score();

    await_ending();
    type_name(window, "An");
    kb_session_keep_all(window->session);
    g_assert_true(kb_background_wait_for_writes(G_TIME_SPAN_MINUTE));

    g_autoptr(GArray) scores = load_scores(kb_session_get_set(window->session));

    g_assert_cmpuint(scores->len, ==, 1);
    assert_only_score_after_restart("An");
}

static void test_restarting_before_the_name_prompt_keeps_the_score(void)
{
    Window *window = play_for_a_score();

    act(window, "restart-level");
    await_ending();
    g_assert_cmpuint(count_questions(window), ==, 0);
    assert_only_score_after_restart("Player");
}

static void test_play_goes_on_while_the_records_are_locked(void)
{
    Window *window = open_sample(&kye_sample);
    const LevelSet *set = kb_session_get_set(window->session);
    g_autofree char *folder = locate_user_data(NULL);
    int lock = open(folder, O_RDONLY | O_CLOEXEC);

    g_assert_no_errno(flock(lock, LOCK_EX));
    win(window);
    kb_clock_advance(G_TIME_SPAN_SECOND);
    kb_question_answer(expect(window, "You won"), KB_ANSWER_ACCEPT);
    tap(window, RIGHT);
    g_assert_cmpuint(level_of(window), ==, 1);
    g_assert_true(play_has_moved(shown_play(window)));
    g_assert_false(kb_background_wait_for_writes(0));
    g_assert_cmpint(load_standing(set, 0), ==, STANDING_REACHED);

    close(lock);
    settle();

    g_autoptr(GArray) stats = statistics_load(folder, set, NULL);

    g_assert_cmpint(load_standing(set, 0), ==, STANDING_WON);
    g_assert_cmpuint(g_array_index(stats, LevelStats, 0).wins, ==, 1);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/levels/kye", test_kye_levels_follow);
    add_test("/levels/bombz", test_bombz_levels_follow);
    add_test("/levels/easiest-first", test_easiest_first);
    add_test("/levels/loss", test_a_loss_is_rewound_or_tried_again);
    add_test("/levels/watched-win", test_a_win_is_announced_again_after_watching_it);
    add_test("/levels/quitting", test_quitting_at_a_win_goes_on_to_the_next_level);
    add_test("/levels/locked", test_play_goes_on_while_the_records_are_locked);
    add_test_for_each_game("/tests/won", test_a_won_test_is_only_proof);
    add_test("/tests/lost", test_a_lost_test);
    add_test("/story", test_a_story_ends);
    add_test("/scores/table", test_a_high_score_enters_the_table);
    add_test("/scores/skipped", test_a_skipped_score_and_a_helped_one_do_not);
    add_test("/scores/closing", test_closing_at_the_name_prompt_keeps_the_score);
    add_test("/scores/signal", test_a_signal_at_the_name_prompt_keeps_the_score);
    add_test("/scores/restarting", test_restarting_before_the_name_prompt_keeps_the_score);
    return g_test_run();
}
