/* Several frontiers take turns to choose a node, and all learn of what its moves lead to. */
#include "best-first.h"

#include "frontier.h"

enum {
    MOVES_PER_TURN = 2,
    LONGEST_CHASE = 3, /* how many new nodes a turn may follow up, one from another */
    LEAST_SLOTS = 8192,
    SLOTS_PER_TURN = 8,
    KEYS_PER_SLOT = 4,
    BYTES_PER_SLOT = 1024, /* so that the tables leave most of the store for nodes */
};

/* Some are greedy and some even-handed. The last also decides which nodes are followed up. */
static const Strategy strategies[] = {
    {GROUP_BY_DISTANCE, 5}, {GROUP_BY_DISTANCE, 25}, {GROUP_BY_DISTANCE, 2000},
    {GROUP_PLAINLY, 15},    {GROUP_BY_STAGE, 400},
};

#define FRONTIERS G_N_ELEMENTS(strategies)

typedef struct {
    Job *job;
    Actor *actor;
    Store *store;
    State *before; /* the state of the node whose moves are being tried */
    Round round;

    Frontier *frontiers[FRONTIERS];
    guint64 *keys; /* a newer key takes an older one's slot, so a state may be kept twice */
    gsize key_count;

    const Node *nearest;
    guint least_distance;
    gsize idle_turns; /* since that was found */
} Explorer;

static gboolean is_new(Explorer *explorer, const State *state)
{
    guint64 key = key_mix(1, explorer->job->solving->key(state));
    guint64 *slot = &explorer->keys[key & (explorer->key_count - 1)];
    guint64 mark = key | 1; /* never 0, which is an empty slot */
    gboolean is_known = *slot == mark;

    *slot = mark;
    return !is_known;
}

/* Keeps the trial's state. Returns its node if that is worth following up at once. */
static Node *keep(Explorer *explorer, const Node *parent)
{
    Actor *actor = explorer->actor;
    Appraisal appraisal = {0};
    gboolean is_novel = FALSE;

    explorer->job->solving->appraise(actor->guide, explorer->before, actor->trial->state,
                                     &appraisal);
    if (appraisal.is_dead_end && parent)
        return NULL;

    Node *node = store_add(explorer->store, parent, actor->trial);

    explorer->round.kept++;
    for (gsize i = 0; i < FRONTIERS; i++)
        is_novel = frontier_add(explorer->frontiers[i], node, &appraisal);
    if (!explorer->nearest || appraisal.distance < explorer->least_distance) {
        explorer->nearest = node;
        explorer->least_distance = appraisal.distance;
        explorer->idle_turns = 0;
    }
    return is_novel ? node : NULL;
}

/* Returns a node to follow up, or NULL. */
static Node *try_move(Explorer *explorer, Node *node)
{
    Trial *trial = explorer->actor->trial;

    trial_begin(trial, explorer->before);
    if (!explorer->job->solving->play_move(explorer->actor->guide, trial, node->moves_tried++)) {
        node->moves_tried = NODE_SPENT;
        return NULL;
    }
    explorer->round.tried++;
    if (trial->outcome == OUTCOME_LOST || trial->events & explorer->job->forbidden ||
        !node_can_take(node, trial))
        return NULL;
    if (trial->outcome == OUTCOME_WON) {
        explorer->round.inputs = store_trace(node, trial);
        return NULL;
    }
    return is_new(explorer, trial->state) ? keep(explorer, node) : NULL;
}

static gboolean can_go_on(const Explorer *explorer)
{
    return !explorer->round.inputs && store_has_room(explorer->store);
}

/* Stops early at a node to follow up, and returns it. */
static Node *try_moves(Explorer *explorer, Node *node)
{
    const GameSolving *solving = explorer->job->solving;
    Node *next = NULL;

    store_unpack(explorer->store, node, explorer->before);
    if (solving->survey)
        solving->survey(explorer->actor->guide, explorer->before);
    for (int i = 0;
         i < MOVES_PER_TURN && !next && node->moves_tried != NODE_SPENT && can_go_on(explorer); i++)
        next = try_move(explorer, node);
    return next;
}

static void take_turn(Explorer *explorer, Node *node)
{
    gsize tried = explorer->round.tried;

    for (int i = 0; i <= LONGEST_CHASE && node; i++)
        node = try_moves(explorer, node);
    explorer->idle_turns++;
    atomic_fetch_add_explicit(&explorer->job->positions, explorer->round.tried - tried,
                              memory_order_relaxed);
}

static void begin_round(Explorer *explorer, const char *opening, gsize patience)
{
    Store *store = explorer->store;
    Trial *trial = explorer->actor->trial;
    gsize slots_wanted = MAX(SLOTS_PER_TURN * patience, LEAST_SLOTS);
    gsize most_slots = MIN(slots_wanted, store_capacity(store) / BYTES_PER_SLOT);
    gsize slots = (gsize)1 << (g_bit_storage(most_slots) - 1);

    store_clear(store);
    explorer->key_count = KEYS_PER_SLOT * slots;
    explorer->keys = store_take(store, explorer->key_count * sizeof *explorer->keys);
    for (gsize i = 0; i < FRONTIERS; i++)
        explorer->frontiers[i] = frontier_new(store, strategies[i], slots);

    trial_begin(trial, explorer->job->start);
    while (*opening && trial_step(trial, *opening))
        opening++;
    memcpy(explorer->before, trial->state, explorer->job->rules->state_size);
    is_new(explorer, trial->state);
    keep(explorer, NULL);
}

Round explore(Job *job, Actor *actor, Store *store, const char *opening, gsize patience)
{
    g_autofree State *before = g_malloc(job->rules->state_size);
    Explorer explorer = {job, actor, store, before};

    begin_round(&explorer, opening, patience);
    for (gsize turn = 0; explorer.idle_turns < patience && can_go_on(&explorer); turn++) {
        Node *node = frontier_choose(explorer.frontiers[turn % FRONTIERS]);

        if (!node || job_is_over(job))
            break;
        take_turn(&explorer, node);
    }
    trial_begin(actor->trial, job->start);
    explorer.round.nearest = store_trace(explorer.nearest, actor->trial);
    return explorer.round;
}
