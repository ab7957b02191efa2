#include "steering.h"

#include "pathfinding.h"
#include "state.h"

static MazeSquare nearest_corridor(const MazeMap *map, Point target)
{
    MazeSquare nearest = map->start;
    int least = G_MAXINT;

    for (int square = 0; square < MAZE_SQUARES; square++) {
        int dx = maze_point(square).x - target.x, dy = maze_point(square).y - target.y;

        if (map->zones[square] == MAZE_CORRIDORS && dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            nearest = square;
        }
    }
    return nearest;
}

Input maze_steer(const State *game_state, Point target)
{
    const MazeState *state = (const MazeState *)game_state;
    MazeWalker at = state->player.at;
    MazeSquare goal = nearest_corridor(&state->map, target);
    MazeDistances distances;

    if (state->phase == MAZE_DYING || (at.square == goal && at.progress == 0))
        return INPUT_STAY;
    maze_find_distances(&distances, &state->map, MAZE_CORRIDORS, &goal, 1);
    if (at.progress == 0)
        return maze_input(maze_best_heading(&distances, at.square,
                                            maze_exits(&state->map, at.square, MAZE_CORRIDORS)));

    gboolean is_behind = distances.steps[at.square] < distances.steps[maze_walker_next(at)];

    return maze_input(is_behind ? maze_opposite(at.heading) : at.heading);
}
