/* A ghost's life: leaving home, moving about, fright, and being caught and reborn. */
#pragma once

#include "state.h"

/* Sends them all home. They keep their minds. */
void maze_place_ghosts(MazeState *state);

void maze_move_ghosts(MazeState *state);
void maze_frighten_ghosts(MazeState *state);
void maze_uncloak(const MazeState *state, MazeGhost *ghost);

static inline gboolean maze_has_body(const MazeGhost *ghost)
{
    return ghost->mode != MAZE_ABSENT && ghost->mode != MAZE_EYES;
}
