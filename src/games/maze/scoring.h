/* Everything that is worth points: dots, pills, cloaks and prizes. */
#pragma once

#include "state.h"

enum {
    MAZE_MOST_POINTS = 99999990,
    MAZE_MOST_LIVES = 99,
};

/* Decides when the screen's first prize will appear. */
void maze_plan_prizes(MazeState *state);

Events maze_eat(MazeState *state);
Events maze_take_cloak(MazeState *state, MazeGhost *ghost);

/* A prize lies where the player starts. */
Events maze_update_prize(MazeState *state);
