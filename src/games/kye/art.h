/* Kye's pictures: cairo paths in a unit square. */
#pragma once

#include "core/model/scene.h"
#include "things.h"

typedef struct _cairo cairo_t;

/* Pictures of what is not a thing on the board. They carry on from KyeThing's numbers. */
enum {
    KYE_ART_GHOST = KYE_THINGS, /* marks where the mouse is leading Kye */
    KYE_ART_HURT,               /* a burst where Kye was hurt; the variant is its frame */
    KYE_ART_REBORN,             /* a halo over Kye after rebirth; the variant is its frame */
    KYE_ART_FALLEN,             /* Kye with no lives left */
    KYE_ART_TRIUMPHANT,         /* Kye with the last diamond won */
    KYE_ART_UNKNOWN,            /* in the editor, a character that the game does not know */
    KYE_ART_WALL_BRUSH,         /* in the toolbox, the wall that rounds its own corners */
    KYE_ART_GLINT,              /* a speck of a diamond's sparkle; the variant is its frame */
    KYE_ART_PICTURES,
};

/* Beasts, bursts, halos and glints have this many frames. */
#define KYE_ART_FRAMES 4

/* The variant is a frame; for Kye, 1 + the heading of the gaze, or 0 for straight out. */
static inline SpriteId kye_sprite(unsigned picture, unsigned variant)
{
    return picture | variant << 8;
}

/* The colours of walls and floor: a Level's theme. */
typedef enum {
    KYE_THEME_STONE,
    KYE_THEME_MOSS,
    KYE_THEME_BRICK,
    KYE_THEME_HEATHER,
    KYE_THEME_BRONZE,
    KYE_THEME_SLATE,
    KYE_THEMES,
} KyeTheme;

#define KYE_THEME_SHIFT 24

/* For a wall or the floor. */
static inline SpriteId kye_themed(SpriteId sprite_id, KyeTheme theme)
{
    return sprite_id | (SpriteId)theme << KYE_THEME_SHIFT;
}

/* The sprite of the wall on a square, joined to the walls around it. The board is of KyeThing. */
SpriteId kye_wall_sprite(const guint8 board[KYE_SQUARES], int x, int y);

void kye_paint(cairo_t *cr, SpriteId sprite_id, Ink ink);
