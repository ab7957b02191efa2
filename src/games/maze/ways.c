#include "ways.h"

#include <string.h>

void maze_measure(MazeDistances *distances, const MazeMap *map, MazeZones zones,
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

void maze_measure_to_area(MazeDistances *distances, const MazeMap *map, MazeZones zones, Area area)
{
    MazeSquare goals[MAZE_SQUARES];
    int count = 0;

    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (map->zones[square] == MAZE_CORRIDORS && area_contains(area, maze_point(square)))
            goals[count++] = square;
    }
    maze_measure(distances, map, zones, goals, count);
}

MazeWays maze_exits(const MazeMap *map, MazeSquare square, MazeZones zones)
{
    MazeWays exits = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (map->zones[maze_beside(square, heading)] & zones)
            exits |= maze_way(heading);
    }
    return exits;
}

MazeHeading maze_best_way(const MazeDistances *distances, MazeSquare square, MazeWays ways)
{
    MazeHeading best = MAZE_NO_HEADING;
    int least = MAZE_FAR;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        int steps = distances->steps[maze_beside(square, heading)];

        if (ways & maze_way(heading) && steps < least) {
            least = steps;
            best = heading;
        }
    }
    return best;
}

int maze_count_ways(MazeWays ways)
{
    int count = 0;

    for (; ways; ways >>= 1)
        count += (int)(ways & 1);
    return count;
}
