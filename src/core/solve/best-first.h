/* The search proper, by the game's own moves. It goes in rounds, each with a clean slate. */
#pragma once

#include "simulator.h"
#include "store.h"

typedef struct {
    char *inputs;  /* that win, or NULL */
    char *nearest; /* the inputs that came nearest, short of that */
    gsize tried;   /* how many moves */
    gsize kept;    /* how many of those led to a new state */
} Round;

/*
 * Searches on from the opening inputs. It ends when it has gone `patience` turns without getting
 * nearer, or has filled the store.
 */
Round explore(Job *job, Actor *actor, Store *store, const char *opening, gsize patience);
