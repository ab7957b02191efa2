/* Each proof speaks when it should, and none ever speaks where there is a win. `-m thorough` makes
 * the searches larger. */
#include "core/records/stored-wins.h"
#include "core/solve/deadlock.h"
#include "core/solve/solving.h"
#include "games/bombz/rules.h"
#include "games/kye/kye.h"
#include "searches.h"
#include "support.h"

typedef struct {
    const char *name, *rows;
    const char *reason; /* a part of it; NULL if nothing must be proved */
    guint square_count;
    Point marked;
} Case;

/* The first thing in each row is on column 1. */
static const Case kye_cases[] = {
    {"walled-off", "*5 K*/55", "That diamond can no longer", 1, {1, 1}},
    {"shut-in", "K*5  */555  *", "Kye is shut in", 2, {6, 1}},
    {"behind-a-door", "K*g*5/55555", "Kye is shut in", 1, {4, 1}},
    {"through-a-door", "K*f*5/55555"},
    {"two-pots", "*gKf*5/555555", "only one of those two", 2, {1, 1}},
    {"one-pot-after-another", "Kf*f*5/555555"},
    {"two-pots-and-a-way-back", "*gKf*H5/5555555"},
    {"block-in-a-corner", "K b5/55*5/5555", "Kye is shut in", 1, {3, 2}},
    {"block-in-a-passage", "K b  *5/5555555", "always block", 2, {3, 1}},
    {"block-along-a-wall", "K b   5/55555*5/5555555", "always block", 2, {3, 1}},
    {"passage-with-a-siding", "K b   5/5555*55/5555555"},
    {"block-for-a-blacky", "K b  H5/5555*55/5555555"},
    {"timer-in-a-passage", "K }  *5/5555555"},
    {"soft-block-behind", "Kbe*5/55555", "Kye is shut in", 1, {4, 1}},
    {"pulled-out-by-a-sticker", "S K b*5/   5555"},
    {"far-from-the-sticker", "*b K/55/5555/s 5/555", "That diamond can no longer", 1, {1, 1}},
    {"far-from-the-bouncer", "*b K/55/5555/R 5/555", "That diamond can no longer", 1, {1, 1}},
    {"reborn-behind-a-wall", "* 5K/555T"},
    {"beast-in-a-cage", "* 5K/555/5T5/555", "That diamond can no longer", 1, {1, 1}},
    {"slider-against-a-diamond", "*l K/55", "That diamond can no longer", 1, {1, 1}},
    {"slider-held-for-good", "*r K/5s5/555", "That diamond can no longer", 1, {1, 1}},
};

static const Case bombz_cases[] = {
    {"no-match", "/ S O O", "no match to be had for those bombs", 2, {3, 1}},
    {"a-fuse-will-do", "/S  0O"},
    {"match-behind-metal", "DX/XX S O", "no match to be had for that bomb", 1, {5, 1}},
    {"bomb-behind-metal", "O X/  X/XXX SD", "No match or blast", 1, {0, 0}},
    {"two-corners", "O  S  D            O", "a match each", 2, {19, 0}},
    {"two-corners-and-two-matches", "O  S  D D          O"},
    {"bombs-that-hold-each-other", "O  S D//      OO/      OO", "a match each", 2, {0, 0}},
    {"fence-between", "XXXXXXXX/XSDOB O X/XXXX    X", "a match each", 2, {3, 1}},
    {"no-way-out", "XXXXX/XSDOX/XXXXX", "No way off", 1, {1, 1}},
};

static guint effort(guint usual, guint thorough)
{
    return g_test_thorough() ? thorough : usual;
}

static Play *start_play(LevelSet *taken, guint32 seed)
{
    g_autoptr(LevelSet) set = taken;
    Setup setup = setup_for(set, 0, seed);

    return play_new(&setup);
}

static void check_case(const Case *expected, LevelSet *set)
{
    g_autoptr(Play) play = start_play(set, 1);
    Deadlock deadlock;
    gboolean is_marked = FALSE;

    play_find_deadlock(play, &deadlock);
    g_test_message("%s: %s", expected->name, deadlock.reason ? deadlock.reason : "open");
    g_assert_cmpint(deadlock.reason != NULL, ==, expected->reason != NULL);
    if (!expected->reason)
        return;
    g_assert_nonnull(strstr(deadlock.reason, expected->reason));
    g_assert_cmpuint(deadlock.square_count, ==, expected->square_count);
    for (guint i = 0; i < deadlock.square_count; i++)
        is_marked |= point_equal(deadlock.squares[i], expected->marked);
    g_assert_true(is_marked);
}

