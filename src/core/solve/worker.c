/*
 * Randomised restarts. One early mistake can trap a greedy search, so many short rounds do better
 * than one long one; but some levels need a long one. As in Luby's schedule, each length gets the
 * same share of the time: the stall limits go 1, 2, 1, 4, 1, 2, 1, 8.
 */
#include "worker.h"

#include "archive.h"
#include "best-first.h"
#include "exhaustive.h"

enum {
    MIN_STALL_LIMIT = 512,
    CHANCE_OF_FRESH_START = 30, /* out of a hundred */
    FIRST_PROOF_BUDGET = 64,
    MOVES_PER_STATE = 128, /* proofs are rare, so they get little of the time */
    MOVES_PER_NODE_WHEN_SATURATED = 4,
};

typedef struct {
    Job *job;
    Simulator *simulator;
    Store *store;
    Archive *archive;
    char *prefix;
    gsize proof_budget, last_proof_budget; /* in states */
} Worker;

static void learn_from(Worker *worker, const char *best_inputs)
{
    const GameSolving *solving = worker->job->solving;
    Trial *trial = worker->simulator->trial;

    trial_begin(trial, worker->job->start);
    for (const char *input = best_inputs; *input; input++)
        trial_step(trial, *input);
    if (solving->adapt)
        solving->adapt(worker->simulator->scratch, trial);
    archive_add(worker->archive, best_inputs, trial->state);
}

/* Empty, or a random number of whole steps along a path from the archive. */
static char *choose_prefix(const Worker *worker)
{
    Trial *trial = worker->simulator->trial;

    if (trial_random(trial, 100) < CHANCE_OF_FRESH_START)
        return g_strdup("");

    g_autoptr(Plan) plan = plan_new(worker->job, trial, archive_choose(worker->archive));

    return g_strndup(plan->inputs, plan->steps[trial_random(trial, plan->count + 1)].tick);
}

static JobResult run_round(Worker *worker, gsize stall_limit)
{
    RoundResult round = best_first_search(worker->job, worker->simulator, worker->store,
                                          worker->prefix, stall_limit);
    g_autofree char *best_inputs = round.best_inputs;

    /* If most moves led to duplicates, the state space may be small enough to exhaust. */
    gboolean is_saturated = round.tried > MOVES_PER_NODE_WHEN_SATURATED * round.kept;

    worker->proof_budget += is_saturated ? round.tried : 1 + round.tried / MOVES_PER_STATE;
    if (!round.inputs && !job_is_over(worker->job)) {
        learn_from(worker, best_inputs);
        g_free(worker->prefix);
        worker->prefix = choose_prefix(worker);
    }
    return (JobResult){round.inputs};
}

/* Each exhaustive search starts from nothing, so the next waits until its budget has doubled. */
static JobResult seek_proof(Worker *worker)
{
    if (worker->proof_budget < 2 * worker->last_proof_budget)
        return (JobResult){0};
    worker->last_proof_budget = worker->proof_budget;
    return exhaustive_search(worker->simulator, worker->store, worker->proof_budget);
}

JobResult worker_run(Job *job, gsize memory, guint number)
{
    g_autoptr(Store) store = store_new(job, memory);
    g_autoptr(Simulator) simulator = simulator_new(job, number);
    g_autoptr(Archive) archive = archive_new(simulator);
    Worker worker = {job, simulator, store, archive, g_strdup(""), FIRST_PROOF_BUDGET};
    gboolean seeks_proof = number == 0;
    JobResult result = {0};

    for (gsize count = 1; !job_result_is_conclusive(result) && !job_is_over(job); count++) {
        if (seeks_proof)
            result = seek_proof(&worker);
        if (!job_result_is_conclusive(result))
            result = run_round(&worker, MIN_STALL_LIMIT * (count & -count));
    }
    g_free(worker.prefix);
    return result;
}
