/* Quest's pictures. A square is one big pixel, so most are plain colours. */
#pragma once

#include "core/model/scene.h"
#include "room.h"

typedef struct _cairo cairo_t;

typedef enum {
    QUEST_ART_FLOOR,
    QUEST_ART_PIXEL,        /* its variant is a colour */
    QUEST_ART_EDITOR_PIXEL, /* a pixel as the editor shows it: see quest_editor_sprite */
    QUEST_ART_TARGET,
    QUEST_ART_FOOT, /* one of the stand-in's three points; its variant is what lies under it */

    /* For the toolbox and the alerts. */
    QUEST_ART_PAINT_POT, /* its variant is a colour */
    QUEST_ART_DEPTH,     /* its variant is one more than a row */
    QUEST_ART_COLLISION, /* its variant is a collision value */
    QUEST_ART_HERO,
    QUEST_ART_START,
    QUEST_ART_WAND,
    QUEST_ART_LIFT,
    QUEST_ART_MOVE,
} QuestPicture;

#define QUEST_SPRITE(picture, variant) ((SpriteId)(picture) | (SpriteId)(variant) << 8)

/* A pixel with one plane in front, and the others as a tint. */
SpriteId quest_editor_sprite(QuestPlane plane, int colour, int depth, int collision);

void quest_paint(cairo_t *cr, SpriteId sprite_id, Ink ink);
