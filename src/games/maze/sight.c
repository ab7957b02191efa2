#include "sight.h"

/* A longer look through a tunnel could come round to what is nearer behind. */
#define TUNNEL_SIGHT (MAZE_WIDTH / 2 - 1)

MazeWays maze_gaze(MazeWalker ghost)
{
    MazeWays all = maze_way(MAZE_HEADINGS) - 1;

    return ghost.progress ? maze_way(ghost.heading) : all & ~maze_way(maze_opposite(ghost.heading));
}

int maze_sight_length(const MazeMap *map, MazeSquare from, MazeHeading heading)
{
    gboolean is_through_tunnel = FALSE;

    for (int length = 0;; length++) {
        is_through_tunnel |= maze_crosses_edge(from, heading);
        from = maze_beside(from, heading);
        if (!(map->zones[from] & MAZE_HAUNTS) || (is_through_tunnel && length >= TUNNEL_SIGHT))
            return length;
    }
}

MazeSquare maze_spot_player(const MazeState *state, MazeSquare from, MazeHeading heading)
{
    MazeSquare tail = state->player.at.square, nose = maze_walker_next(state->player.at);

    for (int left = maze_sight_length(&state->map, from, heading); left > 0; left--) {
        from = maze_beside(from, heading);
        if (from == tail || from == nose)
            return from;
    }
    return MAZE_NOWHERE;
}

MazeWays maze_sightings(const MazeState *state, MazeWalker ghost)
{
    MazeWays ways = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (maze_gaze(ghost) & maze_way(heading) &&
            maze_spot_player(state, ghost.square, heading) != MAZE_NOWHERE)
            ways |= maze_way(heading);
    }
    return ways;
}
