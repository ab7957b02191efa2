/* Adapting a known win to a play that has strayed from it. */
#include "core/solve/rejoin.h"
#include "support.h"

/* The block must go down its shaft. Pushed to the right, it plugs the way to the diamond. */
#define TRAP "5  555/K b  5/55 5*5/55 555/5555"
#define TRAP_WIN "6862662"

static Play *play_of(const LevelSet *set, guint32 seed, const char *inputs)
{
    Setup setup = setup_for(set, 0, seed);
    Play *play = play_new(&setup);

    play_run(play, inputs);
    return play;
}

static GPtrArray *list_win(const LevelSet *set, const char *inputs)
{
    GPtrArray *wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);

    g_ptr_array_add(wins, play_of(set, 1, inputs));
    g_assert_true(play_counts_as_won(wins->pdata[0]));
    return wins;
}

static void assert_way(Play *way, const Play *play, guint position)
{
    g_assert_nonnull(way);
    g_assert_cmpuint(play_position(way), ==, position);
    g_assert_cmpmem(play_inputs(way), position, play_inputs(play), position);
    play_seek(way, play_length(way));
    g_assert_true(play_counts_as_won(way));
}

static void test_from_nearby(void)
{
    g_autoptr(LevelSet) set = kye_set(TRAP);
    g_autoptr(GPtrArray) wins = list_win(set, TRAP_WIN);
    const char *strays[] = {"68", "5556", "686464", "68624", "686222", "6862664"};

    for (gsize i = 0; i < G_N_ELEMENTS(strays); i++) {
        g_autoptr(Play) play = play_of(set, 2, strays[i]);
        g_autoptr(Play) way = rejoin_from_here(play, wins, NULL);

        g_test_message("%s", strays[i]);
        assert_way(way, play, play_position(play));
        g_assert_cmpuint(play_setup(way)->seed, ==, 2);
    }
}

/* The diamond lies open, but the known win first pushes a block. */
static void test_it_keeps_to_what_the_win_does(void)
{
    g_autoptr(LevelSet) set = kye_set("*K b 5/5    5/555555");
    g_autoptr(GPtrArray) wins = list_win(set, "66444");
    g_autoptr(Play) play = play_of(set, 1, "2");
    g_autoptr(Play) way = rejoin_from_here(play, wins, NULL);

    assert_way(way, play, 1);
    g_assert_cmpint(set->game->view->cell_at(play_state(way), (Point){5, 1}), ==, 'b');
}

static void test_from_before_the_mistake(void)
{
    g_autoptr(LevelSet) set = kye_set(TRAP);
    g_autoptr(GPtrArray) wins = list_win(set, TRAP_WIN);
    g_autoptr(Play) play = play_of(set, 2,
                                   "646468255"
                                   "665555544");
    g_autoptr(Play) way = rejoin_from_earlier(play, wins, NULL);

    g_assert_null(rejoin_from_here(play, wins, NULL));
    assert_way(way, play, strlen("646468255"));
}

static void test_from_the_start(void)
{
    g_autoptr(LevelSet) set = kye_set(TRAP);
    g_autoptr(GPtrArray) wins = list_win(set, TRAP_WIN);
    g_autoptr(Play) play = play_of(set, 2, "555");
    g_autoptr(Play) way = rejoin_from_start(play, wins);

    assert_way(way, play, 0);
    g_assert_cmpuint(play_setup(way)->seed, ==, 1);
    g_assert_cmpstr(play_inputs(way), ==, TRAP_WIN);

    g_ptr_array_set_size(wins, 0);
    g_assert_null(rejoin_from_earlier(play, wins, NULL));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/rejoin/nearby", test_from_nearby);
    g_test_add_func("/rejoin/intended", test_it_keeps_to_what_the_win_does);
    g_test_add_func("/rejoin/earlier", test_from_before_the_mistake);
    g_test_add_func("/rejoin/start", test_from_the_start);
    return g_test_run();
}
