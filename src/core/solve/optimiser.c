#include "optimiser.h"

enum {
    COST_OF_TICK = 2,
    COST_OF_MOVING = 2,
    COST_OF_TURN = 1,
    COST_OF_ACTION = 12,
    COST_OF_PENALTY = 500,
};

#define MAX_TICKS_SIMULATED 2000000 /* so that a long time limit does not mean a long wait */

static guint cost_of_inputs(const char *inputs, guint first, guint end)
{
    guint cost = 0;

    for (guint i = first; i < end; i++) {
        cost += COST_OF_TICK + (inputs[i] != INPUT_STAY ? COST_OF_MOVING : 0);
        cost += i > 0 && inputs[i] != inputs[i - 1] ? COST_OF_TURN : 0;
    }
    return cost;
}

static guint cost_of_steps(const Optimiser *optimiser, const Plan *plan, guint first, guint end)
{
    guint cost = cost_of_inputs(plan->inputs, plan->steps[first].tick, plan->steps[end].tick);

    for (const Step *step = plan->steps + first; step < plan->steps + end; step++) {
        cost += step->is_action && !optimiser_is_pickup(optimiser, step) ? COST_OF_ACTION : 0;
        cost += step->events & optimiser->job->solving->penalty_events ? COST_OF_PENALTY : 0;
    }
    return cost;
}

Optimiser *optimiser_new(const Job *job, const char *inputs)
{
    Optimiser *optimiser = g_new0(Optimiser, 1);

    optimiser->job = job;
    optimiser->simulator = simulator_new(job, 0);
    optimiser->plan = plan_new(job, optimiser->simulator->trial, inputs);
    optimiser->cost = cost_of_steps(optimiser, optimiser->plan, 0, optimiser->plan->count);
    optimiser->checkpoint_state = g_memdup2(job->start, job->rules->state_size);
    return optimiser;
}

void optimiser_free(Optimiser *optimiser)
{
    simulator_free(optimiser->simulator);
    plan_free(optimiser->plan);
    g_free(optimiser->checkpoint_state);
    g_free(optimiser);
}

gboolean optimiser_can_continue(const Optimiser *optimiser)
{
    return optimiser->simulator->trial->ticks_simulated < MAX_TICKS_SIMULATED &&
           !job_is_over(optimiser->job);
}

void optimiser_begin_attempt(Optimiser *optimiser, guint step)
{
    Trial *trial = optimiser->simulator->trial;

    if (step < optimiser->checkpoint) {
        trial_begin(trial, optimiser->job->start);
        optimiser->checkpoint = 0;
    } else {
        trial_restore(trial, optimiser->checkpoint_state,
                      optimiser->plan->steps[optimiser->checkpoint].tick);
    }
    simulator_play_steps(optimiser->simulator, optimiser->plan, optimiser->checkpoint, step);
    memcpy(optimiser->checkpoint_state, trial->state, optimiser->job->rules->state_size);
    optimiser->checkpoint = step;
}

gboolean optimiser_is_promising(const Optimiser *optimiser, guint end)
{
    const Trial *trial = optimiser->simulator->trial;

    return cost_of_inputs(trial->inputs, optimiser->plan->steps[optimiser->checkpoint].tick,
                          trial->length) <
           cost_of_steps(optimiser, optimiser->plan, optimiser->checkpoint, end);
}

gboolean optimiser_finish_attempt(Optimiser *optimiser, guint step)
{
    Trial *trial = optimiser->simulator->trial;

    simulator_follow_plan(optimiser->simulator, optimiser->plan, step, optimiser->plan->count);
    if (trial->outcome != OUTCOME_WON)
        return FALSE;

    g_autofree char *inputs = g_strndup(trial->inputs, trial->length);
    g_autoptr(Plan) plan = plan_new(optimiser->job, trial, inputs);
    guint cost = cost_of_steps(optimiser, plan, 0, plan->count);

    if (cost >= optimiser->cost)
        return FALSE;
    plan_free(optimiser->plan);
    optimiser->plan = g_steal_pointer(&plan);
    optimiser->cost = cost;
    return TRUE;
}
