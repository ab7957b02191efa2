/*
 * Greedy best-first search with novelty, over the game's macro moves. One call is one round: the
 * search between two restarts.
 */
#pragma once

#include "simulator.h"
#include "store.h"

typedef struct {
    char *inputs;      /* that win, or NULL; the caller frees them */
    char *best_inputs; /* to the node with the lowest heuristic; the caller frees them */
    gsize tried;       /* how many moves */
    gsize kept;        /* how many of those led to a new state */
} RoundResult;

/*
 * Clears the store, and searches from the state after the inputs in `prefix`. It ends with a win, a
 * full store or the job's end, or after `stall_limit` iterations with no lower heuristic. The
 * simulator and the store must be the calling thread's.
 */
RoundResult best_first_search(Job *job, Simulator *simulator, Store *store, const char *prefix,
                              gsize stall_limit);
