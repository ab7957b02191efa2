/* Optional part: what a game's files, or the original program, can't hold. Zero is no limit. */
#pragma once

#include "game.h"

struct GameLimits {
    guint most_levels;             /* in a set; lower than LEVEL_SET_MAX_LEVELS */
    int border;                    /* how many squares round the edge can only be wall */
    int text_lengths[FIELD_COUNT]; /* the longest texts that the original can hold */

    /* Optional: a level's name as the reader would give it, from what the level's maker typed. */
    char *(*tidy_name)(const char *name);

    /* Optional: fails if the set passes any other limit that the game's reader has. */
    gboolean (*check)(const LevelSet *set, GError **error);
};

/* Never NULL. */
static inline const GameLimits *game_limits(const Game *game)
{
    static const GameLimits none;

    return game->limits ? game->limits : &none;
}
