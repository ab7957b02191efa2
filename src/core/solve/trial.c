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
    trial_go_back(trial, from, 0);
}

void trial_go_back(Trial *trial, const State *state, guint length)
{
    memcpy(trial->state, state, trial->rules->state_size);
    trial->outcome = judge_outcome(trial->rules, state);
    trial->events = 0;
    trial->length = length;
}

gboolean trial_step(Trial *trial, Input input)
{
    if (!trial_can_go_on(trial))
        return FALSE;
    trial->work++;
    trial->inputs[trial->length++] = input;
    trial->events |= trial->rules->step(trial->state, input);
    trial->outcome = judge_outcome(trial->rules, trial->state);
    return trial_can_go_on(trial);
}

/* Not GRand, which divides for every number and would cost as much as a tick. */
guint trial_roll(Trial *trial, guint n)
{
    trial->dice = trial->dice * G_GUINT64_CONSTANT(6364136223846793005) + 1;
    return (guint)((trial->dice >> 32) * n >> 32);
}

guint trial_roll_some(Trial *trial, guint most)
{
    return 1 + trial_roll(trial, most >> trial_roll(trial, g_bit_storage(most)));
}