static void test_each_proof(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kye_cases); i++)
        check_case(&kye_cases[i], kye_set(kye_cases[i].rows));
    for (gsize i = 0; i < G_N_ELEMENTS(bombz_cases); i++)
        check_case(&bombz_cases[i], bombz_set(bombz_cases[i].rows));
}

static void test_the_nearest_squares_are_marked(void)
{
    g_autoptr(Play) play =
        start_play(kye_set("***************************/5555555555555555555555555555/K"), 1);
    Deadlock deadlock;

    g_assert_true(play_find_deadlock(play, &deadlock));
    g_assert_cmpuint(deadlock.square_count, ==, DEADLOCK_MAX_SQUARES);
    for (guint i = 0; i < deadlock.square_count; i++)
        g_assert_cmpint(deadlock.squares[i].x, <=, DEADLOCK_MAX_SQUARES);
}

/* Where it came from */

static DeadlockOrigin trace(Play *play, const char *inputs, const char *words)
{
    Deadlock deadlock;
    DeadlockOrigin origin;

    play_run(play, inputs);
    g_assert_true(play_trace_deadlock(play, &deadlock, &origin));

    g_autofree char *text = deadlock_describe(&deadlock, &origin);

    g_assert_cmpstr(text, ==, words);
    return origin;
}

static void test_the_lobster_pot(void)
{
    g_autoptr(LevelSet) set = load_built_in("kye/first-steps.kye");
    Setup setup = setup_for(set, 2, 1);
    g_autoptr(Play) play = play_new(&setup);

    g_assert_cmpstr(level_name(level_set_get(set, 2)), ==, "The Lobster Pot");

    DeadlockOrigin origin =
        trace(play, "6666666255522456",
              "No way to win from here. Kye is shut in, away from those diamonds.");

    g_assert_cmpuint(origin.last_open, ==, 11);
    g_assert_cmpuint(origin.before_move, ==, 11);
}

static void test_lost_from_the_start(void)
{
    g_autoptr(Play) play = start_play(kye_set("*5 K/55"), 1);

    g_assert_true(trace(play, "666", "This level has no way to win. That diamond is out of reach.")
                      .is_from_start);
}

static void test_the_blame_goes_back_past_a_walk(void)
{
    g_autoptr(Play) play = start_play(kye_set("*       el/5555555 K5/5555555  5"), 1);
    DeadlockOrigin origin = trace(
        play, "558226666666666", "No way to win from here. That diamond can no longer be reached.");

    g_assert_cmpuint(origin.last_open, >, 6);
    g_assert_cmpuint(origin.before_move, <=, 3);
    g_assert_cmpuint(origin.before_move, >=, 2);
}

/* Silence on the way to a win */

static void assert_silent(const Play *win)
{
    g_autoptr(Play) play = play_new(play_setup(win));
    Deadlock deadlock;

    for (const char *input = play_inputs(win); *input; input++) {
        if (play_find_deadlock(play, &deadlock))
            g_error("at tick %u: %s\n%s", play_position(play), deadlock.reason, print_play(play));
        play_step(play, *input);
    }
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
}

static void test_silent_in_stored_wins(gconstpointer game)
{
    for (const BuiltInSet *built_in = ((const Game *)game)->built_in_sets; built_in->file;
         built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);
        g_autoptr(GPtrArray) wins = stored_wins_of(built_in, set);

        g_assert_cmpuint(wins->len, >=, level_set_count(set));
        for (guint i = 0; i < wins->len; i++)
            assert_silent(wins->pdata[i]);
    }
}

static void test_silent_in_real_wins(gconstpointer game)
{
    g_autoptr(GPtrArray) files = list_real_level_files(((const Game *)game)->id);
    guint wins = 0, ticks = 0;

    if (!files)
        return;
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(LevelSet) set = level_file_load(files->pdata[i], "real", NULL);

        for (guint level = 0; set && level < level_set_count(set); level++) {
            Setup setup = setup_for(set, level, 1);
            g_autoptr(Play) play = play_new(&setup);
            g_autofree char *inputs = find_win_within(play, effort(60, 20000));

            if (inputs) {
                play_run(play, inputs);
                assert_silent(play);
                wins++;
                ticks += play_length(play);
            }
        }
    }
    g_test_message("%u wins, %u ticks", wins, ticks);
    g_assert_cmpuint(wins, >, 0);
}

