/* Bombz's pictures: cairo paths in a unit square. */
#pragma once

#include "core/model/scene.h"
#include "things.h"

typedef struct _cairo cairo_t;

typedef enum {
    BOMBZ_ART_FLOOR,
    BOMBZ_ART_EARTH,
    BOMBZ_ART_MATCH,
    BOMBZ_ART_FENCE,
    BOMBZ_ART_METAL,
    BOMBZ_ART_BOMB,
    BOMBZ_ART_LIT_BOMB,
    BOMBZ_ART_FLASH, /* three squares wide */
    BOMBZ_ART_FIRE,  /* where four squares meet: variant and frame each hold two of their heats */

    BOMBZ_ART_PUSHER, /* the variant is the heading */
    BOMBZ_ART_PUSHER_WITH_MATCH,
    BOMBZ_ART_TRIUMPHANT,
    BOMBZ_ART_WRECKED,
    BOMBZ_ART_GHOST, /* marks where the mouse is leading the player */

    BOMBZ_ART_SPARK,
    BOMBZ_ART_SHARD,
    BOMBZ_ART_SMOKE,

    BOMBZ_ART_CLOCK,
    BOMBZ_ART_NO_MATCH,
    BOMBZ_ART_DIFFICULTY, /* the variant is a BombzDifficulty */
    BOMBZ_ART_UNKNOWN,
    BOMBZ_ART_SCORCHED, /* in the editor, bare ground or earth that a chain would burn */
    BOMBZ_ART_DOOMED,   /* and one with something on it */
    BOMBZ_ART_PICTURES,
} BombzPicture;

/* How many variants and frames there are. Each sprite is kept as an image, so they are few. */
enum {
    BOMBZ_ART_EARTHS = 8,
    BOMBZ_ART_BOMBS = 4,
    BOMBZ_ART_CRATERS = 3, /* the variant of soot after these is plain */
    BOMBZ_ART_FUSE_FRAMES = 10,
    BOMBZ_ART_FLASH_FRAMES = 4,
    BOMBZ_ART_HOTTEST = 4,
    BOMBZ_ART_STRIDE_FRAMES = 4,
    BOMBZ_ART_PARTICLE_FRAMES = 4,
};

static inline SpriteId bombz_sprite(BombzPicture picture, unsigned variant, unsigned frame)
{
    return picture | variant << 8 | frame << 16;
}

/* Added to a sprite, it lays soot beneath. `joins` has a bit for each BombzHeading with more. */
static inline SpriteId bombz_scorch(unsigned joins, unsigned variant)
{
    return (joins | (1 + variant) << 4) << 24;
}

#define BOMBZ_SCORCH_BITS 0xff000000U

/* A hash, for varying a picture from square to square. */
static inline unsigned bombz_hash(guint32 seed)
{
    seed = (seed + 1) * 0x9e3779b1;
    return (seed ^ seed >> 15) * 0x85ebca6b >> 16;
}

/*
 * The sprite of the metal on a square, joined to the metal around it. The board is of BombzThing.
 */
SpriteId bombz_metal_sprite(const guint8 board[BOMBZ_SQUARES], BombzSquare square);

void bombz_paint(cairo_t *cr, SpriteId sprite_id, Ink ink);
