/* A room's three planes: what their characters mean, and what the hero's feet find there. */
#pragma once

#include "core/model/level.h"

enum {
    QUEST_WIDTH = 80,
    QUEST_HEIGHT = 50,
    QUEST_PIXELS = QUEST_WIDTH * QUEST_HEIGHT,
    QUEST_COLOURS = 16,
};

typedef enum {
    QUEST_PLANE_COLOUR,
    QUEST_PLANE_DEPTH,
    QUEST_PLANE_COLLISION,
    QUEST_PLANES,
} QuestPlane;

/* What pixels hold, besides colours and rows. */
enum {
    QUEST_INVALID = -2,
    QUEST_NO_DEPTH = -1,
    QUEST_WALKABLE = 0,
    QUEST_SOLID = 1,
    QUEST_FIRST_SPOT = 2,
    QUEST_LAST_SPOT = 25,
};

/* The character for a number: 0 to 9, A to Z, and then a to n. */
#define QUEST_DIGIT(n) ((n) < 10 ? '0' + (n) : (n) < 36 ? 'A' + (n)-10 : 'a' + (n)-36)
#define QUEST_BLANK_CELL '.'
#define QUEST_SOLID_CELL '#'

/* What the player's feet touch: a bit for each collision value. */
typedef guint32 QuestTouch;

#define QUEST_TOUCH(value) ((QuestTouch)1 << (value))
#define QUEST_ROOM_AREA ((Area){0, 0, QUEST_WIDTH, QUEST_HEIGHT})

static inline int quest_index(Point pixel)
{
    return pixel.y * QUEST_WIDTH + pixel.x;
}

static inline Point quest_pixel(int index)
{
    return (Point){index % QUEST_WIDTH, index / QUEST_WIDTH};
}

/* Squared, which does for comparing. */
static inline int quest_distance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* QUEST_INVALID if that plane has no such character. */
int quest_cell_value(QuestPlane plane, Cell cell);

/* The reader and the editor see to it that this is never QUEST_INVALID. */
int quest_room_value(const Level *room, QuestPlane plane, int index);

/* The wall and hot-spots under the three points of the player's feet. */
QuestTouch quest_room_touch(const Level *room, Point feet);

gboolean quest_room_has_footing(const Level *room, Point feet);

/* Moves the point to the nearest in the area where the player can stand, if there is any. */
gboolean quest_room_find_footing(const Level *room, Area area, Point *feet);

/* The pixels along one edge. A side is a direction. */
Area quest_edge(Point side);

/* The hot-spots that are painted anywhere in it. */
QuestTouch quest_room_spots(const Level *room);
