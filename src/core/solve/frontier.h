/*
 * One opinion of which node to try next. It sorts nodes into groups, and prefers a group that is
 * near the goal and has had few turns; within that, a node that is new and has had few turns.
 */
#pragma once

#include "store.h"

typedef enum {
    GROUP_BY_DISTANCE,
    GROUP_BY_STAGE,
} Grouping;

typedef struct {
    Grouping grouping;
    guint impatience; /* the distance that a group is set back whenever its turns double */
} Strategy;

typedef struct Frontier Frontier;

/* It lives in the store. Its two tables have `slots` each, which is a power of two. */
Frontier *frontier_new(Store *store, Strategy strategy, gsize slots);

void frontier_add(Frontier *frontier, Node *node, const Appraisal *appraisal);

/* NULL if every node is spent. */
Node *frontier_choose(Frontier *frontier);

/* The `moves_tried` of a node that has no more. */
#define NODE_SPENT G_MAXUINT32
