#include "plan.h"

static gboolean is_in_mid_step(const Job *job, const State *state)
{
    return job->solving->is_in_mid_step && job->solving->is_in_mid_step(state);
}

Script *script_new(const Job *job, Trial *trial, const char *inputs)
{
    Script *script = g_malloc(sizeof(Script) + (strlen(inputs) + 1) * sizeof(Step));

    script->count = 0;
    trial_begin(trial, job->start);
    for (;;) {
        Step *step = &script->steps[script->count];

        *step = (Step){trial->length, job->rules->player_square(trial->state)};
        if (!inputs[trial->length] || !trial_can_go_on(trial))
            break;
        step->is_deed = job->solving->is_deed(trial->state, inputs[trial->length]);
        trial->events = 0;
        while (trial_step(trial, inputs[trial->length]) && inputs[trial->length] &&
               is_in_mid_step(job, trial->state))
            continue;
        step->events = trial->events;
        script->count++;
    }
    script->inputs = g_strndup(inputs, trial->length);
    return script;
}

void script_free(Script *script)
{
    g_free(script->inputs);
    g_free(script);
}

guint script_next_deed(const Script *script, guint step)
{
    while (step < script->count && !script->steps[step].is_deed)
        step++;
    return step;
}
