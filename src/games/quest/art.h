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
    QUEST_ART_FOOT,  /* one of the stand-in's three points; its variant is what lies under it */
    QUEST_ART_GUIDE, /* laid over a pixel in the editor; its variant is of QuestGuide */
    QUEST_ART_STOP,

    /* For the toolbox and the alerts. */
    QUEST_ART_PAINT_POT, /* its variant is a colour */
    QUEST_ART_DEPTH,     /* its variant is one more than a row */
    QUEST_ART_COLLISION, /* its variant is a collision value */
    QUEST_ART_HERO,
    QUEST_ART_START,
    QUEST_ART_WAND,
    QUEST_ART_LIFT,
    QUEST_ART_MOVE,
    QUEST_ART_SCENERY,
    QUEST_ART_READY_MADE, /* its variant is a QuestReadyMade */
} QuestPicture;

typedef enum {
    QUEST_GUIDE_LEFT = 1 << 0, /* the first four are the sides of a box */
    QUEST_GUIDE_RIGHT = 1 << 1,
    QUEST_GUIDE_TOP = 1 << 2,
    QUEST_GUIDE_BOTTOM = 1 << 3,
    QUEST_GUIDE_FOOTPRINT = 1 << 4,
    QUEST_GUIDE_PATH = 1 << 5,
} QuestGuide;

#define QUEST_SPRITE(picture, variant) ((SpriteId)(picture) | (SpriteId)(variant) << 8)
#define QUEST_VARIANT(sprite_id) ((sprite_id) >> 8)

/* A pixel with one plane in front, and the others as a tint. */
SpriteId quest_editor_sprite(QuestPlane plane, int colour, int depth, int collision);

void quest_paint(cairo_t *cr, SpriteId sprite_id, Ink ink);
