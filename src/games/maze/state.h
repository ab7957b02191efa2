/* One screen of a maze chase. It holds no pointers, so a copy is a memcpy. */
#pragma once

#include "core/model/game.h"
#include "walker.h"

enum {
    MAZE_TICKS_PER_SECOND = 60,
    MAZE_PLAYER_SPEED = MAZE_SQUARE_LENGTH / 8,
    MAZE_DYING_TICKS = 90,
    MAZE_CHEERING_TICKS = 70,
    MAZE_BONUSES = MAZE_GHOSTS + 1,
};

enum {
    MAZE_OPTION_RULES,
    MAZE_OPTION_FIRST_MIND,
    MAZE_OPTION_ORDER = MAZE_OPTION_FIRST_MIND + MAZE_GHOSTS,
};

typedef enum {
    MAZE_PACKMAN,
    MAZE_PACCY,
} MazeRuleSet;

typedef enum {
    MAZE_IN_ORDER,
    MAZE_AT_RANDOM,
} MazeOrder;

typedef enum {
    MAZE_USUAL_MIND, /* only an option: whichever the rule set gives that ghost */
    MAZE_AGGRESSOR,
    MAZE_INTERCEPTOR,
    MAZE_LOITERER,
    MAZE_ROAMER,
    MAZE_HUNTER,
} MazeMind;

typedef enum {
    MAZE_EVENT_CLEARED = 1 << 0,
    MAZE_EVENT_GAME_OVER = 1 << 1,
    MAZE_EVENT_DEATH = 1 << 2,
    MAZE_EVENT_EXTRA_LIFE = 1 << 3,
    MAZE_EVENT_CLOAK = 1 << 4,
    MAZE_EVENT_PRIZE = 1 << 5,
    MAZE_EVENT_PILL = 1 << 6,
    MAZE_EVENT_OFFER = 1 << 7,
    MAZE_EVENT_GO = 1 << 8,
    MAZE_EVENT_ODD_DOT = 1 << 9,
    MAZE_EVENT_EVEN_DOT = 1 << 10,
} MazeEvent;

typedef enum {
    MAZE_READY,
    MAZE_RUNNING,
    MAZE_DYING,
    MAZE_CHEERING,
    MAZE_WON,
    MAZE_LOST,
} MazePhase;

typedef enum {
    MAZE_ABSENT,
    MAZE_AT_HOME,
    MAZE_LEAVING,
    MAZE_AT_LARGE,
    MAZE_EYES,
} MazeGhostMode;

typedef enum {
    MAZE_CHERRIES,
    MAZE_STRAWBERRY,
    MAZE_APPLE,
    MAZE_GRAPES,
    MAZE_KEY,
    MAZE_PRIZES,
} MazePrize;

typedef struct {
    MazeWalker at;
    guint8 buffered_turn; /* a turn that was asked for early, or MAZE_NO_HEADING */
    guint8 held;          /* the MazeHeadingSet of the last input */
    guint8 went_straight; /* through the square that the player has just left */
    guint8 is_chewing;
} MazePlayer;

typedef struct {
    MazeWalker at;
    MazeSquare home;
    guint8 mode;
    guint8 mind;
    guint8 is_frightened;
    guint8 crowding;      /* rises with each collision, and ebbs away */
    guint8 trail_heading; /* how the player was heading */
    MazeSquare trail;     /* where a hunter last saw the player, or MAZE_NOWHERE */
} MazeGhost;

/* Points that the view goes on showing where they were won. */
typedef struct {
    guint32 tick;
    guint16 points; /* 0 if there is none */
    guint8 is_prize;
    guint8 ghost; /* if it is not */
    MazeWalker at;
} MazeBonus;

typedef struct {
    MazeMap map;
    MazePlayer player;
    MazeGhost ghosts[MAZE_GHOSTS];
    guint32 tick;
    guint32 random_state;
    int score, lives, screen;
    int first_map;
    guint8 rule_set;
    guint8 phase;
    guint16 phase_ticks; /* counted while dying or cheering */
    guint16 dots_eaten;

    /* These count down. */
    guint16 door_ticks; /* until the next ghost may leave home */
    guint16 fright_ticks;
    guint16 prize_ticks;

    guint8 cloaks; /* ghosts caught since the last pill */
    guint8 prize;
    guint8 prizes_offered;
    guint16 prize_due; /* when so many dots have been eaten */

    /* Only for the view. */
    MazeBonus bonuses[MAZE_BONUSES]; /* the newest first */
    guint32 extra_life_tick;
    guint8 prizes_won[MAZE_PRIZES]; /* in the whole game */
} MazeState;

/* A number from 0 up to, but short of, the limit. It is a counter put through Murmur's mixer. */
static inline int maze_random(guint32 *random_state, int limit)
{
    guint32 bits = *random_state += 0x9e3779b9U;

    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return (int)((bits ^ bits >> 16) % (guint32)limit);
}
