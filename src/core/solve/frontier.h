/*
 * An open list: one ordering of the nodes to expand. It sorts nodes into buckets, and prefers a
 * bucket with a low heuristic and few visits; within that, a node that is novel and has had few
 * visits. A node stays in the list until it is fully expanded.
 *
 * Only the thread that owns the store may use it.
 */
#pragma once

#include "store.h"

typedef enum {
    BUCKET_BY_HEURISTIC,
    BUCKET_BY_PARTITION,        /* and by heuristic */
    BUCKET_BY_SIMPLE_HEURISTIC, /* and by partition; novelty is of player_feature alone */
} Bucketing;

typedef struct {
    Bucketing bucketing;
    guint visit_weight; /* added to a bucket's heuristic each time its visits double */
} Strategy;

typedef struct Frontier Frontier;

/* The store owns it, so it is never freed. Its tables grow with `slots`, a power of two. */
Frontier *frontier_new(Store *store, Strategy strategy, gsize slots);

/* Returns whether the node is novel: it has a feature that its bucket has not seen. */
gboolean frontier_add(Frontier *frontier, Node *node, const Evaluation *evaluation);

/* Counts a visit to the best node, and returns it. NULL if every node is fully expanded. */
Node *frontier_choose(Frontier *frontier);

/* The `moves_tried` of a node that has no more. */
#define NODE_FULLY_EXPANDED G_MAXUINT32
