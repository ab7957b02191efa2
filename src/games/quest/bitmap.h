/*
 * A picture of a prop, an item or the hero. As text it is rows of one length, each ending in a
 * slash, with a colour's digit for a pixel and a full stop for none. Frames stand side by side,
 * with a space between. A size alone, such as "8x12", is a picture with no pixels.
 */
#pragma once

#include "room.h"

#define QUEST_ROW_END '/'
#define QUEST_FRAME_GAP ' '
#define QUEST_MOST_FRAMES 16

/* It points into the text, which must outlive it. */
typedef struct {
    const char *rows; /* NULL for a size alone */
    int width, height;
    int frames, frame;
    gboolean is_mirrored;
} QuestBitmap;

QuestBitmap quest_bitmap_parse(const char *text);

/* Whether it is a size alone, and no larger than a room. */
gboolean quest_is_size(const char *text);

/* Below 0 where it has no pixel. */
int quest_bitmap_colour(QuestBitmap bitmap, int x, int y);

/* What it covers when the middle of its last row is at the point. */
Area quest_bitmap_area(QuestBitmap bitmap, Point feet);

/* The same, less the rows at its top and bottom that are nearly empty, such as a thread's. */
Area quest_bitmap_body(QuestBitmap bitmap, Point feet);

/* To and from a new array of Grid, one for each frame, with a space for no pixel. */
GPtrArray *quest_bitmap_split(QuestBitmap bitmap);
char *quest_bitmap_join(const GPtrArray *frames);
