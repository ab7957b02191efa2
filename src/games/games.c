/* The one list of games. The first is the one that a new player meets. */
#include "bombz/bombz.h"
#include "kye/kye.h"
#include "maze/maze.h"
#include "quest/quest.h"

const Game *const all_games[] = {&kye_game, &bombz_game, &maze_game, &quest_game, NULL};
