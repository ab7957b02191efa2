/*
 * Alternation between open lists: the frontiers choose a node in rotation, and every successor goes
 * into all of them. Expansion is partial, a few moves at each visit.
 */
#include "best-first.h"

#include "frontier.h"

enum {
    MOVES_PER_EXPANSION = 2,
    MAX_LOOKAHEAD = 3, /* how many novel nodes in a row are expanded at once */
    MIN_SLOTS = 8192,
    SLOTS_PER_ITERATION = 8,
    TRANSPOSITIONS_PER_SLOT = 4,
    BYTES_PER_SLOT = 1024, /* so that the tables leave most of the store for nodes */
};

/*
 * A low visit weight is greedy, and a high one explores. The last frontier's novelty also decides
 * the lookahead.
 */
static const Strategy strategies[] = {
    {BUCKET_BY_HEURISTIC, 5},         {BUCKET_BY_HEURISTIC, 25},  {BUCKET_BY_HEURISTIC, 2000},
    {BUCKET_BY_SIMPLE_HEURISTIC, 15}, {BUCKET_BY_PARTITION, 400},
};

#define FRONTIERS G_N_ELEMENTS(strategies)

typedef struct {
    Job *job;
    Simulator *simulator;
    Store *store;
    State *before; /* the state of the node whose moves are being tried */
    RoundResult round;

    Frontier *frontiers[FRONTIERS];
    guint64 *transpositions; /* always-replace, so a state may be added twice */
    gsize transposition_count;

    const Node *best;
    guint best_heuristic;
    gsize stalled_iterations; /* since `best` was found */
} BestFirst;

static gboolean record_if_new(BestFirst *search, const State *state)
{
    guint64 key = key_mix(1, search->job->solving->key(state));
    guint64 *slot = &search->transpositions[key & (search->transposition_count - 1)];
    guint64 entry = key | 1; /* never 0, which is an empty slot */
    gboolean is_known = *slot == entry;

    *slot = entry;
    return !is_known;
}

/* Evaluates the trial's state and adds it to the frontiers. Returns its node if it is novel. */
static Node *add_node(BestFirst *search, const Node *parent)
{
    Simulator *simulator = search->simulator;
    Evaluation evaluation = {0};
    gboolean is_novel = FALSE;

    search->job->solving->evaluate(simulator->scratch, search->before, simulator->trial->state,
                                   &evaluation);
    if (evaluation.is_dead_end && parent)
        return NULL;

    Node *node = store_add(search->store, parent, simulator->trial);

    search->round.kept++;
    for (gsize i = 0; i < FRONTIERS; i++)
        is_novel = frontier_add(search->frontiers[i], node, &evaluation);
    if (!search->best || evaluation.heuristic < search->best_heuristic) {
        search->best = node;
        search->best_heuristic = evaluation.heuristic;
        search->stalled_iterations = 0;
    }
    return is_novel ? node : NULL;
}

/* Returns the successor if it is novel, or NULL. */
static Node *try_move(BestFirst *search, Node *node)
{
    Trial *trial = search->simulator->trial;

    trial_begin(trial, search->before);
    if (!search->job->solving->play_move(search->simulator->scratch, trial, node->moves_tried++)) {
        node->moves_tried = NODE_FULLY_EXPANDED;
        return NULL;
    }
    search->round.tried++;
    if (trial->outcome == OUTCOME_LOST || trial->events & search->job->forbidden ||
        !node_can_extend(node, trial))
        return NULL;
    if (trial->outcome == OUTCOME_WON) {
        search->round.inputs = store_trace_inputs(node, trial);
        return NULL;
    }
    return record_if_new(search, trial->state) ? add_node(search, node) : NULL;
}

static gboolean can_continue(const BestFirst *search)
{
    return !search->round.inputs && store_has_room(search->store);
}

/* Stops early at a novel successor, and returns it. */
static Node *try_moves(BestFirst *search, Node *node)
{
    const GameSolving *solving = search->job->solving;
    Node *next = NULL;

    store_unpack(search->store, node, search->before);
    if (solving->prepare_moves)
        solving->prepare_moves(search->simulator->scratch, search->before);
    for (int i = 0; i < MOVES_PER_EXPANSION && !next && node->moves_tried != NODE_FULLY_EXPANDED &&
                    can_continue(search);
         i++)
        next = try_move(search, node);
    return next;
}

static void expand(BestFirst *search, Node *node)
{
    gsize tried = search->round.tried;

    for (int i = 0; i <= MAX_LOOKAHEAD && node; i++)
        node = try_moves(search, node);
    search->stalled_iterations++;
    atomic_fetch_add_explicit(&search->job->positions, search->round.tried - tried,
                              memory_order_relaxed);
}

static void begin_round(BestFirst *search, const char *prefix, gsize stall_limit)
{
    Store *store = search->store;
    Trial *trial = search->simulator->trial;
    gsize slots_wanted = MAX(SLOTS_PER_ITERATION * stall_limit, MIN_SLOTS);
    gsize max_slots = MIN(slots_wanted, store_capacity(store) / BYTES_PER_SLOT);
    gsize slots = (gsize)1 << (g_bit_storage(max_slots) - 1);

    store_clear(store);
    search->transposition_count = TRANSPOSITIONS_PER_SLOT * slots;
    search->transpositions =
        store_alloc(store, search->transposition_count * sizeof *search->transpositions);
    for (gsize i = 0; i < FRONTIERS; i++)
        search->frontiers[i] = frontier_new(store, strategies[i], slots);

    trial_begin(trial, search->job->start);
    while (*prefix && trial_step(trial, *prefix))
        prefix++;
    memcpy(search->before, trial->state, search->job->rules->state_size);
    record_if_new(search, trial->state);
    add_node(search, NULL);
}

RoundResult best_first_search(Job *job, Simulator *simulator, Store *store, const char *prefix,
                              gsize stall_limit)
{
    g_autofree State *before = g_malloc(job->rules->state_size);
    BestFirst search = {job, simulator, store, before};

    begin_round(&search, prefix, stall_limit);
    for (gsize iteration = 0; search.stalled_iterations < stall_limit && can_continue(&search);
         iteration++) {
        Node *node = frontier_choose(search.frontiers[iteration % FRONTIERS]);

        if (!node || job_is_over(job))
            break;
        expand(&search, node);
    }
    trial_begin(simulator->trial, job->start);
    search.round.best_inputs = store_trace_inputs(search.best, simulator->trial);
    return search.round;
}
