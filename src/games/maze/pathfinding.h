/* Shortest paths through a map, by breadth-first search. They are cheap enough to find afresh at
 * every turning. */
#pragma once

#include "map.h"

#define MAZE_FAR G_MAXUINT16

/* How many steps each square is from the nearest goal; MAZE_FAR if there is no path. */
typedef struct {
    guint16 steps[MAZE_SQUARES];
} MazeDistances;

void maze_find_distances(MazeDistances *distances, const MazeMap *map, MazeZones zones,
                         const MazeSquare *goals, int goal_count);

/* The goals are all the corridors in an area. */
void maze_find_distances_to_area(MazeDistances *distances, const MazeMap *map, MazeZones zones,
                                 Area area);

MazeHeadingSet maze_exits(const MazeMap *map, MazeSquare square, MazeZones zones);

/* Of some headings out of a square, the one that leads nearest to a goal; else MAZE_NO_HEADING. */
MazeHeading maze_best_heading(const MazeDistances *distances, MazeSquare square,
                              MazeHeadingSet headings);

int maze_count_headings(MazeHeadingSet headings);
