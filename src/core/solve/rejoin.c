#include "rejoin.h"

#include "deadlock.h"
#include "simulator.h"

enum {
    TICKS_FROM_HERE = 400000,
    TICKS_FROM_EARLIER = 40000, /* for each of about twenty positions */
    NEAREST_ENTRIES = 8,
    LONGEST_FIRST_WAIT = 256, /* longer than a board's machines take to come round */
    LONGEST_LATER_WAIT = 32,
    TRIES_OF_ACTION = 4,
};

/* A step at which a plan might be taken up. */
typedef struct {
    guint step;
    guint distance;
} Entry;

/* Crude, but it needs nothing of the game, and only orders the attempts. */
static guint count_different_bytes(const State *a, const State *b, gsize size)
{
    guint count = 0;

    for (gsize i = 0; i < size; i++)
        count += ((const guint8 *)a)[i] != ((const guint8 *)b)[i];
    return count;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return (int)((const Entry *)a)->distance - (int)((const Entry *)b)->distance;
}

/* The start, and the step after each action; those most like the state come first. */
static GArray *list_entries(Simulator *simulator, const Plan *plan, const State *state)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));

    trial_begin(simulator->trial, simulator->job->start);
    for (guint step = 0; step < plan->count;) {
        guint next = MIN(plan_next_action(plan, step) + 1, plan->count);
        Entry entry = {step, count_different_bytes(simulator->trial->state, state,
                                                   simulator->job->rules->state_size)};

        g_array_append_val(entries, entry);
        simulator_play_steps(simulator, plan, step, next);
        step = next;
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

static void stand_still(Trial *trial, guint ticks)
{
    while (ticks-- > 0 && trial_step(trial, INPUT_STAY))
        continue;
}

/* An action that can't be done even after waiting is left out: the player may have done it. */
static void follow_patiently(Simulator *simulator, const Plan *plan, guint first)
{
    Trial *trial = simulator->trial;
    gsize size = simulator->job->rules->state_size;
    g_autofree State *before = g_malloc(size);

    while (first < plan->count && trial_can_continue(trial)) {
        guint end = MIN(plan_next_action(plan, first) + 1, plan->count);
        guint length = trial->length;

        memcpy(before, trial->state, size);
        for (guint tries = 0; tries < TRIES_OF_ACTION; tries++) {
            stand_still(trial, tries ? trial_random_skewed(trial, LONGEST_LATER_WAIT) : 0);

            guint waited = trial->length;

            simulator_follow_plan(simulator, plan, first, end);
            if (trial->outcome == OUTCOME_WON ||
                (trial->length > waited && trial->outcome == OUTCOME_PLAYING))
                break;
            trial_restore(trial, before, length);
        }
        first = end;
    }
}

/* The first attempts go straight on. Later ones first let the board's machines come round. */
static void attempt(Simulator *simulator, const Plan *plan, const GArray *entries, guint number)
{
    Trial *trial = simulator->trial;
    guint rank =
        number < NEAREST_ENTRIES ? number : trial_random_skewed(trial, NEAREST_ENTRIES) - 1;
    guint step = rank < entries->len ? g_array_index(entries, Entry, rank).step : 0;

    if (number >= NEAREST_ENTRIES) {
        if (trial_random(trial, NEAREST_ENTRIES) == 0)
            step = 0;
        if (trial_random(trial, 2))
            simulator_walk(simulator, plan->steps[step].square);
        stand_still(trial, trial_random_skewed(trial, LONGEST_FIRST_WAIT) - 1);
    }
    follow_patiently(simulator, plan, step);
}

static char *adapt(const State *state, const Play *win, guint budget, GCancellable *cancellable)
{
    g_autoptr(Play) start = play_new(play_setup(win));
    Job job = {
        .rules = play_game(win)->rules,
        .solving = play_game(win)->solving,
        .start = (State *)play_state(start),
        .cancellable = cancellable,
        .deadline = G_MAXINT64,
        .max_positions = G_MAXUINT64,
    };
    g_autoptr(Simulator) simulator = simulator_new(&job, 0);
    Trial *trial = simulator->trial;
    g_autoptr(Plan) plan = plan_new(&job, trial, play_inputs(win));
    g_autoptr(GArray) entries = list_entries(simulator, plan, state);

    trial->ticks_simulated = 0;

    /* Attempts count too, since one may end before its first tick. */
    for (guint number = 0; trial->ticks_simulated + number < budget && !job_is_over(&job);
         number++) {
        trial_begin(trial, state);
        attempt(simulator, plan, entries, number);
        if (trial->outcome == OUTCOME_WON)
            return g_strndup(trial->inputs, trial->length);
    }
    return NULL;
}

/* NULL unless the inputs win from the play's position. */
static Play *extend(const Play *play, const char *inputs)
{
    g_autoptr(Play) win = play_copy(play);

    play_run(win, inputs);
    if (!play_counts_as_won(win))
        return NULL;
    play_seek(win, play_position(play));
    return g_steal_pointer(&win);
}

static Play *rejoin(const Play *play, const GPtrArray *wins, guint budget,
                    GCancellable *cancellable)
{
    guint position = play_position(play);
    Play *result = NULL;
    Deadlock deadlock;

    /* A failure spends the whole budget, and a proof is far quicker. */
    if (play_find_deadlock(play, &deadlock))
        return NULL;
    for (guint i = 0; i < wins->len && !result && play_outcome(play) == OUTCOME_PLAYING; i++) {
        const Play *win = wins->pdata[i];

        if (strncmp(play_inputs(win), play_inputs(play), position) == 0)
            result = extend(play, play_inputs(win) + position);

        g_autofree char *inputs =
            result ? NULL : adapt(play_state(play), win, budget / wins->len, cancellable);

        if (inputs)
            result = extend(play, inputs);
    }
    return result;
}

Play *rejoin_from_here(const Play *play, const GPtrArray *wins, GCancellable *cancellable)
{
    return rejoin(play, wins, TICKS_FROM_HERE, cancellable);
}

Play *rejoin_from_start(const Play *play, const GPtrArray *wins)
{
    Play *result = NULL;

    for (guint i = 0; i < wins->len && !result; i++) {
        Setup setup = *play_setup(play);

        setup.seed = play_setup(wins->pdata[i])->seed;

        g_autoptr(Play) start = play_new(&setup);

        result = extend(start, play_inputs(wins->pdata[i]));
    }
    return result;
}

/*
 * It steps back ever further until it finds one, and then bisects. Plain bisection would lose half
 * the play to one unlucky failure.
 */
Play *rejoin_from_earlier(const Play *play, const GPtrArray *wins, GCancellable *cancellable)
{
    g_autoptr(Play) earlier = play_copy(play);
    Play *best = NULL;
    guint failed = play_position(play);

    for (guint stride = 1; wins->len > 0 && failed > (best ? play_position(best) + 1 : 0);
         stride *= 2) {
        guint position = best ? (play_position(best) + failed) / 2 : failed - MIN(stride, failed);

        play_seek(earlier, position);

        Play *found = rejoin(earlier, wins, TICKS_FROM_EARLIER, cancellable);

        if (found) {
            g_clear_pointer(&best, play_free);
            best = found;
        } else {
            failed = position;
        }
    }
    return best ? best : rejoin_from_start(play, wins);
}
