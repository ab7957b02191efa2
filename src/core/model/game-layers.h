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
    SpriteId (*pixel_sprite)(Cell cell); /* then, that of a cell of the first layer */

    /* The rest are optional, and are for a selection that takes every layer. */

    /* What a cell becomes when it is moved down by so many rows, which may be below zero. If the
     * level `wraps`, what leaves by the bottom comes back by the top. */
    Cell (*lower)(int layer, Cell cell, int rows, gboolean wraps);

    /* The PROPERTY_SQUARE field of a property that goes with the square it stands on, or -1. */
    int (*standing_field)(const Property *property);

    /* Makes such a property face the other way. Gives how many squares to the right of its own it
     * must then stand, to be its exact reflection. */
    int (*mirror)(Property *property);
};

static inline gboolean game_is_pixel_art(const Game *game)
{
    return game->layers && game->layers->is_pixel_art;
}
