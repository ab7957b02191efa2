/* Optional part: for a game whose levels have several grids, one over another. */
#pragma once

#include "game.h"

typedef struct {
    const char *name; /* marked for translation */
    Cell blank;       /* what erasing leaves */
} GameLayer;

struct GameLayers {
    const GameLayer *list; /* ends with a NULL name */

    /* One layer, with the others as a tint. */
    Scene *(*show)(const Level *level, int layer);

    /* Each sprite of show_level is one flat colour, so a map has no grid, and nothing to count. */
    gboolean is_pixel_art;
};

static inline gboolean game_is_pixel_art(const Game *game)
{
    return game->layers && game->layers->is_pixel_art;
}
