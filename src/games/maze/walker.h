/* A position between the middle of one square and the middle of the next, and a heading. */
#pragma once

#include "map.h"

/* The length of a square. It is chosen so that every speed is a whole number. */
#define MAZE_SQUARE_LENGTH 4800

typedef struct {
    MazeSquare square; /* the last that it was in the middle of */
    guint16 progress;  /* less than MAZE_SQUARE_LENGTH */
    guint8 heading;
} MazeWalker;

/* The square that it is going to, or is in the middle of. */
MazeSquare maze_walker_next(MazeWalker walker);
MazeSquare maze_walker_nearest(MazeWalker walker);

/* In the units of MAZE_SQUARE_LENGTH. In a tunnel it lies a little beyond the edge. */
Point maze_walker_place(MazeWalker walker);

/* Across plus down, through any tunnel. */
int maze_walkers_apart(MazeWalker a, MazeWalker b);

/* Likewise, but keeping to the lines that they walk on, which can be further. */
int maze_walkers_steps_apart(MazeWalker a, MazeWalker b);

void maze_walker_reverse(MazeWalker *walker);

/* Goes no further than the next square's middle, and returns the distance left over. */
int maze_walker_advance(MazeWalker *walker, int distance);
