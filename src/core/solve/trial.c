#include "trial.h"

#include <string.h>

Trial *trial_new(const GameRules *rules, guint64 seed)
{
    Trial *trial = g_new0(Trial, 1);

    trial->rules = rules;
    trial->state = g_malloc0(rules->state_size);
    trial->dice = seed;
    return trial;
}

void trial_free(Trial *trial)
{
    g_free(trial->state);
    g_free(trial);
}

void trial_begin(Trial *trial, const State *from)
{
    memcpy(trial->state, from, trial->rules->state_size);
    trial->outcome = trial->rules->outcome(from);
    trial->events = 0;
    trial->length = 0;
}

static gboolean can_go_on(const Trial *trial)
{
    return trial->outcome == OUTCOME_PLAYING && trial->length < TRIAL_MAX_TICKS;
}

gboolean trial_step(Trial *trial, Input input)
{
    if (!can_go_on(trial))
        return FALSE;
    trial->inputs[trial->length++] = input;
    trial->events |= trial->rules->step(trial->state, input);
    trial->outcome = trial->rules->outcome(trial->state);
    return can_go_on(trial);
}

/* Not GRand, which divides for every number and would cost as much as a tick. */
guint trial_roll(Trial *trial, guint n)
{
    trial->dice = trial->dice * G_GUINT64_CONSTANT(6364136223846793005) + 1;
    return (guint)((trial->dice >> 32) * n >> 32);
}
