/* What a ghost can see: straight along the corridors, and never behind. */
#pragma once

#include "state.h"

/* Between squares there are walls to either side, so it looks only ahead. */
MazeHeadingSet maze_headings_in_view(MazeWalker ghost);

/* How many squares are in view beyond this one. */
int maze_sight_length(const MazeMap *map, MazeSquare from, MazeHeading heading);

/* The nearest square in view that any part of the player is on, or MAZE_NOWHERE. */
MazeSquare maze_spot_player(const MazeState *state, MazeSquare from, MazeHeading heading);

/* The headings in which a ghost sees the player. */
MazeHeadingSet maze_sightings(const MazeState *state, MazeWalker ghost);
