#include "core/files/inputs.h"
#include "core/model/game-statistics.h"
#include "games/bombz/bombz.h"
#include "games/bombz/rules.h"
#include "support.h"
#include "vectors.h"

static BombzState start(const char *rows, BombzDifficulty difficulty)
{
    g_autoptr(LevelSet) set = bombz_set(rows);
    BombzState state;

    bombz_start(&state, level_set_get(set, 0), difficulty);
    return state;
}

static Events run(BombzState *state, const char *moves)
{
    g_autofree char *inputs = inputs_from_text(moves, NULL);
    Events events = 0;

    for (const char *input = inputs; *input; input++)
        events |= bombz_step(state, *input);
    return events;
}

static int next_tick_with(BombzState *state, Events event)
{
    while (!(bombz_step(state, INPUT_STAY) & event))
        g_assert_cmpuint(state->tick, <, 5000);
    return (int)state->tick;
}

static void test_easy_is_slower(void)
{
    BombzState easy = start("0OO/////S", BOMBZ_EASY);
    BombzState difficult = start("0OO/////S", BOMBZ_DIFFICULT);

    for (int bomb = 0; bomb < 3; bomb++) {
        g_assert_cmpint(next_tick_with(&easy, BOMBZ_EVENT_BLAST), ==, 75 + 3 * bomb);
        g_assert_cmpint(next_tick_with(&difficult, BOMBZ_EVENT_BLAST), ==, 60 + bomb);
    }
}

/* The second bomb goes off by its own fuse, just after the first and before that one strikes. */
static void test_a_slow_blast_is_not_smothered(void)
{
    BombzState state = start("0OB/////S", BOMBZ_EASY);

    state.board[1] = state.board[0] + 1;
    run(&state, "5*100");
    g_assert_cmpint(state.board[2], ==, BOMBZ_EMPTY);
}

