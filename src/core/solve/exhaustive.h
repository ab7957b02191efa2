/*
 * Exhaustive breadth-first search over single inputs. It is slow, but running out of states proves
 * that there is no solution.
 */
#pragma once

#include "simulator.h"
#include "store.h"

/*
 * Clears the store, and gives up after `max_states`, or when the store is full or the job is over.
 * The simulator and the store must be the calling thread's. The caller frees the result's inputs.
 */
JobResult exhaustive_search(Simulator *simulator, Store *store, gsize max_states);
