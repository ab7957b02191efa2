/*
 * One opinion of which node to try next. It sorts nodes into groups, and prefers a group that is
 * near the goal and has had few turns; within that, a node that is new and has had few turns.
 */
#pragma once

#include "store.h"

typedef enum {
    GROUP_BY_DISTANCE,
    GROUP_BY_STAGE, /* and by distance */
    GROUP_PLAINLY,  /* by stage and plain distance; and only the player's place can be new */
} Grouping;

typedef struct {
    Grouping grouping;
    guint impatience; /* the distance that a group is set back whenever its turns double */
} Strategy;

typedef struct Frontier Frontier;

/* It lives in the store. Its tables grow with `slots`, which is a power of two. */
Frontier *frontier_new(Store *store, Strategy strategy, gsize slots);

/* Returns whether the node shows something that is new to its group. */
gboolean frontier_add(Frontier *frontier, Node *node, const Appraisal *appraisal);

/* NULL if every node is spent. */
Node *frontier_choose(Frontier *frontier);

/* The `moves_tried` of a node that has no more. */
#define NODE_SPENT G_MAXUINT32
