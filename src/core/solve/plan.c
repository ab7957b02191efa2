#include "plan.h"

static gboolean is_in_mid_step(const Job *job, const State *state)
{
    return job->solving->is_in_mid_step && job->solving->is_in_mid_step(state);
}

Plan *plan_new(const Job *job, Trial *trial, const char *inputs)
{
    Plan *plan = g_malloc(sizeof(Plan) + (strlen(inputs) + 1) * sizeof(Step));

    plan->count = 0;
    trial_begin(trial, job->start);
    for (;;) {
        Step *step = &plan->steps[plan->count];

        *step = (Step){trial->length, job->rules->player_square(trial->state)};
        if (!inputs[trial->length] || !trial_can_continue(trial))
            break;
        step->is_action = job->solving->is_action(trial->state, inputs[trial->length]);
        trial->events = 0;
        while (trial_step(trial, inputs[trial->length]) && inputs[trial->length] &&
               is_in_mid_step(job, trial->state))
            continue;
        step->events = trial->events;
        plan->count++;
    }
    plan->inputs = g_strndup(inputs, trial->length);
    return plan;
}

void plan_free(Plan *plan)
{
    g_free(plan->inputs);
    g_free(plan);
}

guint plan_next_action(const Plan *plan, guint step)
{
    while (step < plan->count && !plan->steps[step].is_action)
        step++;
    return step;
}
