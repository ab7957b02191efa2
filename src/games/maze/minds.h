/* The ghosts' AI. A "mind" is the rule by which one ghost chooses where to go. */
#pragma once

#include "pathfinding.h"
#include "state.h"

/* The middle half of the board, each way. */
#define MAZE_LOITERING_AREA ((Area){7, 8, 14, 15})

/* The one square that a ghost is making for, or MAZE_NOWHERE. */
MazeSquare maze_find_target(const MazeState *state, const MazeGhost *ghost);

/* Finds the distances to wherever a ghost is going. Returns FALSE if it has no such goal. */
gboolean maze_plan_route(const MazeState *state, const MazeGhost *ghost, MazeDistances *route);

/* The next step of that route, for a ghost in the middle of a square. */
MazeHeading maze_follow_route(const MazeState *state, const MazeGhost *ghost,
                              const MazeDistances *route);

/* For a ghost in the middle of a square. MAZE_NO_HEADING if it can't move. */
MazeHeading maze_choose_heading(MazeState *state, MazeGhost *ghost);

/* For a ghost between squares, which may see the player ahead. */
void maze_look_ahead(const MazeState *state, MazeGhost *ghost);
