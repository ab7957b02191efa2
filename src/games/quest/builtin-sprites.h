/* The bitmaps that are built in: the hero, and some props. */
#pragma once

#include "bitmap.h"

typedef enum {
    QUEST_FACING_DOWN,
    QUEST_FACING_UP,
    QUEST_FACING_RIGHT,
    QUEST_FACING_LEFT,
} QuestFacing;

#define QUEST_WALK_FRAMES 4

/* The choices after these need version 2 of the file. */
#define QUEST_BUILTINS_OF_VERSION_1 9

extern const GameChoice quest_builtin_choices[];

/* From a built-in picture's id, or else as by quest_bitmap_parse. */
QuestBitmap quest_bitmap(const char *picture);

/* The id of the built-in hero, as he is seen when he faces that way. */
const char *quest_hero_picture(QuestFacing facing);

/* In frame 0 the player stands still. */
QuestBitmap quest_hero_bitmap(QuestFacing facing, int frame);
