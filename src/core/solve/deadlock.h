/*
 * A deadlock is a position that is still in play, but from which it is proved that no inputs can
 * win. A game's GameSolving finds them; docs/solver.md lists the proofs.
 *
 * These functions only read the play, so any thread may call them on a play that is its own. The
 * results are plain data, whose texts are static.
 */
#pragma once

#include "core/model/play.h"

#define DEADLOCK_MAX_SQUARES 24

typedef struct Deadlock {
    const char *reason;          /* a translated sentence */
    const char *reason_at_start; /* optional: the same, for a level that was never any better */
    Point squares[DEADLOCK_MAX_SQUARES]; /* what the reason speaks of */
    guint square_count;
} Deadlock;

/* How a play came to a deadlock. Both positions are 0 if it is there from the start. */
typedef struct {
    gboolean is_from_start;
    guint last_open;   /* the last position before it is proved */
    guint before_move; /* at or before that: just before the move that brought it about */
} DeadlockOrigin;

/* FALSE if none is proved, if the play is over, or if its game has no proofs. It is quick. */
gboolean play_find_deadlock(const Play *play, Deadlock *deadlock);

/* The same, with its origin. It replays parts of the play, so call it off the UI thread. */
gboolean play_trace_deadlock(const Play *play, Deadlock *deadlock, DeadlockOrigin *origin);

/* What to tell the player: that there is no way to win, and why. The caller frees it. */
char *deadlock_describe(const Deadlock *deadlock, const DeadlockOrigin *origin);

/* For games. Of more squares than fit, it keeps those that are nearest to the player. */
void deadlock_add_square(Deadlock *deadlock, Point square, Point player);

/* Why, in words that suit a level which was never open. NULL if the deadlock is empty. */
const char *deadlock_reason_at_start(const Deadlock *deadlock);

void deadlock_add_marks(const Deadlock *deadlock, Scene *scene);
