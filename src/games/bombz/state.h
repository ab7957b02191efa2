/* A game of Bombz in progress. It holds no pointers, so a copy is a memcpy. */
#pragma once

#include "core/model/game.h"
#include "things.h"

enum {
    BOMBZ_TICKS_PER_SECOND = 50,
    BOMBZ_STEP_TICKS = 8,
    BOMBZ_ARRIVAL_TICK = 4, /* the tick of a step on which the new square becomes the player's */
    BOMBZ_MAX_BURSTS = 24,
    BOMBZ_BURST_TICKS = 36,
    BOMBZ_URGENT_SECONDS = 10, /* each of these last ones has a pip */
};

typedef enum {
    BOMBZ_EASY,
    BOMBZ_MEDIUM,
    BOMBZ_DIFFICULT,
} BombzDifficulty;

typedef enum {
    BOMBZ_EVENT_WON = 1 << 0,
    BOMBZ_EVENT_LOST = 1 << 1,
    BOMBZ_EVENT_BLAST = 1 << 2,
    BOMBZ_EVENT_TIME_UP = 1 << 3,
    BOMBZ_EVENT_PIP = 1 << 4,
    BOMBZ_EVENT_LIGHT = 1 << 5,
    BOMBZ_EVENT_MATCH = 1 << 6,
    BOMBZ_EVENT_PUSH = 1 << 7,
    BOMBZ_EVENT_DIG = 1 << 8,
} BombzEvent;

/* A blast whose debris the view goes on showing. */
typedef struct {
    guint32 ends : 23; /* a tick */
    guint32 square : 9;
} BombzBurst;

typedef struct {
    guint8 board[BOMBZ_SQUARES]; /* of BombzThing; a bomb that is being pushed is not on it */
    guint32 tick;
    guint32 deadline; /* the last tick that is in time */
    guint32 moves;
    guint16 pusher;
    guint8 heading;
    guint8 stride; /* how many ticks of a step the player has taken; 0 between steps */
    guint8 has_match;
    guint8 is_pushing;
    guint8 difficulty;
    guint8 outcome;

    /* These follow from the above, and are here for speed. */
    guint16 bombs;    /* lit, unlit or being pushed */
    guint16 hot_rows; /* a bit for each row that may hold something hot */

    /* Only for the view. */
    BombzBurst bursts[BOMBZ_MAX_BURSTS];
    guint32 struck[BOMBZ_HEIGHT]; /* a bit for each square that a blast has ever reached */
} BombzState;
