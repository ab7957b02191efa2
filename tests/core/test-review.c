/* Searches that leave things untouched, reviews of wins, and the estimate of difficulty. */
#include "core/model/game-inspector.h"
#include "core/records/stored-wins.h"
#include "core/solve/difficulty.h"
#include "core/solve/review.h"
#include "core/solve/search.h"
#include "core/solve/simulator.h"
#include "core/solve/touching.h"
#include "games/bombz/state.h"
#include "games/kye/player.h"
#include "support.h"

static const SearchLimits no_time_limit = {.seconds = 1e6, .threads = 1, .memory = 8 << 20};

/* Takes the set. */
static Play *play_of(LevelSet *levels, const char *inputs)
{
    g_autoptr(LevelSet) set = levels;
    Setup setup = setup_for(set, 0, 1);
    Play *play = play_new(&setup);

    play_run(play, inputs);
    return play;
}

/* Each of the digits is held for a whole step. */
static char *strides(const char *steps)
{
    GString *inputs = g_string_new(NULL);

    for (gsize i = 0; i < BOMBZ_STEP_TICKS * strlen(steps); i++)
        g_string_append_c(inputs, steps[i / BOMBZ_STEP_TICKS]);
    return g_string_free(inputs, FALSE);
}

static gboolean touches(LevelSet *set, Point square, const char *inputs)
{
    g_autoptr(Play) play = play_of(set, "");
    GameRules rules = guarded_rules(play_game(play));
    g_autofree State *state = guarded_state_new(play_game(play), play_state(play), &square, 1);

    g_assert_cmpint(play_run(play, inputs), !=, OUTCOME_LOST);
    for (; *inputs && rules.outcome(state) == OUTCOME_PLAYING; inputs++) {
        rules.step(state, *inputs);
        play_game(play)->solving->normalise(state); /* which must not forget what is guarded */
    }
    return rules.outcome(state) == OUTCOME_LOST;
}

static void test_what_counts_in_kye(void)
{
    static const struct {
        const char *what, *rows;
        Point square;
        const char *before, *last; /* only the last input touches it */
    } cases[] = {
        {"pushing", "K b///*", {3, 1}, "6", "6"},
        {"eating", "K e///*", {3, 1}, "6", "6"},
        {"a door", "K f///*", {3, 1}, "6", "6"},
        {"a turner", "K a///*", {3, 1}, "6", "6"},
        {"a slider, where it has gone", "r   5/   K//*", {1, 1}, "555", "8"},
        {"luring a sticker", "K  S///*", {4, 1}, "5", "6"},
        {"dragging a block behind one", " KSb///*", {4, 1}, "5", "45"},
        {"a chain of stickers", "  KSs/////*", {5, 1}, "5", "45"},
        {"a pull by a pushed sticker", "KS   b///*", {6, 1}, "6", "6"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rows = g_strconcat("/", cases[i].rows, NULL);
        g_autofree char *all = g_strconcat(cases[i].before, cases[i].last, NULL);
        Point square = {cases[i].square.x, cases[i].square.y + 1};

        g_test_message("%s", cases[i].what);
        g_assert_false(touches(kye_set(rows), square, cases[i].before));
        g_assert_true(touches(kye_set(rows), square, all));
    }
}

static void test_what_does_not_count_in_kye(void)
{
    g_assert_false(touches(kye_set("S b//K  *"), (Point){3, 1}, "555")); /* the level's own pull */
    g_assert_false(touches(kye_set("Rb//K  *"), (Point){2, 1}, "5555555555"));
    g_assert_false(touches(kye_set("Kr//*"), (Point){2, 1}, "5566")); /* it has left the square */
    g_assert_false(touches(kye_set("K        T//*"), (Point){10, 1}, "555555555"));
    g_assert_false(touches(kye_set("Ka/a//*"), (Point){1, 2}, "66"));
}

static void test_what_counts_in_bombz(void)
{
    g_autofree char *one = strides("6");
    g_autofree char *two = strides("66");

    for (const char *thing = "O.D"; *thing; thing++) {
        g_autofree char *rows = g_strdup_printf("S %c/////O", *thing);

        g_assert_false(touches(bombz_set(rows), (Point){2, 0}, one));
        g_assert_true(touches(bombz_set(rows), (Point){2, 0}, two));
    }
    g_assert_true(touches(bombz_set("SDO"), (Point){2, 0}, two)); /* by lighting it */
}

static void test_a_burnt_square_is_free(void)
{
    g_autofree char *inputs = strides("555555555555666");

    g_assert_false(touches(bombz_set("S  ./   0////O"), (Point){3, 0}, inputs));
}

static char *random_rows(const char *things)
{
    enum {
        WIDTH = 7,
        HEIGHT = 5
    };
    GString *rows = g_string_new(NULL);

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        char thing = things[g_random_int_range(0, (int)strlen(things))];

        g_string_append_c(rows, i == WIDTH * HEIGHT / 2 ? 'K' : thing);
        if (i % WIDTH == WIDTH - 1)
            g_string_append(rows, "5/");
    }
    return g_string_free(g_string_append(rows, "55555555/*"), FALSE);
}

