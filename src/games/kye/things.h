/* What can stand on a square of Kye's board, and the character that stands for it in a file. */
#pragma once

#include <glib.h>

enum {
    KYE_WIDTH = 30,
    KYE_HEIGHT = 20,
    KYE_SQUARES = KYE_WIDTH * KYE_HEIGHT,
};

/* Anticlockwise on the screen, which is the order in which a shooter turns. */
typedef enum {
    KYE_RIGHT,
    KYE_UP,
    KYE_LEFT,
    KYE_DOWN,
    KYE_HEADINGS,
} KyeHeading;

/* A thing with several forms is a run of values: KYE_SLIDER + KYE_UP is a slider heading up. */
typedef enum {
    KYE_EMPTY,
    KYE_PLAYER,
    KYE_SOFT_BLOCK,
    KYE_DIAMOND,
    KYE_DOOR,                           /* + the heading that it lets Kye take */
    KYE_WALL = KYE_DOOR + KYE_HEADINGS, /* + its keypad digit - 1 */

    /* The rest are pieces: they can be pushed, and take their turns in the list. */
    KYE_BLOCK = KYE_WALL + 9,
    KYE_ROUND_BLOCK,
    KYE_CLOCKER,                                   /* turns a slider to the slider's own left */
    KYE_ANTI_CLOCKER,                              /* turns a slider to the slider's own right */
    KYE_TIMER,                                     /* + the digit that it shows, 0 to 9 */
    KYE_AUTOSLIDER = KYE_TIMER + 10,               /* + heading */
    KYE_AUTOROCKY = KYE_AUTOSLIDER + KYE_HEADINGS, /* + heading */
    KYE_SLIDER = KYE_AUTOROCKY + KYE_HEADINGS,     /* + heading */
    KYE_ROCKY = KYE_SLIDER + KYE_HEADINGS,         /* + heading */
    KYE_BOUNCER = KYE_ROCKY + KYE_HEADINGS,        /* + heading */
    KYE_STICKER_VERTICAL = KYE_BOUNCER + KYE_HEADINGS, /* sticky at the top and bottom */
    KYE_STICKER_HORIZONTAL,                            /* sticky at the left and right */
    KYE_HUNGRY_BLACKY,
    KYE_FULL_BLACKY,
    KYE_TWISTER,
    KYE_GNASHER,
    KYE_BLOB,
    KYE_VIRUS,
    KYE_SPIKE,
    KYE_THINGS,
} KyeThing;

typedef enum {
    KYE_TOP_LEFT = 1,
    KYE_TOP_RIGHT = 2,
    KYE_BOTTOM_LEFT = 4,
    KYE_BOTTOM_RIGHT = 8,
} KyeCorners;

#define KYE_PLAIN_WALL (KYE_WALL + 4)

/* Whether a thing is one of the four forms that start at `first`. */
static inline gboolean kye_is_headed(KyeThing thing, KyeThing first)
{
    return thing >= first && thing < first + KYE_HEADINGS;
}

static inline gboolean kye_is_wall(KyeThing thing)
{
    return thing >= KYE_WALL && thing < KYE_BLOCK;
}

static inline gboolean kye_is_piece(KyeThing thing)
{
    return thing >= KYE_BLOCK;
}

static inline gboolean kye_is_timer(KyeThing thing)
{
    return thing >= KYE_TIMER && thing < KYE_AUTOSLIDER;
}

static inline gboolean kye_is_shooter(KyeThing thing)
{
    return thing >= KYE_AUTOSLIDER && thing < KYE_SLIDER;
}

static inline gboolean kye_is_sticker(KyeThing thing)
{
    return thing == KYE_STICKER_VERTICAL || thing == KYE_STICKER_HORIZONTAL;
}

static inline gboolean kye_is_blacky(KyeThing thing)
{
    return thing == KYE_HUNGRY_BLACKY || thing == KYE_FULL_BLACKY;
}

static inline gboolean kye_is_beast(KyeThing thing)
{
    return thing >= KYE_TWISTER;
}

static inline gboolean kye_is_on_border(int x, int y)
{
    return x == 0 || y == 0 || x == KYE_WIDTH - 1 || y == KYE_HEIGHT - 1;
}

/* Which corners of a wall are round. */
static inline KyeCorners kye_round_corners(KyeThing wall)
{
    static const guint8 by_digit[9] = {
        KYE_BOTTOM_LEFT,
        KYE_BOTTOM_LEFT | KYE_BOTTOM_RIGHT,
        KYE_BOTTOM_RIGHT,
        KYE_TOP_LEFT | KYE_BOTTOM_LEFT,
        0,
        KYE_TOP_RIGHT | KYE_BOTTOM_RIGHT,
        KYE_TOP_LEFT,
        KYE_TOP_LEFT | KYE_TOP_RIGHT,
        KYE_TOP_RIGHT,
    };
    return by_digit[wall - KYE_WALL];
}

gboolean kye_is_known_character(gunichar character);

/* What a file's character starts as in column x. An unknown one is an empty square. */
KyeThing kye_thing_from_character(gunichar character, int x);

char kye_thing_to_character(KyeThing thing);
