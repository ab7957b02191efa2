#include "simulator.h"

#define SCRATCH_ALIGNMENT 64 /* enough for any vectors in it */

Simulator *simulator_new(const Job *job, guint64 seed)
{
    Simulator simulator = {
        .job = job,
        .scratch = g_aligned_alloc0(job->solving->scratch_size / SCRATCH_ALIGNMENT + 1,
                                    SCRATCH_ALIGNMENT, SCRATCH_ALIGNMENT),
        .trial = trial_new(job->rules, key_mix(1, seed)),
        .saved_state = g_malloc(job->rules->state_size),
    };

    return g_memdup2(&simulator, sizeof simulator);
}

void simulator_free(Simulator *simulator)
{
    g_aligned_free(simulator->scratch);
    trial_free(simulator->trial);
    g_free(simulator->saved_state);
    g_free(simulator);
}

void simulator_play_steps(Simulator *simulator, const Plan *plan, guint first, guint end)
{
    for (guint tick = plan->steps[first].tick; tick < plan->steps[end].tick; tick++)
        trial_step(simulator->trial, plan->inputs[tick]);
}

static gboolean is_ready_for(const Simulator *simulator, const Plan *plan, const Step *step)
{
    const State *state = simulator->trial->state;

    return point_equal(simulator->job->rules->player_square(state), step->square) &&
           simulator->job->solving->is_action(state, plan->inputs[step->tick]) == step->is_action;
}

/* Plays the steps unchanged. FALSE at the first whose result differs from the plan's. */
static gboolean replay_exactly(Simulator *simulator, const Plan *plan, guint first, guint end)
{
    const GameSolving *solving = simulator->job->solving;
    Trial *trial = simulator->trial;

    for (guint i = first; i < end; i++) {
        const Step *step = &plan->steps[i];

        if (!is_ready_for(simulator, plan, step))
            return FALSE;
        trial->events = 0;
        simulator_play_steps(simulator, plan, i, i + 1);
        if (trial->events & ~step->events & solving->penalty_events ||
            step->events & ~trial->events & solving->pickup_events)
            return FALSE;
    }
    return TRUE;
}

gboolean simulator_walk(Simulator *simulator, Point square)
{
    const GameSolving *solving = simulator->job->solving;

    simulator->trial->events = 0;
    return solving->walk(simulator->scratch, simulator->trial, square) &&
           !(simulator->trial->events & solving->penalty_events);
}

/* A pickup may be approached from any side. */
gboolean simulator_do_action(Simulator *simulator, const Plan *plan, guint action)
{
    const Step *step = &plan->steps[action];
    Events pickups = step->events & simulator->job->solving->pickup_events;

    if (pickups)
        return simulator_walk(simulator, step[1].square) && simulator->trial->events & pickups;
    return simulator_walk(simulator, step->square) &&
           replay_exactly(simulator, plan, action, action + 1);
}

/* A segment is an action and the steps that lead up to it. On failure, the trial is restored. */
static gboolean follow_segment(Simulator *simulator, const Plan *plan, guint first, guint action)
{
    Trial *trial = simulator->trial;
    guint length = trial->length;

    memcpy(simulator->saved_state, trial->state, simulator->job->rules->state_size);
    if (replay_exactly(simulator, plan, first, action + 1))
        return TRUE;
    trial_restore(trial, simulator->saved_state, length);
    if (simulator_do_action(simulator, plan, action))
        return TRUE;
    trial_restore(trial, simulator->saved_state, length);
    return FALSE;
}

gboolean simulator_follow_plan(Simulator *simulator, const Plan *plan, guint first, guint end)
{
    while (first < end && trial_can_continue(simulator->trial)) {
        guint action = MIN(plan_next_action(plan, first), end - 1);

        if (job_is_over(simulator->job))
            return FALSE;
        if (!follow_segment(simulator, plan, first, action) &&
            plan->steps[action].events & simulator->job->solving->pickup_events)
            return FALSE;
        first = action + 1;
    }
    return TRUE;
}
