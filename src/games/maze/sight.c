#include "sight.h"

/* A longer look through a tunnel could come round to what is nearer behind. */
#define TUNNEL_SIGHT (MAZE_WIDTH / 2 - 1)

MazeHeadingSet maze_headings_in_view(MazeWalker ghost)
{
    MazeHeadingSet all = maze_heading_bit(MAZE_HEADINGS) - 1;

    return ghost.progress ? maze_heading_bit(ghost.heading)
                          : all & ~maze_heading_bit(maze_opposite(ghost.heading));
}

int maze_sight_length(const MazeMap *map, MazeSquare from, MazeHeading heading)
{
    gboolean is_through_tunnel = FALSE;

    for (int length = 0;; length++) {
        is_through_tunnel |= maze_crosses_edge(from, heading);
        from = maze_beside(from, heading);
        if (!(map->zones[from] & MAZE_GHOST_ZONES) || (is_through_tunnel && length >= TUNNEL_SIGHT))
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

MazeHeadingSet maze_sightings(const MazeState *state, MazeWalker ghost)
{
    MazeHeadingSet headings = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (maze_headings_in_view(ghost) & maze_heading_bit(heading) &&
            maze_spot_player(state, ghost.square, heading) != MAZE_NOWHERE)
            headings |= maze_heading_bit(heading);
    }
    return headings;
}
