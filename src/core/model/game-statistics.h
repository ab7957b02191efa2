/* Optional part: how a game's progress and statistics differ from the usual. */
#pragma once

#include "game.h"

/* A count that the statistics keep for a level's best win. */
typedef struct {
    const char *id;
    const char *label; /* marked for translation */
    int (*read)(const State *state);
} GameTally;

struct GameStatistics {
    const GameTally *tallies;        /* optional; ends with a NULL id */
    gboolean keeps_progress_by_name; /* of the level, and not by its board */
};

/* NULL if it has none. */
static inline const GameTally *game_tallies(const Game *game)
{
    return game->statistics ? game->statistics->tallies : NULL;
}
