/*
 * The passes: action elimination, path short cuts, shorter pushes and reordering. The big changes
 * come first, since they make all the others cheaper to try.
 */
#include "optimiser-passes.h"

#include "optimiser.h"

enum {
    MAX_ACTIONS_DROPPED = 64,
    LONGEST_SHORT_CUT = 1024,
    LONGEST_TURNING = 12,
    LONGEST_GAP_IN_RUN = 2,
};

/* The step after `count` more actions. */
static guint skip_actions(const Plan *plan, guint step, guint count)
{
    for (; count > 0 && step < plan->count; count--)
        step = MIN(plan_next_action(plan, step) + 1, plan->count);
    return step;
}

/* Goes straight from pickup to pickup, dropping every other action in the range. */
static gboolean try_dropping(Optimiser *optimiser, guint first, guint end)
{
    const Plan *plan = optimiser->plan;

    optimiser_begin_attempt(optimiser, first);
    for (guint i = first; i < end; i++) {
        if (optimiser_is_pickup(optimiser, &plan->steps[i]) &&
            !simulator_do_action(optimiser->simulator, plan, i))
            return FALSE;
    }
    return optimiser_is_promising(optimiser, end) && optimiser_finish_attempt(optimiser, end);
}

static void drop_actions(Optimiser *optimiser, guint count)
{
    for (guint first = 0; first < optimiser->plan->count && optimiser_can_continue(optimiser);) {
        if (!try_dropping(optimiser, first, skip_actions(optimiser->plan, first, count)))
            first = skip_actions(optimiser->plan, first, (count + 1) / 2);
    }
}

static void wait_until(Trial *trial, guint tick)
{
    while (trial->length < tick && trial_step(trial, INPUT_STAY))
        continue;
}

/* Sets off at a given tick, and on arriving waits until the plan would have arrived. */
static gboolean try_with_same_timing(Optimiser *optimiser, guint first, guint end, guint departure)
{
    Simulator *simulator = optimiser->simulator;
    const Step *goal = &optimiser->plan->steps[end];

    optimiser_begin_attempt(optimiser, first);
    wait_until(simulator->trial, departure);
    if (!simulator_walk(simulator, goal->square))
        return FALSE;
    wait_until(simulator->trial, goal->tick);
    return optimiser_is_promising(optimiser, end) && optimiser_finish_attempt(optimiser, end);
}

static int chebyshev_distance(Point a, Point b)
{
    return MAX(ABS(a.x - b.x), ABS(a.y - b.y));
}

/* If the path is not open yet, or arriving early spoils the timing, the player waits at one end. */
static gboolean try_short_cut(Optimiser *optimiser, guint first, guint end)
{
    Simulator *simulator = optimiser->simulator;
    Step start = optimiser->plan->steps[first], goal = optimiser->plan->steps[end];

    optimiser_begin_attempt(optimiser, first);

    gboolean arrives = simulator_walk(simulator, goal.square);
    guint ticks = arrives ? simulator->trial->length - start.tick
                          : (guint)chebyshev_distance(start.square, goal.square);

    if (arrives && !optimiser_is_promising(optimiser, end))
        return FALSE;
    if (arrives && optimiser_finish_attempt(optimiser, end))
        return TRUE;
    if (start.tick + ticks >= goal.tick)
        return FALSE;
    return (arrives && try_with_same_timing(optimiser, first, end, start.tick)) ||
           try_with_same_timing(optimiser, first, end, goal.tick - ticks);
}

static guint next_pickup(const Optimiser *optimiser, guint step, guint end)
{
    while (step < end && !optimiser_is_pickup(optimiser, &optimiser->plan->steps[step]))
        step++;
    return step;
}

/* A short cut ends at an action if it can, since that is where the player was going. */
static void take_short_cuts(Optimiser *optimiser, guint length)
{
    for (guint first = 0; first < optimiser->plan->count && optimiser_can_continue(optimiser);) {
        const Plan *plan = optimiser->plan;
        guint limit = next_pickup(optimiser, first, MIN(first + length, plan->count - 1));
        guint end = MIN(plan_next_action(plan, MIN(first + length / 2, limit)), limit);

        if (end - first > length / 4 && try_short_cut(optimiser, first, end))
            continue;
        first = MIN(first + (length + 1) / 2, plan_next_action(plan, first) + 1);
    }
}

static Input input_of(const Plan *plan, guint step)
{
    return plan->inputs[plan->steps[step].tick];
}