/* The inspector follows the piece here, by its own means. */
static gboolean heads_for(const Play *play, PieceId piece, Point start, Input input)
{
    const KyeState *state = (const KyeState *)play_state(play);
    Point way = input_direction(input), square = start;

    if (piece && !play_game(play)->inspector->find_piece(play_state(play), piece, &square))
        return FALSE;
    return state->kye + kye_square(way.x, way.y) == kye_square(square.x, square.y);
}

static guint compare_with_real_play(Play *play, Point square)
{
    const Game *game = play_game(play);
    PieceId piece = game->inspector->piece_at(play_state(play), square);
    g_autofree State *state = guarded_state_new(game, play_state(play), &square, 1);
    const KyeState *guarded = (const KyeState *)state;
    KyeSquare start = kye_square(square.x, square.y);

    for (int tick = 0; tick < 150 && play_outcome(play) == OUTCOME_PLAYING; tick++) {
        const KyeState *real = (const KyeState *)play_state(play);
        Input input = (Input)g_random_int_range('1', '9' + 1);
        gboolean is_toward = heads_for(play, piece, square, input);
        gboolean is_touch = is_toward && kye_judge_move(real, input_direction(input));

        if (is_toward && !is_touch)
            continue; /* it does nothing, so it may be lost or not */
        game->solving->touching->step(state, input);
        if (is_touch) {
            g_assert_cmpint(guarded->outcome, ==, OUTCOME_LOST);
            return 1;
        }
        play_step(play, input);
        real = (const KyeState *)play_state(play);
        g_assert_cmpint(guarded->outcome, ==, real->outcome);
        g_assert_cmpmem(guarded->board, start, real->board, start);
        g_assert_cmpmem(guarded->board + start + 1, KYE_SQUARES - start - 1,
                        real->board + start + 1, KYE_SQUARES - start - 1);
    }
    return 0;
}

/* So a guarded win is a real one, and a proof that there is none has missed no real play. */
static void test_guarded_play_is_real_play_until_a_touch(void)
{
    static const char *const mixes[] = {"        bbBefh", "          bBerd>vcH}",
                                        "         bBRUTAF"};
    guint touched = 0;

    g_random_set_seed(1);
    for (guint round = 0; round < 600; round++) {
        g_autofree char *rows = random_rows(mixes[round % G_N_ELEMENTS(mixes)]);
        g_autoptr(Play) play = play_of(kye_set(rows), "");
        Point square = {g_random_int_range(2, 7), g_random_int_range(2, 5)};

        if (play_game(play)->solving->touching->classify(play_state(play), square))
            touched += compare_with_real_play(play, square);
    }
    g_assert_cmpuint(touched, >, 20);
}

static gboolean wins_guarded(const Play *start, const GArray *squares, const char *inputs,
                             Simulator *prover)
{
    const Game *game = play_game(start);
    g_autofree State *state =
        guarded_state_new(game, play_state(start), (const Point *)squares->data, squares->len);

    for (guint tick = 0; inputs[tick] && game->rules->outcome(state) == OUTCOME_PLAYING; tick++) {
        if (prover && tick % 16 == 0)
            g_assert_false(game->solving->is_unwinnable(prover->scratch, state));
        game->solving->touching->step(state, inputs[tick]);
    }
    return game->rules->outcome(state) == OUTCOME_WON;
}

