/*
 * An arena of fixed size for the nodes and tables of one thread's search. It owns all that it
 * returns, but for store_trace_inputs(), until it is cleared. Only one thread may use a store.
 */
#pragma once

#include "job.h"

typedef struct Node Node;

G_STATIC_ASSERT(TRIAL_MAX_TICKS <= G_MAXUINT16);

/* A search node: a state, and the inputs that lead to it from its parent. */
struct Node {
    const Node *parent;
    guint32 moves_tried;
    guint32 packed_size;
    guint16 input_count;
    guint16 ticks;  /* from the start */
    guint8 bytes[]; /* the state, delta-encoded against the start; then the inputs */
};

typedef struct Store Store;

/*
 * The job must outlive the store, which the caller frees. It is smaller than asked if the system
 * can't spare so much.
 */
Store *store_new(const Job *job, gsize bytes);
void store_free(Store *store);
void store_clear(Store *store);
gsize store_capacity(const Store *store);

/* Whether there is room for one more node and its entries in the frontiers. */
gboolean store_has_room(const Store *store);

/* Zeroed memory, until the store is cleared. The caller has made sure that there is room. */
gpointer store_alloc(Store *store, gsize bytes);

/* Whether a trial that continues from a node is short enough to be part of a solution. */
static inline gboolean node_can_extend(const Node *node, const Trial *trial)
{
    return node->ticks + trial->length <= TRIAL_MAX_TICKS;
}

/* Adds a node with a copy of the trial's state and inputs. */
Node *store_add(Store *store, const Node *parent, const Trial *trial);

/* Frees the node that was added last. Nothing may have been allocated since. */
void store_drop(Store *store, Node *node);

void store_unpack(const Store *store, const Node *node, State *state);

/* The inputs from the start to a node, followed by the trial's. The caller frees them. */
char *store_trace_inputs(const Node *node, const Trial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)
