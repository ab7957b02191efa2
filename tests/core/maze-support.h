/* Small mazes for the tests, and ways to stage a moment in them. */
#pragma once

#include "games/maze/rules.h"
#include "support.h"

#define SECOND MAZE_TICKS_PER_SECOND
#define SQUARE_TICKS (MAZE_SQUARE_LENGTH / MAZE_PLAYER_SPEED)

#define ASSERT_AT(walker, at_x, at_y)                                                              \
    g_assert_cmpint(maze_walker_nearest(walker), ==, maze_square(at_x, at_y))

/* A whole board of wall, with `rows` cut out of it from (1,1). "/" parts the rows, and one that
 * starts with "|" starts at the very edge. */
char *maze_board_text(const char *rows);
LevelSet *maze_set(const char *rows);

/* At READY!, with three lives. */
MazeState maze_ready(const char *rows, MazeRuleSet rules, int screen, guint32 seed);

/* Already running. It has no prizes, and does not end for lack of dots. */
MazeState maze_staged(const char *rows, MazeRuleSet rules, int screen, guint32 seed);

/* A player who faces a wall keeps still. */
void put_player(MazeState *state, int x, int y, MazeHeading heading);
MazeGhost *put_ghost(MazeState *state, int index, int x, int y, MazeHeading heading);

/* Gives one input and then none, for so many ticks in all. */
Events tap(MazeState *state, Input input, int ticks);
Events wait_ticks(MazeState *state, int ticks);

/* Fails if the event does not come within a minute. Returns the ticks that it took. */
int wait_for(MazeState *state, Events event);