/* Soundness, against exhaustive search of small random rooms */

typedef struct {
    guint proofs, confirmed;
    GHashTable *reasons;
} Tally;

static void fill_room(char *rows, const char *things, GRand *random)
{
    for (char *square = rows; (square = strchr(square, '?'));)
        *square = things[g_rand_int_range(random, 0, (int)strlen(things))];
}

/* Few kinds of thing in each, so that no rule hides behind another. */
static Play *start_kye_room(GRand *random)
{
    static const char kinds[] = "2468efghifghibbbbBBudlr^v<>UDLRsSsSTacAFH}";
    char things[] = "      555*????", rows[] = "?????5/?K???5/?????5/????*5/555555";

    fill_room(things, kinds, random);
    fill_room(rows, things, random);
    return start_play(kye_set(rows), g_rand_int(random));
}

static Play *start_bombz_room(GRand *random)
{
    char rows[] = "XBXBXX/X????X/X?S??X/X????X/XXXXXX";

    fill_room(rows, "       .DDBBBXOOOO0", random);

    g_autoptr(LevelSet) set = bombz_set(rows);
    Setup setup = setup_for(set, 0, 1);

    setup.options[BOMBZ_OPTION_DIFFICULTY] = g_rand_int_range(random, BOMBZ_EASY, BOMBZ_DIFFICULT);
    return play_new(&setup);
}

/* The proofs take no account of the clock, so nor does the search. */
static void normalise_bombz(State *state)
{
    BombzState *bombz = (BombzState *)state;

    bombz->tick = bombz->moves = 0;
    memset(bombz->bursts, 0, sizeof bombz->bursts);
}

/* The first proof in a random play is the one most likely to be too early. */
static void challenge_first_proof(Play *play, GRand *random, Tally *tally)
{
    gboolean is_kye = play_game(play) == &kye_game, is_exhausted = FALSE;
    Deadlock deadlock;

    while (!play_find_deadlock(play, &deadlock)) {
        if (play_outcome(play) != OUTCOME_PLAYING || play_position(play) > (is_kye ? 20 : 150))
            return;
        play_step(play, (Input)g_rand_int_range(random, '1', '9' + 1));
    }

    g_autofree char *win = find_win_exhaustively(
        play, is_kye ? effort(300, 3000) : effort(2000, 30000),
        is_kye ? play_game(play)->solving->normalise : normalise_bombz, &is_exhausted);

    if (win)
        g_error("%s, but %s wins:\n%s", deadlock.reason, win, print_play(play));
    tally->proofs++;
    tally->confirmed += is_exhausted;
    if (is_exhausted)
        g_hash_table_add(tally->reasons, (gpointer)deadlock.reason);
}

static void test_proofs_are_sound(gconstpointer game)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1992);
    g_autoptr(GHashTable) reasons = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean is_kye = game == &kye_game;
    Tally tally = {.reasons = reasons};

    for (guint rooms = is_kye ? effort(500, 40000) : effort(100, 2000); rooms > 0; rooms--) {
        g_autoptr(Play) play = is_kye ? start_kye_room(random) : start_bombz_room(random);

        challenge_first_proof(play, random, &tally);
    }
    g_test_message("%u proofs, %u confirmed by running out of states, with %u different reasons",
                   tally.proofs, tally.confirmed, g_hash_table_size(reasons));
    g_assert_cmpuint(tally.confirmed, >, tally.proofs / 3);
    g_assert_cmpuint(g_hash_table_size(reasons), >=, 3);
}

static void add_test_of(const Game *game, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/%s/%s", game->id, name);

    g_test_add_data_func(path, game, test);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/each-proof", test_each_proof);
    g_test_add_func("/the-nearest-squares-are-marked", test_the_nearest_squares_are_marked);
    g_test_add_func("/the-lobster-pot", test_the_lobster_pot);
    g_test_add_func("/lost-from-the-start", test_lost_from_the_start);
    g_test_add_func("/the-blame-goes-back-past-a-walk", test_the_blame_goes_back_past_a_walk);
    for (const Game *const *game = all_games; *game; game++) {
        if ((*game)->solving) {
            add_test_of(*game, "silent-in-stored-wins", test_silent_in_stored_wins);
            add_test_of(*game, "silent-in-real-wins", test_silent_in_real_wins);
            add_test_of(*game, "proofs-are-sound", test_proofs_are_sound);
        }
    }
    return g_test_run();
}
