/* The maze's pictures: cairo paths in a unit square. */
#pragma once

#include "state.h"

typedef enum {
    MAZE_ART_FLOOR,
    MAZE_ART_WALL,
    MAZE_ART_DOOR,
    MAZE_ART_WALL_BLOCK, /* a wall as the toolbox shows it */
    MAZE_ART_DOT,
    MAZE_ART_PILL,
    MAZE_ART_UNKNOWN, /* in the editor, a character that the game does not know */
    MAZE_ART_PRIZE,   /* its variant is a MazePrize */
    MAZE_ART_POINTS,  /* its variant is the hundreds, and its frame how far it has faded */

    MAZE_ART_FACE,
    MAZE_ART_GLAD_FACE,
    MAZE_ART_DAZED_FACE,
    MAZE_ART_RUNNER,
    MAZE_ART_SWOON,
    MAZE_ART_SPARKLE,
    MAZE_ART_ARROW, /* a way to set off, at READY! */
    MAZE_ART_POINTER,

    /* The variant of each of these is a ghost's number, from 0. */
    MAZE_ART_GHOST,
    MAZE_ART_BLUE_GHOST,
    MAZE_ART_WHITE_GHOST,
    MAZE_ART_EYES,
    MAZE_ART_CLOAK, /* with nobody in it */
    MAZE_ART_ROUTE,
    MAZE_ART_TARGET,
    MAZE_ART_SIGHT,
    MAZE_ART_BOUNDS, /* a corner of where it loiters; heading up, the top left one */
    MAZE_ART_PICTURES,
} MazePicture;

enum {
    MAZE_RUNNER_FRAMES = 4,
    MAZE_GHOST_FRAMES = 2,
    MAZE_SWOON_FRAMES = 12,
    MAZE_FADE_FRAMES = 8,
    MAZE_WALL_COLOURS = 5,
};

/* The variant of a wall or a door is a bit for each neighbour that it joins, clockwise from above.
 * A wall's frame is its colour. */
#define MAZE_JOINS_ACROSS (1 << 2 * MAZE_LEFT | 1 << 2 * MAZE_RIGHT)

#define MAZE_SPRITE(picture, variant, heading, frame)                                              \
    ((SpriteId)(picture) | (SpriteId)(variant) << 8 | (SpriteId)(heading) << 16 |                  \
     (SpriteId)(frame) << 20)

/* Added to the id of a sprite that is two squares wide, so that it fits the corridors. */
#define MAZE_SPRITE_LARGE ((SpriteId)1 << 28)

void maze_paint(cairo_t *cr, SpriteId sprite_id, Ink ink);
