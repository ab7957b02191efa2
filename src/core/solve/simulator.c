#include "simulator.h"

#define GUIDE_ALIGNMENT 64 /* enough for any vectors in it */

Actor *actor_new(const Job *job, guint64 seed)
{
    Actor actor = {
        .job = job,
        .guide = g_aligned_alloc0(job->solving->guide_size / GUIDE_ALIGNMENT + 1, GUIDE_ALIGNMENT,
                                  GUIDE_ALIGNMENT),
        .trial = trial_new(job->rules, key_mix(1, seed)),
        .spare = g_malloc(job->rules->state_size),
    };

    return g_memdup2(&actor, sizeof actor);
}

void actor_free(Actor *actor)
{
    g_aligned_free(actor->guide);
    trial_free(actor->trial);
    g_free(actor->spare);
    g_free(actor);
}

void actor_recite(Actor *actor, const Script *script, guint first, guint end)
{
    for (guint tick = script->steps[first].tick; tick < script->steps[end].tick; tick++)
        trial_step(actor->trial, script->inputs[tick]);
}

static gboolean is_ready_for(const Actor *actor, const Script *script, const Step *step)
{
    const State *state = actor->trial->state;

    return point_equal(actor->job->rules->player_square(state), step->square) &&
           actor->job->solving->is_deed(state, script->inputs[step->tick]) == step->is_deed;
}

/* Plays steps as they were, for as long as they turn out as they did. */
static gboolean repeat(Actor *actor, const Script *script, guint first, guint end)
{
    const GameSolving *solving = actor->job->solving;
    Trial *trial = actor->trial;

    for (guint i = first; i < end; i++) {
        const Step *step = &script->steps[i];

        if (!is_ready_for(actor, script, step))
            return FALSE;
        trial->events = 0;
        actor_recite(actor, script, i, i + 1);
        if (trial->events & ~step->events & solving->mishaps ||
            step->events & ~trial->events & solving->prizes)
            return FALSE;
    }
    return TRUE;
}

gboolean actor_walk(Actor *actor, Point square)
{
    const GameSolving *solving = actor->job->solving;

    actor->trial->events = 0;
    return solving->walk(actor->guide, actor->trial, square) &&
           !(actor->trial->events & solving->mishaps);
}

/* A prize may be taken from any side. */
gboolean actor_do(Actor *actor, const Script *script, guint deed)
{
    const Step *step = &script->steps[deed];
    Events prizes = step->events & actor->job->solving->prizes;

    if (prizes)
        return actor_walk(actor, step[1].square) && actor->trial->events & prizes;
    return actor_walk(actor, step->square) && repeat(actor, script, deed, deed + 1);
}

/* A leg is a deed and the steps that lead up to it. If it fails, the trial is as it was. */
static gboolean perform_leg(Actor *actor, const Script *script, guint first, guint deed)
{
    Trial *trial = actor->trial;
    guint length = trial->length;

    memcpy(actor->spare, trial->state, actor->job->rules->state_size);
    if (repeat(actor, script, first, deed + 1))
        return TRUE;
    trial_go_back(trial, actor->spare, length);
    if (actor_do(actor, script, deed))
        return TRUE;
    trial_go_back(trial, actor->spare, length);
    return FALSE;
}

gboolean actor_perform(Actor *actor, const Script *script, guint first, guint end)
{
    while (first < end && trial_can_go_on(actor->trial)) {
        guint deed = MIN(script_next_deed(script, first), end - 1);

        if (job_is_over(actor->job))
            return FALSE;
        if (!perform_leg(actor, script, first, deed) &&
            script->steps[deed].events & actor->job->solving->prizes)
            return FALSE;
        first = deed + 1;
    }
    return TRUE;
}
