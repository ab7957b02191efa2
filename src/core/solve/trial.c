#include "trial.h"

#include <string.h>

Trial *trial_new(const GameRules *rules, guint64 seed)
{
    Trial *trial = g_new0(Trial, 1);

    trial->rules = rules;
    trial->state = g_malloc0(rules->state_size);
    trial->random_state = seed;
    return trial;
}

void trial_free(Trial *trial)
{
    g_free(trial->state);
    g_free(trial);
}

void trial_begin(Trial *trial, const State *from)
{
    trial_restore(trial, from, 0);
}

void trial_restore(Trial *trial, const State *state, guint length)
{
    memcpy(trial->state, state, trial->rules->state_size);
    trial->outcome = judge_outcome(trial->rules, state);
    trial->events = 0;
    trial->length = length;
}

gboolean trial_step(Trial *trial, Input input)
{
    if (!trial_can_continue(trial))
        return FALSE;
    trial->ticks_simulated++;
    trial->inputs[trial->length++] = input;
    trial->events |= trial->rules->step(trial->state, input);
    trial->outcome = judge_outcome(trial->rules, trial->state);
    return trial_can_continue(trial);
}

/*
 * A linear congruential generator. GRand divides for every number, and would cost as much as a
 * tick.
 */
guint trial_random(Trial *trial, guint n)
{
    trial->random_state = trial->random_state * G_GUINT64_CONSTANT(6364136223846793005) + 1;
    return (guint)((trial->random_state >> 32) * n >> 32);
}

guint trial_random_skewed(Trial *trial, guint max)
{
    return 1 + trial_random(trial, max >> trial_random(trial, g_bit_storage(max)));
}