/* Guards all that the win leaves alone in a third of the board, and returns how much that is. */
static guint check_proofs_along(const Play *win)
{
    const Game *game = play_game(win);
    const Grid *grid = level_set_get(play_setup(win)->set, play_setup(win)->level)->layers[0];
    g_autoptr(Play) start = play_new(play_setup(win));
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(Point));
    Job job = {.rules = game->rules, .solving = game->solving};
    g_autoptr(Simulator) prover = simulator_new(&job, 0);

    for (int i = 0; i < grid->width * grid->height; i += 3) {
        Point square = {i % grid->width, i / grid->width};

        if (!game->solving->touching->classify(play_state(start), square))
            continue;
        g_array_append_val(squares, square);
        if (!wins_guarded(start, squares, play_inputs(win), NULL))
            g_array_set_size(squares, squares->len - 1);
    }
    g_assert_true(wins_guarded(start, squares, play_inputs(win), prover));
    return squares->len;
}

static void test_no_proof_denies_a_guarded_win(void)
{
    static const char *const names[] = {"kye/first-steps.kye", "kye/head-scratchers.kye",
                                        "bombz/short-fuses"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(LevelSet) set = load_built_in(names[i]);
        guint guarded = 0;

        for (guint level = 0; level < level_set_count(set); level++) {
            g_autoptr(Play) win = stored_win_for(set, level);

            guarded += check_proofs_along(win);
        }
        g_assert_cmpuint(guarded, >, 0);
    }
}

/* Plays the win, if there is one. */
static Verdict solve_without(Play *play, Point square)
{
    g_autoptr(Search) search = search_new_untouched(play, no_time_limit, &square, 1);
    Verdict verdict = search_run(search, NULL);

    if (verdict == VERDICT_WON)
        g_assert_cmpint(play_run(play, search_inputs(search)), ==, OUTCOME_WON);
    return verdict;
}

/* The straight way is much the shorter, so the optimiser is tempted. */
static void test_the_long_way_round(void)
{
    for (const char *thing = "ebaf"; *thing; thing++) {
        g_autofree char *rows = g_strdup_printf("K%c  5/ 5* 5/ 55 5/    5/55555", *thing);
        g_autoptr(Play) play = play_of(kye_set(rows), "");

        g_assert_cmpint(solve_without(play, (Point){2, 1}), ==, VERDICT_WON);
        g_assert_cmpint(play_game(play)->view->cell_at(play_state(play), (Point){2, 1}), ==,
                        *thing);
        g_assert_cmpuint(play_length(play), >=, 9);
    }
}

static void test_no_way_round(void)
{
    for (const char *thing = "ebaf*"; *thing; thing++) {
        g_autofree char *rows = g_strdup_printf("K%c  5/55*55/55555", *thing);
        g_autoptr(Play) play = play_of(kye_set(rows), "");

        g_assert_cmpint(solve_without(play, (Point){2, 1}), ==, VERDICT_IMPOSSIBLE);
    }
}

static void test_the_other_match(void)
{
    g_autoptr(Play) two = play_of(bombz_set("XXXXXXXX/BO  DS X/XXX   DX/XXXXXXXX"), "");
    g_autoptr(Play) one = play_of(bombz_set("XXXXXXXX/BO  DS X/XXX    X/XXXXXXXX"), "");

    g_assert_cmpint(solve_without(two, (Point){4, 1}), ==, VERDICT_WON);
    g_assert_cmpint(((const BombzState *)play_state(two))->board[bombz_square(6, 2)], ==,
                    BOMBZ_EMPTY);
    g_assert_cmpint(solve_without(one, (Point){4, 1}), ==, VERDICT_IMPOSSIBLE);
}

static Review *review_of(LevelSet *set, const char *inputs)
{
    g_autoptr(Play) win = play_of(set, inputs);

    g_assert_true(play_counts_as_won(win));
    return review_new(win, NULL);
}

static void assert_squares(const GArray *squares, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < squares->len; i++)
        g_string_append_printf(text, "%s%d,%d", i ? " " : "", g_array_index(squares, Point, i).x,
                               g_array_index(squares, Point, i).y);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_figures(void)
{
    g_autoptr(Review) review = review_of(kye_set("Kb/H *"), "2662");
    g_autoptr(Review) quiet = review_of(kye_set("Kb/  *"), "5555556655552");
    g_autofree char *text = review_describe(quiet);

    g_assert_cmpuint(review->lives_lost, ==, 1);
    g_assert_cmpstr(text, ==, "0:01.3, 3 moves, 2 pushes, 1 wait (0:00.6), 0 lives lost");
    assert_squares(quiet->route, "1,1 2,1 3,1 3,2");
}