static void test_the_clock(void)
{
    static const struct {
        BombzDifficulty difficulty;
        const char *moves;
        Outcome outcome;
        gboolean is_hollow;
    } cases[] = {
        {BOMBZ_EASY, "5*2000 4*4", OUTCOME_WON, FALSE},
        {BOMBZ_MEDIUM, "5*996 4*4", OUTCOME_WON, FALSE},
        {BOMBZ_MEDIUM, "5*997 4*4", OUTCOME_WON, TRUE},
        {BOMBZ_MEDIUM, "5*2000", OUTCOME_PLAYING, FALSE},
        {BOMBZ_DIFFICULT, "5*996 4*4", OUTCOME_WON, FALSE},
        {BOMBZ_DIFFICULT, "5*997 4*4", OUTCOME_LOST, FALSE},
        {BOMBZ_DIFFICULT, "5*999", OUTCOME_PLAYING, FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BombzState state = start("S", cases[i].difficulty);

        g_test_message("%d: %s", cases[i].difficulty, cases[i].moves);
        run(&state, cases[i].moves);
        g_assert_cmpint(state.outcome, ==, cases[i].outcome);
        g_assert_cmpint(bombz_rules.is_hollow_win((State *)&state), ==, cases[i].is_hollow);
    }
}

static void test_ten_pips(void)
{
    BombzState state = start("S", BOMBZ_MEDIUM);

    for (int second = 10; second < 20; second++)
        g_assert_cmpint(next_tick_with(&state, BOMBZ_EVENT_PIP), ==, second * 50L);
    g_assert_cmpint(next_tick_with(&state, BOMBZ_EVENT_TIME_UP), ==, 1000);
    g_assert_cmpuint(run(&state, "5*200"), ==, 0);
}

static void test_events_and_tallies(void)
{
    BombzState state = start("S.O  D/     DD/     O", BOMBZ_MEDIUM);

    g_assert_cmpuint(run(&state, "6*8"), ==, BOMBZ_EVENT_DIG);
    g_assert_cmpuint(run(&state, "6*8"), ==, BOMBZ_EVENT_PUSH);
    g_assert_cmpuint(run(&state, "2*8 6*24"), ==, BOMBZ_EVENT_MATCH);
    g_assert_cmpint(bombz_game.statistics->tallies[1].read((State *)&state), ==, 3);
    g_assert_cmpuint(run(&state, "2"), ==, BOMBZ_EVENT_LIGHT);
    g_assert_cmpint(bombz_game.statistics->tallies[0].read((State *)&state), ==, 6);
    g_assert_cmpint(bombz_game.statistics->tallies[1].read((State *)&state), ==, 2);
}

static void test_steering(void)
{
    static const struct {
        const char *rows;
        Point target;
        Input steer, walk;
    } cases[] = {
        {"S", {2, 5}, '2', '6'},
        {"SX", {5, 1}, '2', '2'},   /* the player slides along a wall */
        {"SX", {5, 0}, '5', '2'},   /* no way is nearer, but there is a way round */
        {"SO", {5, 0}, '6', '2'},   /* steering pushes, and walking does not */
        {"SX/O", {5, 1}, '5', '5'}, /* nor does sliding */
        {"SD", {5, 0}, '6', '2'},   /* a walk goes round a match */
        {"SD", {1, 0}, '6', '6'},   /* unless that is where it leads */
        {"S.", {5, 0}, '6', '6'},
        {"/S", {0, 1}, '4', '4'},          /* the edge stands for the way out */
        {"O/S", {0, 1}, '5', '5'},         /* once it is open */
        {"S   X/XXX0X", {3, 0}, '6', '5'}, /* a walk won't end where fire is coming */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BombzState state = start(cases[i].rows, BOMBZ_MEDIUM);

        g_test_message("%s", cases[i].rows);
        g_assert_cmpint(bombz_rules.steer((State *)&state, cases[i].target), ==, cases[i].steer);
        g_assert_cmpint(bombz_rules.walk((State *)&state, cases[i].target), ==, cases[i].walk);
    }
}

static BombzState random_start(GRand *random)
{
    static const char things[] = "                ....XBDOOOO0";
    g_autoptr(Level) level = level_new(BOMBZ_WIDTH, BOMBZ_HEIGHT, 1);
    BombzState state;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        level->layers[0]->cells[square] =
            (guchar)things[g_rand_int_range(random, 0, sizeof things - 1)];
    level->layers[0]->cells[bombz_square(10, 7)] = BOMBZ_START;
    bombz_start(&state, level, g_rand_int_range(random, BOMBZ_EASY, BOMBZ_DIFFICULT + 1));
    return state;
}

/* After the first step, a walk that is given up could leave the player in danger. */
static void test_a_walk_arrives_unharmed(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1990);
    int walks = 0;

    for (int round = 0; round < 300; round++) {
        BombzState state = random_start(random);
        Point target = bombz_point(g_rand_int_range(random, 0, BOMBZ_SQUARES));

        for (int wait = g_rand_int_range(random, 0, 50); wait > 0; wait--)
            bombz_step(&state, INPUT_STAY);
        if (bombz_rules.walk((State *)&state, target) == INPUT_STAY)
            continue;
        while (state.tick < 500 && state.outcome == OUTCOME_PLAYING) {
            Input input = state.stride ? INPUT_STAY : bombz_rules.walk((State *)&state, target);

            g_assert_false(bombz_step(&state, input) & (BOMBZ_EVENT_PUSH | BOMBZ_EVENT_LOST));
        }
        g_assert_true(point_equal(bombz_point(state.pusher), target));
        walks++;
    }
    g_assert_cmpint(walks, >, 30);
}

static void test_shortcuts_change_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1991);

    for (int round = 0; round < 200; round++) {
        BombzState quick = random_start(random);
        BombzState thorough = quick;

        while (quick.tick < 300 && quick.outcome == OUTCOME_PLAYING) {
            Input input = (Input)g_rand_int_range(random, '1', '9' + 1);
            int bombs = 0;

            thorough.hot_rows = (1U << BOMBZ_HEIGHT) - 1;
            bombz_step(&quick, input);
            bombz_step(&thorough, input);
            g_assert_cmpmem(quick.board, BOMBZ_SQUARES, thorough.board, BOMBZ_SQUARES);
            for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
                bombs += bombz_is_bomb(quick.board[square]);
            g_assert_cmpint(quick.bombs, ==, bombs + quick.is_pushing);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    add_vector_tests("tests/data/bombz-vectors.txt", "", BOMBZ_HEIGHT, "100\nPASSWORD\nTitle\n");
    g_test_add_func("/easy-is-slower", test_easy_is_slower);
    g_test_add_func("/a-slow-blast-is-not-smothered", test_a_slow_blast_is_not_smothered);
    g_test_add_func("/the-clock", test_the_clock);
    g_test_add_func("/ten-pips", test_ten_pips);
    g_test_add_func("/events-and-tallies", test_events_and_tallies);
    g_test_add_func("/steering", test_steering);
    g_test_add_func("/a-walk-arrives-unharmed", test_a_walk_arrives_unharmed);
    g_test_add_func("/shortcuts-change-nothing", test_shortcuts_change_nothing);
    return g_test_run();
}
