#include "optimiser.h"

enum {
    FUSS_OF_TICK = 2,
    FUSS_OF_MOVING = 2,
    FUSS_OF_TURN = 1,
    FUSS_OF_DEED = 12,
    FUSS_OF_MISHAP = 500,
};

#define MOST_WORK 2000000 /* in ticks, so that a long time limit does not mean a long wait */

static guint fuss_of_inputs(const char *inputs, guint first, guint end)
{
    guint fuss = 0;

    for (guint i = first; i < end; i++) {
        fuss += FUSS_OF_TICK + (inputs[i] != INPUT_STAY ? FUSS_OF_MOVING : 0);
        fuss += i > 0 && inputs[i] != inputs[i - 1] ? FUSS_OF_TURN : 0;
    }
    return fuss;
}

static guint fuss_of_steps(const Tidier *tidier, const Script *script, guint first, guint end)
{
    guint fuss = fuss_of_inputs(script->inputs, script->steps[first].tick, script->steps[end].tick);

    for (const Step *step = script->steps + first; step < script->steps + end; step++) {
        fuss += step->is_deed && !tidier_is_prize(tidier, step) ? FUSS_OF_DEED : 0;
        fuss += step->events & tidier->job->solving->mishaps ? FUSS_OF_MISHAP : 0;
    }
    return fuss;
}

Tidier *tidier_new(const Job *job, const char *inputs)
{
    Tidier *tidier = g_new0(Tidier, 1);

    tidier->job = job;
    tidier->actor = actor_new(job, 0);
    tidier->script = script_new(job, tidier->actor->trial, inputs);
    tidier->fuss = fuss_of_steps(tidier, tidier->script, 0, tidier->script->count);
    tidier->state_at_mark = g_memdup2(job->start, job->rules->state_size);
    return tidier;
}

void tidier_free(Tidier *tidier)
{
    actor_free(tidier->actor);
    script_free(tidier->script);
    g_free(tidier->state_at_mark);
    g_free(tidier);
}

gboolean tidier_can_go_on(const Tidier *tidier)
{
    return tidier->actor->trial->work < MOST_WORK && !job_is_over(tidier->job);
}

void tidier_begin_attempt(Tidier *tidier, guint step)
{
    Trial *trial = tidier->actor->trial;

    if (step < tidier->mark) {
        trial_begin(trial, tidier->job->start);
        tidier->mark = 0;
    } else {
        trial_go_back(trial, tidier->state_at_mark, tidier->script->steps[tidier->mark].tick);
    }
    actor_recite(tidier->actor, tidier->script, tidier->mark, step);
    memcpy(tidier->state_at_mark, trial->state, tidier->job->rules->state_size);
    tidier->mark = step;
}

gboolean tidier_is_promising(const Tidier *tidier, guint end)
{
    const Trial *trial = tidier->actor->trial;

    return fuss_of_inputs(trial->inputs, tidier->script->steps[tidier->mark].tick, trial->length) <
           fuss_of_steps(tidier, tidier->script, tidier->mark, end);
}

gboolean tidier_finish_attempt(Tidier *tidier, guint step)
{
    Trial *trial = tidier->actor->trial;

    actor_perform(tidier->actor, tidier->script, step, tidier->script->count);
    if (trial->outcome != OUTCOME_WON)
        return FALSE;

    g_autofree char *inputs = g_strndup(trial->inputs, trial->length);
    g_autoptr(Script) script = script_new(tidier->job, trial, inputs);
    guint fuss = fuss_of_steps(tidier, script, 0, script->count);

    if (fuss >= tidier->fuss)
        return FALSE;
    script_free(tidier->script);
    tidier->script = g_steal_pointer(&script);
    tidier->fuss = fuss;
    return TRUE;
}
