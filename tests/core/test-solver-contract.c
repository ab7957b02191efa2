/*
 * The solver on a game that is nothing like Kye: a walk along a line, in steps that take several
 * ticks, against the clock. It has a few moves only, and none of the optional parts but one.
 */
#include "core/solve/best-first.h"
#include "core/solve/optimiser-passes.h"
#include "core/solve/worker.h"
#include "support.h"

#define MEMORY ((gsize)4 * 1024 * 1024)

enum {
    TICKS_PER_STEP = 4,
    GOAL = 20,
    TICKS_NEEDED = GOAL * TICKS_PER_STEP,
};

struct State {
    int x, heading, ticks_into_step, ticks_left;
};

static Events step(State *state, Input input)
{
    if (state->ticks_into_step == 0)
        state->heading = input_direction(input).x;
    if (state->heading != 0 && ++state->ticks_into_step == TICKS_PER_STEP) {
        state->x += state->heading;
        state->ticks_into_step = state->heading = 0;
    }
    state->ticks_left--;
    return 0;
}

static Outcome outcome(const State *state)
{
    if (state->x == GOAL)
        return OUTCOME_WON;
    return state->ticks_left > 0 ? OUTCOME_PLAYING : OUTCOME_LOST;
}

static Point player_square(const State *state)
{
    return (Point){state->x, 0};
}

static gboolean is_in_mid_step(const State *state)
{
    return state->ticks_into_step > 0;
}

static void take_step(Trial *trial, int heading)
{
    while (trial_step(trial, input_toward(heading, 0)) && is_in_mid_step(trial->state))
        continue;
}

static gboolean play_move(SolverScratch *scratch, Trial *trial, guint number)
{
    g_assert_false(is_in_mid_step(trial->state));
    if (number < 2)
        take_step(trial, number == 0 ? -1 : 1);
    return number < 2;
}

static guint64 key(const State *state)
{
    return state->x;
}

static void evaluate(SolverScratch *scratch, const State *before, const State *after,
                     Evaluation *evaluation)
{
    evaluation->player_feature = after->x;
}

static gboolean walk(SolverScratch *scratch, Trial *trial, Point square)
{
    g_assert_false(is_in_mid_step(trial->state));
    while (trial->state->x != square.x && trial_can_continue(trial))
        take_step(trial, square.x - trial->state->x);
    return trial->state->x == square.x;
}

static gboolean is_action(const State *state, Input input)
{
    return FALSE;
}

static Job job_from(State *start)
{
    static const GameRules rules = {
        .state_size = sizeof(State),
        .step = step,
        .outcome = outcome,
        .player_square = player_square,
    };
    static const GameSolving solving = {
        .play_move = play_move,
        .key = key,
        .evaluate = evaluate,
        .walk = walk,
        .is_action = is_action,
        .is_in_mid_step = is_in_mid_step,
    };

    return (Job){&rules, &solving, start, .deadline = G_MAXINT64, .max_positions = G_MAXUINT64};
}

static void test_just_in_time(void)
{
    Job job = job_from(&(State){.ticks_left = TICKS_NEEDED});
    g_autoptr(Simulator) simulator = simulator_new(&job, 1);
    g_autoptr(Store) store = store_new(&job, MEMORY);
    RoundResult round = best_first_search(&job, simulator, store, "", 1000);
    g_autofree char *straight = g_strnfill(TICKS_NEEDED, '6');

    g_assert_cmpstr(round.inputs, ==, straight);
    g_free(round.inputs);
    g_free(round.best_inputs);
}

static void test_one_tick_short(void)
{
    Job job = job_from(&(State){.ticks_left = TICKS_NEEDED - 1});

    g_assert_true(worker_run(&job, MEMORY, 0).is_impossible);
}

static void test_optimises_whole_steps(void)
{
    Job job = job_from(&(State){.x = GOAL - 3, .ticks_left = 100});
    g_autofree char *optimised = optimise_solution(&job, "66664444566666666556666").inputs;

    g_assert_cmpstr(optimised, ==, "666666666666");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/just-in-time", test_just_in_time);
    g_test_add_func("/one-tick-short", test_one_tick_short);
    g_test_add_func("/optimises-whole-steps", test_optimises_whole_steps);
    return g_test_run();
}
