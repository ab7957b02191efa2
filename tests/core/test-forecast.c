/* The forecast, what it tells of a piece, and moves that are played again after an edit. */
#include "core/edit/forecast-view.h"
#include "core/model/game-inspector.h"
#include "support.h"

static const int usual_options[GAME_MAX_OPTIONS];

static Forecast *forecast_of(const LevelSet *set, Moves *moves)
{
    return forecast_new(set->game, level_set_get(set, 0), moves, usual_options);
}

static Play *play_at_random(const LevelSet *set, guint index, GRand *random)
{
    Setup setup = setup_for(set, index, g_rand_int(random));
    Play *play = play_new(&setup);
    Input input = INPUT_STAY;

    for (int tick = g_rand_int_range(random, 1, 20) * set->game->ticks_per_second; tick > 0;
         tick--) {
        if (g_rand_int_range(random, 0, set->game->ticks_per_second / 3) == 0)
            input = "24568"[g_rand_int_range(random, 0, 5)];
        play_step(play, input);
    }
    return play;
}

/* Not byte for byte, since a state may have padding. */
static void assert_same_state(const Play *a, const Play *b)
{
    const GameView *view = play_game(a)->view;
    g_autoptr(Scene) ours = view->show_state(play_state(a));
    g_autoptr(Scene) theirs = view->show_state(play_state(b));
    gsize size = sizeof(SpriteId) * ours->width * ours->height;

    g_assert_cmpuint(play_position(a), ==, play_position(b));
    g_assert_cmpint(play_outcome(a), ==, play_outcome(b));
    g_assert_true(scene_same_sprites(ours, theirs));
    g_assert_true(memcmp(ours->backdrop, theirs->backdrop, size) == 0);
}

/* The forecast is sought in out of order first, as a slider would. */
static void check_against_play(const LevelSet *set, guint index, GRand *random)
{
    const Game *game = set->game;
    g_autoptr(Play) test = play_at_random(set, index, random);
    g_autoptr(Moves) moves = moves_from_play(test, NULL);
    g_autoptr(Forecast) forecast =
        forecast_new(game, level_set_get(set, index), moves, usual_options);
    g_autoptr(Play) real = play_new(play_setup(test));

    for (int i = 0; i < 5; i++)
        forecast_at(forecast, g_rand_int_range(random, 0, (int)forecast_length(game)));
    for (guint tick = 0; tick <= forecast_length(game); tick++) {
        Input idle = INPUT_STAY;

        assert_same_state(forecast_at(forecast, tick), real);
        if (play_outcome(real) != OUTCOME_PLAYING)
            break;
        if (game->inspector->idle_input)
            idle = game->inspector->idle_input(play_state(real));
        play_step(real, tick < play_length(test) ? play_inputs(test)[tick] : idle);
    }
}

static void test_it_equals_real_play(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(17);

    for (const BuiltInSet *built_in = game->built_in_sets; built_in->file; built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);

        for (int i = 0; i < 2; i++)
            check_against_play(set, g_rand_int_range(random, 0, (int)level_set_count(set)), random);
    }
}

static char *tell(const LevelSet *set, Point square)
{
    g_autoptr(Forecast) forecast = forecast_of(set, NULL);
    g_autoptr(Fate) fate = fate_find(forecast, square);

    return fate ? fate_describe(fate, set->game) : NULL;
}

static void test_kye_pieces(void)
{
    static const struct {
        const char *rows;
        Point square;
        const char *told;
    } cases[] = {
        {"K*5r   5", {4, 1}, "stops on (7,1) at 0:00.3"},
        {"K*5r   a////      H", {4, 1}, "swallowed from (7,4) at 0:00.8"},
        {"K*5 v//5  77", {5, 1}, "stops on (5,2) at 0:00.1"},
        {"K*5 v//5   7/555555", {5, 1}, "stops on (4,3) at 0:00.2"},
        {"K*5}", {4, 1}, "runs out at 0:12.0"},
        {"K*5R  5", {4, 1}, "keeps moving"},
        {"K*5b", {4, 1}, NULL},
        {"K*5", {2, 1}, NULL},
        {"K*5  A5/55555555",
         {6, 1},
         "fires left at 0:02.8 (stops on (4,1) at 0:02.9), left at 0:05.6"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LevelSet) set = kye_set(cases[i].rows);
        g_autofree char *told = tell(set, cases[i].square);

        g_assert_cmpstr(told, ==, cases[i].told);
    }
}

static void test_a_stickers_reach(void)
{
    g_autoptr(LevelSet) set = kye_set("K*////     S 5");
    g_autoptr(Forecast) forecast = forecast_of(set, NULL);
    g_autoptr(Fate) fate = fate_find(forecast, (Point){6, 5});
    const Point expected[] = {{4, 5}, {5, 5}};

    g_assert_cmpmem(fate->reach->data, fate->reach->len * sizeof(Point), expected, sizeof expected);
}

static void test_a_bomb(void)
{
    g_autoptr(LevelSet) set = bombz_set("S/////     0O/////O");
    g_autofree char *near = tell(set, (Point){6, 5});

    g_assert_true(g_str_has_prefix(near, "explodes at 0:0"));
    g_assert_null(tell(set, (Point){0, 10}));
}

static void test_where_old_moves_fail(void)
{
    g_autoptr(LevelSet) old = kye_set("K    *");
    g_autoptr(LevelSet) walled = kye_set("K  5 *");
    g_autoptr(LevelSet) further = kye_set("K     *");
    Setup setup = setup_for(old, 0, 1);
    g_autoptr(Play) win = play_new(&setup);

    g_assert_cmpint(play_run(win, "566666"), ==, OUTCOME_WON);

    g_autoptr(Moves) moves = moves_from_play(win, NULL);
    g_autoptr(Play) stopped = moves_play(moves, walled, 0);
    g_autoptr(Play) short_of_it = moves_play(moves, further, 0);
    Moment moment = moves_find_parting(moves, stopped);

    g_assert_true(moment.tick == 4 && point_equal(moment.square, (Point){3, 1}));
    moment = moves_find_parting(moves, short_of_it);
    g_assert_true(moment.tick == 6 && point_equal(moment.square, (Point){6, 1}));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *path = g_strconcat("/equals-real-play/", (*game)->id, NULL);

        if ((*game)->inspector)
            g_test_add_data_func(path, *game, test_it_equals_real_play);
    }
    g_test_add_func("/kye-pieces", test_kye_pieces);
    g_test_add_func("/a-stickers-reach", test_a_stickers_reach);
    g_test_add_func("/a-bomb", test_a_bomb);
    g_test_add_func("/where-old-moves-fail", test_where_old_moves_fail);
    return g_test_run();
}
