/* Everything that is worth points: dots, pills, cloaks and prizes. */
#pragma once

#include "state.h"

enum {
    MAZE_DOT_POINTS = 10,
    MAZE_PILL_POINTS = 50,
    MAZE_FIRST_CLOAK_POINTS = 200,
    MAZE_POINTS_FOR_A_LIFE = 10000,
    MAZE_MOST_POINTS = 99999990,
    MAZE_MOST_LIVES = 99,
};

int maze_prize_points(int screen);

/* Decides when the screen's first prize will appear. */
void maze_plan_prizes(MazeState *state);

Events maze_eat(MazeState *state);
Events maze_take_cloak(MazeState *state, MazeGhost *ghost);

/* A prize lies where the player starts. */
Events maze_update_prize(MazeState *state);
