/* Duplicate detection compares whole states, so a hash collision can't spoil a proof. */
#include "exhaustive.h"

#include "deadlock.h"

#define INPUTS_SIMPLEST_FIRST "568429713"

enum {
    BYTES_PER_STATE = 128, /* so that the tables leave most of the store for nodes */
};

typedef struct {
    Simulator *simulator;
    Store *store;
    Node **queue; /* every state so far, in the order found */
    gsize count, max_states;
    Node **table; /* the same, in a linear-probing table at most half full */
    gsize table_size;
} BreadthFirst;

static gboolean is_same_state(const Node *a, const Node *b)
{
    return a->packed_size == b->packed_size && memcmp(a->bytes, b->bytes, a->packed_size) == 0;
}

static gboolean is_unwinnable(const Simulator *simulator)
{
    const GameSolving *solving = simulator->job->solving;

    return solving->is_unwinnable &&
           solving->is_unwinnable(simulator->scratch, simulator->trial->state);
}

/* Queues the trial's state, unless it is a duplicate or unwinnable. FALSE if there is no room. */
static gboolean enqueue(BreadthFirst *search, const Node *parent)
{
    Simulator *simulator = search->simulator;

    if (search->count == search->max_states || !store_has_room(search->store))
        return FALSE;
    if (simulator->job->solving->normalise)
        simulator->job->solving->normalise(simulator->trial->state);

    Node *node = store_add(search->store, parent, simulator->trial);
    gsize slot = key_mix_bytes(1, node->bytes, node->packed_size) % search->table_size;

    while (search->table[slot] && !is_same_state(search->table[slot], node))
        slot = (slot + 1) % search->table_size;
    if (search->table[slot] || is_unwinnable(simulator))
        store_drop(search->store, node);
    else
        search->table[slot] = search->queue[search->count++] = node;
    return TRUE;
}

/* FALSE if the search can't go on, or need not. */
static gboolean try_every_input(BreadthFirst *search, const Node *node, JobResult *result)
{
    Simulator *simulator = search->simulator;
    Trial *trial = simulator->trial;

    store_unpack(search->store, node, simulator->saved_state);
    for (const char *input = INPUTS_SIMPLEST_FIRST; *input; input++) {
        trial_begin(trial, simulator->saved_state);
        trial_step(trial, *input);
        if (!node_can_extend(node, trial))
            return FALSE;
        if (trial->outcome == OUTCOME_WON) {
            result->inputs = store_trace_inputs(node, trial);
            return FALSE;
        }
        if (trial->outcome == OUTCOME_PLAYING && !enqueue(search, node))
            return FALSE;
    }
    return TRUE;
}

static gboolean starts_in_deadlock(const Job *job)
{
    Deadlock deadlock = {0};

    return job->solving->find_deadlock && job->solving->find_deadlock(job->start, &deadlock);
}

JobResult exhaustive_search(Simulator *simulator, Store *store, gsize max_states)
{
    BreadthFirst search = {simulator, store};
    JobResult result = {0};

    if (starts_in_deadlock(simulator->job))
        return (JobResult){.is_impossible = TRUE};
    store_clear(store);
    search.max_states = MIN(max_states, store_capacity(store) / BYTES_PER_STATE);
    search.queue = store_alloc(store, search.max_states * sizeof(Node *));
    search.table_size = 2 * search.max_states;
    search.table = store_alloc(store, search.table_size * sizeof(Node *));

    trial_begin(simulator->trial, simulator->job->start);
    if (!enqueue(&search, NULL))
        return result;
    for (gsize next = 0; next < search.count; next++) {
        if (job_is_over(simulator->job) || !try_every_input(&search, search.queue[next], &result))
            return result;
    }
    return (JobResult){.is_impossible = TRUE};
}
