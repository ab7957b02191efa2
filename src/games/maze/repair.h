/* From what the designer drew to a map that can be played, whatever is wrong with it. */
#pragma once

#include "map.h"

/* Marks each fault, and says how it plays. The problems may be NULL. */
void maze_repair_map(const Level *level, MazeMap *map, Problems *problems);
