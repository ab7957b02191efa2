/*
 * Several frontiers take turns to choose a node, and all learn of what its moves lead to. An early
 * mistake can swamp them all, so the search starts afresh in rounds, each longer than the last.
 */
#include "explore.h"

#include "frontier.h"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int T[32] = {2, 2, 4, 4096, 2, 10, 60, 1000, 10, 60, 0};

enum {
    FRONTIERS = 5,
    BYTES_PER_SLOT = 512, /* so that the tables leave most of the store for nodes */
};

typedef struct {
    Job *job;
    Store *store;
    Guide *guide;
    Trial *trial;
    State *before;
    char *answer;

    /* These last for a round. */
    Frontier *frontiers[FRONTIERS];
    guint64 *keys; /* a newer key takes an older one's slot, so a state may be kept twice */
    gsize slots;
} Explorer;

static gboolean is_new(Explorer *explorer, const State *state)
{
    guint64 key = key_mix(1, explorer->job->solving->key(state));
    guint64 *slot = &explorer->keys[key & (4 * explorer->slots - 1)];
    gboolean is_known = *slot == key;

    *slot = key;
    return !is_known;
}

static void keep(Explorer *explorer, const Node *parent)
{
    Node *node = store_add(explorer->store, parent, explorer->trial);
    Appraisal appraisal = {0};

    explorer->job->solving->appraise(explorer->guide, explorer->before, explorer->trial->state,
                                     &appraisal);
    for (int i = 0; i < FRONTIERS; i++)
        frontier_add(explorer->frontiers[i], node, &appraisal);
}

static void try_moves(Explorer *explorer, Node *node)
{
    const GameSolving *solving = explorer->job->solving;
    Trial *trial = explorer->trial;

    store_unpack(explorer->store, node, explorer->before);
    if (solving->survey)
        solving->survey(explorer->guide, explorer->before);
    for (int i = 0; i < T[2] && store_has_room(explorer->store); i++) {
        trial_begin(trial, explorer->before);
        if (!solving->play_move(explorer->guide, trial, node->moves_tried++)) {
            node->moves_tried = NODE_SPENT;
            return;
        }
        atomic_fetch_add_explicit(&explorer->job->positions, 1, memory_order_relaxed);
        if (trial->outcome == OUTCOME_WON) {
            explorer->answer = store_trace(node, trial);
            return;
        }
        if (trial->outcome == OUTCOME_PLAYING && is_new(explorer, trial->state))
            keep(explorer, node);
    }
}

static gboolean should_stop(const Explorer *explorer)
{
    static int n;
    if (T[31] && ++n % 64 == 0 && clock() > T[31] * 1000L)
        exit(1);
    return explorer->answer || explorer->job->is_settled || job_is_out_of_time(explorer->job);
}

static void begin_round(Explorer *explorer, gsize turns)
{
    const Strategy strategies[FRONTIERS] = {{GROUP_BY_DISTANCE, T[5]},
                                            {GROUP_BY_DISTANCE, T[6]},
                                            {T[10], T[7]},
                                            {GROUP_BY_STAGE, T[8]},
                                            {GROUP_BY_STAGE, T[9]}};
    gsize most_slots = MIN(4 * turns, store_capacity(explorer->store) / BYTES_PER_SLOT);

    store_clear(explorer->store);
    explorer->slots = (gsize)1 << (g_bit_storage(most_slots) - 1);
    explorer->keys = store_take(explorer->store, 4 * explorer->slots * sizeof(guint64));
    for (int i = 0; i < FRONTIERS; i++)
        explorer->frontiers[i] = frontier_new(explorer->store, strategies[i], explorer->slots);

    trial_begin(explorer->trial, explorer->job->start);
    memcpy(explorer->before, explorer->job->start, explorer->job->rules->state_size);
    is_new(explorer, explorer->job->start);
    keep(explorer, NULL);
}

static void run_round(Explorer *explorer, gsize turns)
{
    begin_round(explorer, turns);
    for (gsize turn = 0; turn < turns && store_has_room(explorer->store); turn++) {
        Node *node = frontier_choose(explorer->frontiers[turn % FRONTIERS]);

        if (!node || should_stop(explorer))
            return;
        try_moves(explorer, node);
    }
}

char *explore(Job *job, gsize memory, guint seed)
{
    g_autoptr(Store) store = store_new(job, memory);
    g_autoptr(Trial) trial = trial_new(job->rules, key_mix(1, seed));
    g_autofree Guide *guide = g_malloc0(job->solving->guide_size);
    g_autofree State *before = g_malloc(job->rules->state_size);
    Explorer explorer = {job, store, guide, trial, before};

    if (getenv("TUNE")) {
        char *p = getenv("TUNE");
        int k, v, n;
        while (sscanf(p, " %d=%d%n", &k, &v, &n) == 2) {
            T[k] = v;
            p += n;
        }
    }
    for (gsize turns = T[3]; !should_stop(&explorer); turns = MIN(T[4] * turns, memory))
        run_round(&explorer, turns);
    return explorer.answer;
}
