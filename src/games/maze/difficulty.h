/* How each screen is harder than the last. docs/maze.md tells how the numbers were tested. */
#pragma once

#include "state.h"

#define MAZE_HARDEST_SCREEN 10

typedef struct {
    int ghost_speed;
    int fright_ticks;
    int prize_ticks;
    int door_ticks; /* from one ghost's leaving home to the next one's */
} MazeDifficulty;

MazeDifficulty maze_difficulty(int screen);

/* Whether frightened ghosts are white just now, as a warning. */
gboolean maze_is_flashing(const MazeState *state);
