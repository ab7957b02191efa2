/* A screen from its READY! to its end. */
#pragma once

#include "state.h"

#define MAZE_LAST_SCREEN 9999

/* What Setup.carried holds. A screen of 0 is a new game. */
enum {
    MAZE_CARRIED_SCORE,
    MAZE_CARRIED_LIVES,
    MAZE_CARRIED_SCREEN,
    MAZE_CARRIED_FIRST_MAP,
};

void maze_start(MazeState *state, const Setup *setup);
Events maze_step(MazeState *state, Input input);
Outcome maze_outcome(const MazeState *state);

extern const GameRules maze_rules;
