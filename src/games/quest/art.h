/* Quest's pictures. A square is one big pixel, so most are plain colours. */
#pragma once

#include "core/model/scene.h"
#include "room.h"

typedef struct _cairo cairo_t;

typedef enum {
    QUEST_ART_FLOOR,
    QUEST_ART_PIXEL, /* its form is a colour */
    QUEST_ART_PLAN,  /* a pixel as the editor shows it: see quest_plan_look */
    QUEST_ART_TARGET,
    QUEST_ART_FOOT, /* one of the stand-in's three points; its form is what lies under it */

    /* For the toolbox and the alerts. */
    QUEST_ART_PAINT_POT, /* its form is a colour */
    QUEST_ART_DEPTH,     /* its form is one more than a row */
    QUEST_ART_COLLISION, /* its form is a collision value */
    QUEST_ART_HERO,
    QUEST_ART_START,
    QUEST_ART_WAND,
    QUEST_ART_LIFT,
    QUEST_ART_MOVE,
} QuestPicture;

#define QUEST_LOOK(picture, form) ((Look)(picture) | (Look)(form) << 8)

/* A pixel with one plane to the fore, and the others as a tint. */
Look quest_plan_look(QuestPlane plane, int colour, int depth, int collision);

void quest_paint(cairo_t *cr, Look look, Ink ink);
