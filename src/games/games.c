/* The one list of games. The first is the one that a new player meets. */
#include "bombz/bombz.h"
#include "kye/kye.h"

const Game *const all_games[] = {&kye_game, &bombz_game, NULL};
