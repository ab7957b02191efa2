/* Two states count as the same only if every byte is, so no accident of hashing can lose one. */
#include "exhaustive.h"

#define PLAINEST_FIRST "568429713"

enum {
    BYTES_PER_STATE = 128, /* so that the tables leave most of the store for nodes */
};

typedef struct {
    Actor *actor;
    Store *store;
    Node **queue; /* every state so far, in the order found */
    gsize count, most_states;
    Node **table; /* the same, by hash; it is never more than half full */
    gsize table_size;
} Exhauster;

static gboolean is_same_state(const Node *a, const Node *b)
{
    return a->packed_size == b->packed_size && memcmp(a->bytes, b->bytes, a->packed_size) == 0;
}

static gboolean is_hopeless(const Actor *actor)
{
    const GameSolving *solving = actor->job->solving;

    return solving->is_hopeless && solving->is_hopeless(actor->guide, actor->trial->state);
}

/* Queues the trial's state, unless it is known or hopeless. FALSE if there is no room to. */
static gboolean admit(Exhauster *exhauster, const Node *parent)
{
    Actor *actor = exhauster->actor;

    if (exhauster->count == exhauster->most_states || !store_has_room(exhauster->store))
        return FALSE;
    if (actor->job->solving->normalise)
        actor->job->solving->normalise(actor->trial->state);

    Node *node = store_add(exhauster->store, parent, actor->trial);
    gsize slot = key_mix_bytes(1, node->bytes, node->packed_size) % exhauster->table_size;

    while (exhauster->table[slot] && !is_same_state(exhauster->table[slot], node))
        slot = (slot + 1) % exhauster->table_size;
    if (exhauster->table[slot] || is_hopeless(actor))
        store_drop(exhauster->store, node);
    else
        exhauster->table[slot] = exhauster->queue[exhauster->count++] = node;
    return TRUE;
}

/* FALSE if the search can't go on, or need not. */
static gboolean try_every_input(Exhauster *exhauster, const Node *node, Finding *finding)
{
    Actor *actor = exhauster->actor;
    Trial *trial = actor->trial;

    store_unpack(exhauster->store, node, actor->spare);
    for (const char *input = PLAINEST_FIRST; *input; input++) {
        trial_begin(trial, actor->spare);
        trial_step(trial, *input);
        if (!node_can_take(node, trial))
            return FALSE;
        if (trial->outcome == OUTCOME_WON) {
            finding->inputs = store_trace(node, trial);
            return FALSE;
        }
        if (trial->outcome == OUTCOME_PLAYING && !admit(exhauster, node))
            return FALSE;
    }
    return TRUE;
}

Finding exhaust(Actor *actor, Store *store, gsize most_states)
{
    Exhauster exhauster = {actor, store};
    Finding finding = {0};

    store_clear(store);
    exhauster.most_states = MIN(most_states, store_capacity(store) / BYTES_PER_STATE);
    exhauster.queue = store_take(store, exhauster.most_states * sizeof(Node *));
    exhauster.table_size = 2 * exhauster.most_states;
    exhauster.table = store_take(store, exhauster.table_size * sizeof(Node *));

    trial_begin(actor->trial, actor->job->start);
    if (!admit(&exhauster, NULL))
        return finding;
    for (gsize next = 0; next < exhauster.count; next++) {
        if (job_is_over(actor->job) ||
            !try_every_input(&exhauster, exhauster.queue[next], &finding))
            return finding;
    }
    return (Finding){.is_impossible = TRUE};
}
