/* Bombz's pictures: cairo paths in a unit square. */
#pragma once

#include "core/scene.h"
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
    BOMBZ_ART_FIRE,
    BOMBZ_ART_PUSHER,
    BOMBZ_ART_PICTURES,
} BombzPicture;

void bombz_paint(cairo_t *cr, Look look, Ink ink);
