/* The one list of games. The first is the one that a new player meets. */
#include "kye/kye.h"

const Game *const all_games[] = {&kye_game, NULL};
