/* What the game has to say. All of it is translated. */
#pragma once

#include "state.h"

/* READY! or GAME OVER, or NULL. */
const char *maze_headline(const MazeState *state);

/* A new string, which may be empty. */
char *maze_prompt(const MazeState *state);
