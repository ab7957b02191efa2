/* What is shown and never kept: the attract mode, and the aftermath of a play. */
#include "fixture.h"
#include "session/aftermath.h"
#include "session/attract.h"

#define SECOND G_TIME_SPAN_SECOND

static void count(gpointer counter)
{
    ++*(int *)counter;
}

static void count_signal(gpointer emitter, const char *signal, int *counter)
{
    g_signal_connect_swapped(emitter, signal, G_CALLBACK(count), counter);
}

static KbAttract *await_show(Window *window)
{
    KbAttract *attract = kb_attract_new(window->session);

    kb_attract_set_enabled(attract, TRUE);
    pass_time(KB_ATTRACT_DELAY - SECOND);
    g_assert_null(kb_attract_get_play(attract));
    pass_time(SECOND + SECOND / 10);
    return attract;
}

static void test_the_attract_mode_is_silent_and_keeps_nothing(void)
{
    Window *window = open_sample(&maze_sample);
    g_autoptr(KbAttract) attract = await_show(window);
    guint position = play_position(shown_play(window));
    static int events, writes;

    g_assert_true(play_has_moved(kb_attract_get_play(attract)));
    settle();
    count_signal(window->session, "events", &events);
    count_signal(kb_session_get_records(window->session), "changed", &writes);

    /* Long enough for it to win, and to start again. */
    pass_time(2 * KB_ATTRACT_DELAY);
    settle();
    g_assert_cmpint(events, ==, 0);
    g_assert_cmpint(writes, ==, 0);
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_cmpuint(play_position(shown_play(window)), ==, position);
}

static void test_a_move_ends_it_and_is_not_lost(void)
{
    Window *window = open_sample(&maze_sample);
    g_autoptr(KbAttract) attract = await_show(window);

    g_assert_nonnull(kb_attract_get_play(attract));
    tap(window, LEFT);
    g_assert_null(kb_attract_get_play(attract));
    g_assert_true(play_has_moved(shown_play(window)));
    g_assert_false(play_is_helped(shown_play(window)));

    /* A life is lost, and the game waits at READY! again. */
    static int frames;

    count_signal(attract, "advanced", &frames);
    pass_time(2 * KB_ATTRACT_DELAY);
    g_assert_cmpint(frames, ==, 0);
}

static void test_it_runs_only_in_front_and_with_animation(void)
{
    Window *window = open_sample(&maze_sample);
    g_autoptr(KbAttract) attract = await_show(window);
    static int frames;

    focus(NULL);
    g_assert_null(kb_attract_get_play(attract));
    count_signal(attract, "advanced", &frames);
    pass_time(2 * KB_ATTRACT_DELAY);
    kb_attract_set_enabled(attract, FALSE);
    focus(window);
    pass_time(2 * KB_ATTRACT_DELAY);
    g_assert_cmpint(frames, ==, 0);

    kb_attract_set_enabled(attract, TRUE);
    pass_time(KB_ATTRACT_DELAY + SECOND);
    g_assert_cmpint(frames, >, 0);
}

static void test_other_games_have_none(void)
{
    g_autoptr(KbAttract) attract = await_show(open_sample(&kye_sample));

    g_assert_null(kb_attract_get_play(attract));
}

/* The player stands by the first bomb of a chain. */
static Window *open_chain(void)
{
    g_autoptr(LevelSet) set = bombz_set("S0OOOOOOOO");
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GFile) folder = write_sample(&bombz_sample, NULL);
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, "../chain.bombz");

    set->game->format->write(set, text);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text->str, -1, NULL));
    return open_window(file);
}

static void assert_only_the_player_is_left(KbAftermath *aftermath)
{
    g_autoptr(Scene) scene = kb_aftermath_show(aftermath);

    g_assert_cmpuint(scene->sprites->len, ==, 1);
}

static void test_a_blast_finishes_after_the_player_has_died(void)
{
    Window *window = open_chain();
    g_autoptr(KbAftermath) aftermath = kb_aftermath_new(window->session);
    static int frames;

    kb_aftermath_set_animated(aftermath, TRUE);
    count_signal(aftermath, "advanced", &frames);
    play_to_end(window, RIGHT);

    gsize size = play_game(shown_play(window))->rules->state_size;
    g_autofree State *end = g_memdup2(play_state(shown_play(window)), size);

    pass_time(2 * SECOND);
    assert_only_the_player_is_left(aftermath);
    g_assert_cmpint(frames, >, 20);
    g_assert_cmpmem(play_state(shown_play(window)), size, end, size);

    frames = 0;
    pass_time(SECOND);
    g_assert_cmpint(frames, ==, 0);
    kb_player_go_to(kb_session_get_player(window->session), 10);
    g_assert_null(kb_aftermath_show(aftermath));
}

static void test_without_animation_it_is_over_at_once(void)
{
    Window *window = open_chain();
    g_autoptr(KbAftermath) aftermath = kb_aftermath_new(window->session);

    play_to_end(window, RIGHT);
    assert_only_the_player_is_left(aftermath);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/attract/keeps-nothing", test_the_attract_mode_is_silent_and_keeps_nothing);
    add_test("/attract/a-move", test_a_move_ends_it_and_is_not_lost);
    add_test("/attract/in-front", test_it_runs_only_in_front_and_with_animation);
    add_test("/attract/other-games", test_other_games_have_none);
    add_test("/aftermath/animated", test_a_blast_finishes_after_the_player_has_died);
    add_test("/aftermath/still", test_without_animation_it_is_over_at_once);
    return g_test_run();
}
