/*
 * What one thread plays with. It can act out a script in other circumstances than it was made in:
 * with a part left out, say, or after something else has been done first.
 */
#pragma once

#include "plan.h"

typedef struct {
    const Job *job;
    Guide *guide;
    Trial *trial;
    State *spare; /* for taking a failed attempt back */
} Actor;

Actor *actor_new(const Job *job, guint64 seed);
void actor_free(Actor *actor);

/* Plays the inputs of some steps, come what may. */
void actor_recite(Actor *actor, const Script *script, guint first, guint end);

/* FALSE if the player does not get there, or has a mishap on the way. */
gboolean actor_walk(Actor *actor, Point square);

/* Walks to where a deed was done, and does it. FALSE if it does not turn out as it did. */
gboolean actor_do(Actor *actor, const Script *script, guint deed);

/*
 * Acts out steps from wherever the player is, finding new ways where the old ones fail and leaving
 * out deeds that can't be done. It stops, with FALSE, at a prize that it misses.
 */
gboolean actor_perform(Actor *actor, const Script *script, guint first, guint end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Actor, actor_free)
