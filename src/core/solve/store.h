/* The positions that a search keeps, and all its tables, in one block of a fixed size. */
#pragma once

#include "job.h"

typedef struct Node Node;

G_STATIC_ASSERT(TRIAL_MAX_TICKS <= G_MAXUINT16);

/* A state, and the way to it. */
struct Node {
    const Node *parent;
    guint32 moves_tried;
    guint32 packed_size;
    guint16 input_count;
    guint16 ticks;  /* from the start */
    guint8 bytes[]; /* the state, as its differences from the start; then the inputs */
};

typedef struct Store Store;

/* It is smaller than asked if the system can't spare so much. */
Store *store_new(const Job *job, gsize bytes);
void store_free(Store *store);
void store_clear(Store *store);
gsize store_capacity(const Store *store);

/* Whether there is room for one more node, and for a little to go with it. */
gboolean store_has_room(const Store *store);

/* Zeroed memory, until the store is cleared. The caller has made sure that there is room. */
gpointer store_take(Store *store, gsize bytes);

/* Whether a trial that goes on from a node is short enough to be part of an answer. */
static inline gboolean node_can_take(const Node *node, const Trial *trial)
{
    return node->ticks + trial->length <= TRIAL_MAX_TICKS;
}

/* Keeps the trial's state and inputs. */
Node *store_add(Store *store, const Node *parent, const Trial *trial);

/* Gives back the node that was added last, if nothing has been taken since. */
void store_drop(Store *store, Node *node);

void store_unpack(const Store *store, const Node *node, State *state);

/* The inputs that lead from the start to a node, followed by the trial's. */
char *store_trace(const Node *node, const Trial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)