static guint end_of_straight(const Plan *plan, guint first)
{
    guint end = first;

    while (end < plan->count && input_of(plan, end) == input_of(plan, first))
        end++;
    return end;
}

/* The step, soon after `end`, that reverses the direction of `first`; `count` if there is none. */
static guint find_return(const Plan *plan, guint first, guint end)
{
    Point out = input_direction(input_of(plan, first));

    for (guint step = end; step < MIN(end + LONGEST_TURNING, plan->count); step++) {
        if (input_of(plan, step) == input_toward(-out.x, -out.y))
            return step;
    }
    return plan->count;
}

/* Where a piece is pushed out and then back, shortens both pushes and keeps the steps between. */
static gboolean try_turning_sooner(Optimiser *optimiser, guint first, guint end)
{
    const Plan *plan = optimiser->plan;
    guint back = find_return(plan, first, end);

    for (guint saved = MIN(end - first, end_of_straight(plan, back) - back); saved > 0;
         saved /= 2) {
        optimiser_begin_attempt(optimiser, end - saved);
        simulator_play_steps(optimiser->simulator, plan, end, back);
        if (optimiser_finish_attempt(optimiser, back + saved))
            return TRUE;
    }
    return FALSE;
}

static void turn_sooner(Optimiser *optimiser)
{
    for (guint first = 0; first < optimiser->plan->count && optimiser_can_continue(optimiser);) {
        guint end = end_of_straight(optimiser->plan, first);
        const Step *last = &optimiser->plan->steps[end - 1];

        if (!last->is_action || optimiser_is_pickup(optimiser, last) ||
            !try_turning_sooner(optimiser, first, end))
            first = end;
    }
}

/* A run is actions that follow each other closely. Returns the step after its last. */
static guint end_of_run(const Plan *plan, guint step)
{
    guint end = skip_actions(plan, step, 1);

    while (end < plan->count && plan_next_action(plan, end) - end <= LONGEST_GAP_IN_RUN)
        end = skip_actions(plan, end, 1);
    return end;
}

/* The distance, ignoring walls, from step `from` to the first action at or after step `to`. */
static int distance_to_action(const Plan *plan, guint from, guint to)
{
    const Step *action = &plan->steps[plan_next_action(plan, to)];

    return to == plan->count ? 0 : chebyshev_distance(plan->steps[from].square, action->square);
}

/* Does the run from `first` to `end` early, before the step `now`. */
static gboolean try_doing_sooner(Optimiser *optimiser, guint now, guint first, guint end)
{
    const Plan *plan = optimiser->plan;
    int old_distance = distance_to_action(plan, now, now) + distance_to_action(plan, first, first) +
                       distance_to_action(plan, end, end);
    int new_distance = distance_to_action(plan, now, first) + distance_to_action(plan, end, now) +
                       distance_to_action(plan, first, end);

    if (new_distance >= old_distance)
        return FALSE;
    optimiser_begin_attempt(optimiser, now);
    return simulator_follow_plan(optimiser->simulator, plan, first, end) &&
           simulator_follow_plan(optimiser->simulator, plan, now, first) &&
           optimiser_finish_attempt(optimiser, end);
}

static void reorder(Optimiser *optimiser)
{
    for (guint now = 0; now < optimiser->plan->count; now = end_of_run(optimiser->plan, now)) {
        guint first = end_of_run(optimiser->plan, now);

        while (first < optimiser->plan->count && optimiser_can_continue(optimiser)) {
            guint end = end_of_run(optimiser->plan, first);

            if (try_doing_sooner(optimiser, now, first, end))
                break;
            first = end;
        }
    }
}

Solution optimise_solution(const Job *job, const char *inputs)
{
    g_autoptr(Optimiser) optimiser = optimiser_new(job, inputs);

    for (guint before = G_MAXUINT; optimiser->cost < before && optimiser_can_continue(optimiser);) {
        before = optimiser->cost;
        for (guint count = MAX_ACTIONS_DROPPED; count > 0; count /= 2)
            drop_actions(optimiser, count);
        for (guint length = LONGEST_SHORT_CUT; length > 0; length /= 2)
            take_short_cuts(optimiser, length);
        turn_sooner(optimiser);
        reorder(optimiser);
    }
    return (Solution){g_strdup(optimiser->plan->inputs), optimiser->cost,
                      optimiser->simulator->trial->ticks_simulated};
}
