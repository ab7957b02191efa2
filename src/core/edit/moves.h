/* What a player did, apart from the board that it was done on, to be done again after an edit. */
#pragma once

#include "core/model/play.h"

/* It is reference-counted and never changes, so any thread may use it. */
typedef struct Moves Moves;

/* As far as the play's position. `start` is where the player was put, or NULL for its own square.
 */
Moves *moves_from_play(const Play *play, const Point *start);
Moves *moves_ref(Moves *moves);
void moves_unref(Moves *moves);

const char *moves_inputs(const Moves *moves);
const Point *moves_start(const Moves *moves);

/* A new play of a level as it is now, with their seed, options and start, and no input yet. */
Play *moves_begin(const Moves *moves, const LevelSet *set, guint index);

/* The same, with all of them played, or as many as it took to end it. */
Play *moves_play(const Moves *moves, const LevelSet *set, guint index);

typedef struct {
    guint tick;
    Point square; /* the player's */
} Moment;

/* Where a play of them first went another way than they did, or else where it ended. */
Moment moves_find_parting(const Moves *moves, const Play *play);

/* A new set in which the player of one level starts on the open ground nearest to a square. */
LevelSet *level_set_move_start(const LevelSet *set, guint index, Point start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Moves, moves_unref)
