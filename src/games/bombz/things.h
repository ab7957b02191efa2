/* The board, and what a square of it can hold. */
#pragma once

#include "core/model/grid.h"

enum {
    BOMBZ_WIDTH = 20,
    BOMBZ_HEIGHT = 15,
    BOMBZ_SQUARES = BOMBZ_WIDTH * BOMBZ_HEIGHT,
    BOMBZ_NOWHERE = -1,
};

/* In ticks. */
enum {
    BOMBZ_FIRE_LIFE = 11,
    BOMBZ_SLOWEST_BLAST = 3,
    BOMBZ_LONGEST_FUSE = 75,
};

/* The last three are countdowns: the name is the last tick, and each number above it one more. */
typedef enum {
    BOMBZ_EMPTY,
    BOMBZ_EARTH,
    BOMBZ_MATCH,
    BOMBZ_FENCE,
    BOMBZ_METAL,
    BOMBZ_BOMB,
    BOMBZ_FIRE,
    BOMBZ_FRESH_FIRE = BOMBZ_FIRE + BOMBZ_FIRE_LIFE - 1,
    BOMBZ_BLAST,
    BOMBZ_LIT_BOMB = BOMBZ_BLAST + BOMBZ_SLOWEST_BLAST,
} BombzThing;

#define BOMBZ_CHARACTERS "XB.DO0S"
#define BOMBZ_START 'S'

/* A square is y * BOMBZ_WIDTH + x. */
typedef int BombzSquare;

/* Clockwise. */
typedef enum {
    BOMBZ_UP,
    BOMBZ_RIGHT,
    BOMBZ_DOWN,
    BOMBZ_LEFT,
    BOMBZ_HEADINGS,
} BombzHeading;

static const Point bombz_directions[BOMBZ_HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static inline BombzHeading bombz_opposite(BombzHeading heading)
{
    return (heading + 2) % BOMBZ_HEADINGS;
}

static inline Point bombz_point(BombzSquare square)
{
    return (Point){square % BOMBZ_WIDTH, square / BOMBZ_WIDTH};
}

static inline Area bombz_area(BombzSquare square)
{
    return area_between(bombz_point(square), bombz_point(square));
}

/* BOMBZ_NOWHERE if it is off the board. */
static inline BombzSquare bombz_square(int x, int y)
{
    return x >= 0 && x < BOMBZ_WIDTH && y >= 0 && y < BOMBZ_HEIGHT ? y * BOMBZ_WIDTH + x
                                                                   : BOMBZ_NOWHERE;
}

static inline BombzSquare bombz_beside(BombzSquare square, BombzHeading heading)
{
    Point at = bombz_point(square);

    return bombz_square(at.x + bombz_directions[heading].x, at.y + bombz_directions[heading].y);
}

static inline Input bombz_input(BombzHeading heading)
{
    return input_toward(bombz_directions[heading].x, bombz_directions[heading].y);
}

static inline gboolean bombz_is_lit(BombzThing thing)
{
    return thing >= BOMBZ_LIT_BOMB;
}

static inline gboolean bombz_is_bomb(BombzThing thing)
{
    return thing == BOMBZ_BOMB || bombz_is_lit(thing);
}

/* A blast or fire. */
static inline gboolean bombz_is_deadly(BombzThing thing)
{
    return thing >= BOMBZ_FIRE && thing < BOMBZ_LIT_BOMB;
}

static inline gboolean bombz_is_blast(BombzThing thing)
{
    return thing >= BOMBZ_BLAST && thing < BOMBZ_LIT_BOMB;
}

/* Whether it changes with time. */
static inline gboolean bombz_is_hot(BombzThing thing)
{
    return thing >= BOMBZ_FIRE;
}

gboolean bombz_is_known_character(Cell cell);

/* The start, and any unknown character, is an empty square. */
BombzThing bombz_thing_from_character(Cell cell);
char bombz_thing_to_character(BombzThing thing);
