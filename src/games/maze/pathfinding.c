#include "pathfinding.h"

#include <string.h>

void maze_find_distances(MazeDistances *distances, const MazeMap *map, MazeZones zones,
                         const MazeSquare *goals, int goal_count)
{
    MazeSquare queue[MAZE_SQUARES];
    int length = 0;

    memset(distances, 0xff, sizeof *distances);
    for (int i = 0; i < goal_count; i++) {
        if (distances->steps[goals[i]] == MAZE_FAR)
            queue[length++] = goals[i];
        distances->steps[goals[i]] = 0;
    }
    for (int i = 0; i < length; i++) {
        for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
            MazeSquare next = maze_beside(queue[i], heading);

            if (map->zones[next] & zones && distances->steps[next] == MAZE_FAR) {
                distances->steps[next] = distances->steps[queue[i]] + 1;
                queue[length++] = next;
            }
        }
    }
}

void maze_find_distances_to_area(MazeDistances *distances, const MazeMap *map, MazeZones zones,
                                 Area area)
{
    MazeSquare goals[MAZE_SQUARES];
    int count = 0;

    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (map->zones[square] == MAZE_CORRIDORS && area_contains(area, maze_point(square)))
            goals[count++] = square;
    }
    maze_find_distances(distances, map, zones, goals, count);
}

MazeHeadingSet maze_exits(const MazeMap *map, MazeSquare square, MazeZones zones)
{
    MazeHeadingSet exits = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (map->zones[maze_beside(square, heading)] & zones)
            exits |= maze_heading_bit(heading);
    }
    return exits;
}

MazeHeading maze_best_heading(const MazeDistances *distances, MazeSquare square,
                              MazeHeadingSet headings)
{
    MazeHeading best = MAZE_NO_HEADING;
    int least = MAZE_FAR;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        int steps = distances->steps[maze_beside(square, heading)];

        if (headings & maze_heading_bit(heading) && steps < least) {
            least = steps;
            best = heading;
        }
    }
    return best;
}

int maze_count_headings(MazeHeadingSet headings)
{
    int count = 0;

    for (; headings; headings >>= 1)
        count += (int)(headings & 1);
    return count;
}
