/* Tries every input from every state. It is slow, but when it runs out of states it has a proof. */
#pragma once

#include "simulator.h"
#include "store.h"

/* Gives up after so many states, or when the store is full or the job is over. */
Finding exhaust(Actor *actor, Store *store, gsize most_states);
