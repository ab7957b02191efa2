/*
 * The bitmaps that are built in: the hero, and some props. A bitmap is rows of one length, each
 * ending in a slash, with a colour's digit for a pixel and a full stop for none.
 */
#pragma once

#include "core/model/property.h"

#define QUEST_ROW_END '/'

typedef enum {
    QUEST_FACING_DOWN,
    QUEST_FACING_UP,
    QUEST_FACING_RIGHT,
    QUEST_FACING_LEFT,
} QuestFacing;

#define QUEST_WALK_FRAMES 4

typedef struct {
    const char *rows;
    int width, height;
    gboolean is_mirrored;
} QuestBitmap;

extern const GameChoice quest_builtin_choices[];

/* From a built-in picture's id, or else from rows, which must outlive it. */
QuestBitmap quest_bitmap(const char *picture);

/* In frame 0 the player stands still. */
QuestBitmap quest_hero_bitmap(QuestFacing facing, int frame);

/* Below 0 where it has no pixel. */
int quest_bitmap_colour(QuestBitmap bitmap, int x, int y);

/* What it covers when the middle of its last row is at the point. */
Area quest_bitmap_area(QuestBitmap bitmap, Point feet);