static void test_figures_count_steps_not_ticks(void)
{
    g_autofree char *inputs = strides("4555555555555544444");
    g_autoptr(Review) review = review_of(bombz_set("XXXXXXX/B0  SDX/XXXXXXX"), inputs);

    g_assert_cmpuint(review->moves, ==, 5);
    g_assert_cmpuint(review->waits, ==, 1);
    g_assert_cmpuint(review->pushes, ==, 0);
    assert_squares(review->unneeded, "5,1");
}

static void test_unneeded_pieces(void)
{
    /* The block is pushed, though it need not be there. Soft blocks are ground, and not pieces. */
    g_autoptr(Review) review = review_of(kye_set("Kb/  *//e a  B"), "662");

    assert_squares(review->unneeded, "3,4 6,4");
}

/* The second bomb goes up with the first, and the pusher never comes near it. */
static void test_every_bomb_is_needed(void)
{
    g_autofree char *inputs = strides("66444555555555555555444");
    g_autoptr(Review) review = review_of(bombz_set("XXXXXXXXX/   SDOO X/XXXXXXXXX/D"), inputs);

    assert_squares(review->unneeded, "0,3");
}

static void test_a_piece_that_works_untouched_is_needed(void)
{
    /* The bouncer shoves the block out of the way. With neither there, the way is open too. */
    g_autoptr(Review) both = review_of(kye_set("5D5/Kb*/5 5"), "5555566");

    /* Here the player pushes the block first, so the bouncer has work to do. */
    g_autoptr(Review) one = review_of(kye_set("55D5/Kb */55 5/B"), "65555566");

    assert_squares(both->unneeded, "2,1 2,2");
    assert_squares(one->unneeded, "1,4");
}

static Difficulty difficulty_of(LevelSet *levels, guint index, GCancellable *cancellable)
{
    g_autoptr(LevelSet) set = levels;
    Setup setup = setup_for(set, index, 1);

    return difficulty_estimate(&setup, cancellable);
}

static void test_difficulty(void)
{
    Difficulty plain = difficulty_of(kye_set("K *"), 0, NULL);
    Difficulty harder = difficulty_of(load_built_in("kye/first-steps.kye"), 1, NULL);
    Difficulty none = difficulty_of(kye_set("K5*/555"), 0, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_assert_cmpuint(plain.grade, ==, 1);
    g_assert_cmpuint(harder.positions, >, plain.positions);
    g_assert_cmpuint(difficulty_of(load_built_in("kye/first-steps.kye"), 1, NULL).positions, ==,
                     harder.positions);
    g_assert_cmpuint(harder.grade, <, DIFFICULTY_GRADES);
    g_assert_cmpuint(none.grade, ==, DIFFICULTY_GRADES);
    g_cancellable_cancel(cancellable);
    g_assert_cmpuint(difficulty_of(load_built_in("kye/first-steps.kye"), 1, cancellable).grade, ==,
                     0);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/touch/kye", test_what_counts_in_kye);
    g_test_add_func("/touch/kye-not", test_what_does_not_count_in_kye);
    g_test_add_func("/touch/bombz", test_what_counts_in_bombz);
    g_test_add_func("/touch/burnt", test_a_burnt_square_is_free);
    g_test_add_func("/touch/real-play", test_guarded_play_is_real_play_until_a_touch);
    g_test_add_func("/touch/proofs", test_no_proof_denies_a_guarded_win);
    g_test_add_func("/untouched/long-way", test_the_long_way_round);
    g_test_add_func("/untouched/no-way", test_no_way_round);
    g_test_add_func("/untouched/match", test_the_other_match);
    g_test_add_func("/review/figures", test_figures);
    g_test_add_func("/review/steps", test_figures_count_steps_not_ticks);
    g_test_add_func("/review/unneeded", test_unneeded_pieces);
    g_test_add_func("/review/bombs", test_every_bomb_is_needed);
    g_test_add_func("/review/needed", test_a_piece_that_works_untouched_is_needed);
    g_test_add_func("/difficulty", test_difficulty);
    return g_test_run();
}
