/* A game of Kye in progress. It holds no pointers, so a copy is a memcpy. */
#pragma once

#include "core/model/game.h"
#include "things.h"

enum {
    KYE_LIVES = 4,
    KYE_MAX_PIECES = 512, /* the board has 504 squares inside its border */
    KYE_SET_WORDS = KYE_MAX_PIECES / 64,
    KYE_NOWHERE = 0, /* the top left corner, where nothing but wall can be */
};

/* A square is y * KYE_WIDTH + x. */
typedef int KyeSquare;

/* A set of positions in the list of pieces. */
typedef struct {
    guint64 words[KYE_SET_WORDS];
} KyePositions;

typedef enum {
    KYE_GUARDED = 1 << 15,
    KYE_HANDLED = 1 << 14, /* a sticker that the player has moved, whose pull is now the player's */
} KyeGuardMarks;

typedef struct {
    guint16 square; /* KYE_NOWHERE once destroyed */
    guint16 id;     /* the track of its sprite; in a guarded state, its KyeGuardMarks */
} KyePiece;

/* Something that the view goes on showing for a few ticks. */
typedef struct {
    guint32 tick;
    guint16 square;
} KyeMoment;

typedef enum {
    KYE_EVENT_WON = 1 << 0,
    KYE_EVENT_LOST = 1 << 1,
    KYE_EVENT_HURT = 1 << 2,
    KYE_EVENT_DIAMOND = 1 << 3,
    KYE_EVENT_SWALLOWED = 1 << 4,
    KYE_EVENT_PUSH = 1 << 5,
    KYE_EVENT_SOFT_BLOCK = 1 << 6,
} KyeEvent;

typedef struct {
    guint8 board[KYE_SQUARES]; /* of KyeThing */
    guint32 tick;
    guint32 random_state;
    guint16 kye, start;
    guint16 diamonds;
    guint8 lives;
    guint8 underfoot; /* the door that Kye stands on, or KYE_EMPTY */
    guint8 outcome;
    guint8 is_guarded; /* only in a search that must leave pieces alone; see touching.h */

    /* Only for the view. */
    guint8 gaze;
    guint8 theme;
    KyeMoment hurt;

    /* Only meaningful within a tick. */
    guint16 rebirth;
    guint8 events;
    guint8 has_gaps;

    guint16 piece_count;
    guint16 last_id;
    KyePiece pieces[KYE_MAX_PIECES];
    guint8 counters[KYE_MAX_PIECES];

    /* These follow from the above, and are here for speed. */
    guint16 position_at[KYE_SQUARES]; /* meaningful where a piece stands */
    KyePositions awake;               /* the rest would do nothing if asked to act */
    KyePositions beasts, bouncers, shooters, blackies, timers;
} KyeState;

static const int kye_steps[KYE_HEADINGS] = {
    [KYE_RIGHT] = 1,
    [KYE_UP] = -KYE_WIDTH,
    [KYE_LEFT] = -1,
    [KYE_DOWN] = KYE_WIDTH,
};

static inline int kye_x(KyeSquare square)
{
    return (int)((unsigned)square % KYE_WIDTH);
}

static inline int kye_y(KyeSquare square)
{
    return (int)((unsigned)square / KYE_WIDTH);
}

static inline KyeSquare kye_square(int x, int y)
{
    return y * KYE_WIDTH + x;
}

static inline gboolean kye_is_empty(const KyeState *state, KyeSquare square)
{
    return state->board[square] == KYE_EMPTY;
}

static inline void kye_positions_add(KyePositions *set, unsigned position)
{
    set->words[position / 64] |= G_GUINT64_CONSTANT(1) << position % 64;
}

static inline void kye_positions_remove(KyePositions *set, unsigned position)
{
    set->words[position / 64] &= ~(G_GUINT64_CONSTANT(1) << position % 64);
}

/* The first member at or after `from`, or -1. It sees members added since the last call. */
static inline int kye_positions_next(const KyeState *state, const KyePositions *set, unsigned from)
{
    for (; from < state->piece_count; from = (from | 63) + 1) {
        guint64 rest = set->words[from / 64] >> from % 64;

        if (rest)
            return (int)from + __builtin_ctzll(rest);
    }
    return -1;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `position` is declared here. */
#define KYE_FOR_EACH(position, state, set)                                                         \
    for (int position = kye_positions_next(state, set, 0); (position) >= 0;                        \
         (position) = kye_positions_next(state, set, (position) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A number below n, from the generator of the compiler that the original was built with. */
static inline int kye_random(KyeState *state, int n)
{
    state->random_state = state->random_state * 22695477 + 1;
    return (int)((state->random_state >> 16) & 0x7fff) * n / 32768;
}
