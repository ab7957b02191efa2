/*
 * One early mistake can swamp a round, so many short rounds do better than one long one; but some
 * levels need a long one. Their patience goes 1, 2, 1, 4, 1, 2, 1, 8, which gives each length the
 * same share of the time.
 */
#include "worker.h"

#include "best-first.h"
#include "exhaustive.h"

enum {
    LEAST_PATIENCE = 512,
    STATES_AT_FIRST_GLANCE = 64,
    MOVES_PER_STATE = 128, /* so that proofs, which are seldom to be had, take little of the time */
    REPEATS_WHEN_CRAMPED = 4,
};

typedef struct {
    Job *job;
    Actor *actor;
    Store *store;
    char *opening;
    gsize allowance, allowance_spent; /* of states, for a proof */
} Worker;

/* Half the time none; otherwise any number of the whole steps that came nearest last time. */
static char *choose_opening(const Worker *worker, const char *nearest)
{
    Trial *trial = worker->actor->trial;

    if (trial_roll(trial, 2) == 0 || job_is_over(worker->job))
        return g_strdup("");

    g_autoptr(Script) script = script_new(worker->job, trial, nearest);

    return g_strndup(nearest, script->steps[trial_roll(trial, script->count + 1)].tick);
}

static Finding play_round(Worker *worker, gsize patience)
{
    Round round = explore(worker->job, worker->actor, worker->store, worker->opening, patience);
    g_autofree char *nearest = round.nearest;

    /* If its moves led to little that was new, there may be few enough states to try them all. */
    gboolean is_cramped = round.tried > REPEATS_WHEN_CRAMPED * round.kept;

    worker->allowance += is_cramped ? round.tried : 1 + round.tried / MOVES_PER_STATE;
    g_free(worker->opening);
    worker->opening = choose_opening(worker, nearest);
    return (Finding){round.inputs};
}

/* Each attempt starts from nothing, so it waits until it can go twice as far as the last. */
static Finding seek_proof(Worker *worker)
{
    if (worker->allowance < 2 * worker->allowance_spent)
        return (Finding){0};
    worker->allowance_spent = worker->allowance;
    return exhaust(worker->actor, worker->store, worker->allowance);
}

Finding work_on(Job *job, gsize memory, guint number)
{
    g_autoptr(Store) store = store_new(job, memory);
    g_autoptr(Actor) actor = actor_new(job, number);
    Worker worker = {job, actor, store, g_strdup(""), STATES_AT_FIRST_GLANCE};
    gboolean seeks_proof = number == 0;
    Finding finding = {0};

    for (gsize count = 1; !finding_is_conclusive(finding) && !job_is_over(job); count++) {
        if (seeks_proof)
            finding = seek_proof(&worker);
        if (!finding_is_conclusive(finding))
            finding = play_round(&worker, LEAST_PATIENCE * (count & -count));
    }
    g_free(worker.opening);
    return finding;
}
