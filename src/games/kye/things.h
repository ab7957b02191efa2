/*
 * What can stand on a square of Kye's board. Each thing is one row of kye_things, and the rules ask
 * that row about it: nothing depends on the order of KyeThing.
 */
#pragma once

#include <glib.h>

enum {
    KYE_WIDTH = 30,
    KYE_HEIGHT = 20,
    KYE_SQUARES = KYE_WIDTH * KYE_HEIGHT,
};

/* An angle, in quarter turns anticlockwise on the screen. */
typedef enum {
    KYE_RIGHT = 0,
    KYE_UP = 1,
    KYE_LEFT = 2,
    KYE_DOWN = 3,
    KYE_HEADINGS,
} KyeHeading;

typedef enum {
    KYE_TOP_LEFT = 1,
    KYE_TOP_RIGHT = 2,
    KYE_BOTTOM_LEFT = 4,
    KYE_BOTTOM_RIGHT = 8,
} KyeCorners;

/*
 * Things of one kind follow the same rule. Each kind is a bit, so several can be asked for at once.
 */
typedef enum {
    KYE_KIND_EMPTY = 1 << 0,
    KYE_KIND_PLAYER = 1 << 1,
    KYE_KIND_FOOD = 1 << 2, /* what Kye eats */
    KYE_KIND_DOOR = 1 << 3,
    KYE_KIND_WALL = 1 << 4,
    KYE_KIND_BLOCK = 1 << 5,
    KYE_KIND_ROUND_BLOCK = 1 << 6,
    KYE_KIND_TURNER = 1 << 7, /* clockers and anti-clockers */
    KYE_KIND_TIMER = 1 << 8,
    KYE_KIND_SHOOTER = 1 << 9, /* autosliders and autorockies */
    KYE_KIND_SLIDER = 1 << 10,
    KYE_KIND_ROCKY = 1 << 11,
    KYE_KIND_BOUNCER = 1 << 12,
    KYE_KIND_STICKER = 1 << 13,
    KYE_KIND_BLACKY = 1 << 14,
    KYE_KIND_BEAST = 1 << 15,

    /* Squares that are empty, or will be when Kye leaves. */
    KYE_KINDS_OPEN = KYE_KIND_EMPTY | KYE_KIND_PLAYER,

    /* What Kye can walk on to from any side. */
    KYE_KINDS_FLOOR = KYE_KINDS_OPEN | KYE_KIND_FOOD,

    /* Pieces are the things that can be pushed, and that take their turns in the list. */
    KYE_KINDS_HARMLESS_PIECE = KYE_KIND_BLOCK | KYE_KIND_ROUND_BLOCK | KYE_KIND_TURNER |
                               KYE_KIND_TIMER | KYE_KIND_SHOOTER | KYE_KIND_SLIDER |
                               KYE_KIND_ROCKY | KYE_KIND_BOUNCER | KYE_KIND_STICKER,
    KYE_KINDS_DEADLY_PIECE = KYE_KIND_BLACKY | KYE_KIND_BEAST,
    KYE_KINDS_PIECE = KYE_KINDS_HARMLESS_PIECE | KYE_KINDS_DEADLY_PIECE,
} KyeKinds;

// clang-format off
typedef enum {
    KYE_EMPTY = 0, /* so that a board of zeros is empty */
    KYE_PLAYER, KYE_SOFT_BLOCK, KYE_DIAMOND,
    KYE_DOOR_RIGHT, KYE_DOOR_UP, KYE_DOOR_LEFT, KYE_DOOR_DOWN,
    KYE_WALL_BOTTOM_LEFT, KYE_WALL_BOTTOM, KYE_WALL_BOTTOM_RIGHT, KYE_WALL_LEFT, KYE_PLAIN_WALL,
    KYE_WALL_RIGHT, KYE_WALL_TOP_LEFT, KYE_WALL_TOP, KYE_WALL_TOP_RIGHT,
    KYE_BLOCK, KYE_ROUND_BLOCK, KYE_CLOCKER, KYE_ANTI_CLOCKER,
    KYE_TIMER_0, KYE_TIMER_1, KYE_TIMER_2, KYE_TIMER_3, KYE_TIMER_4, KYE_TIMER_5, KYE_TIMER_6,
    KYE_TIMER_7, KYE_TIMER_8, KYE_TIMER_9,
    KYE_AUTOSLIDER_RIGHT, KYE_AUTOSLIDER_UP, KYE_AUTOSLIDER_LEFT, KYE_AUTOSLIDER_DOWN,
    KYE_AUTOROCKY_RIGHT, KYE_AUTOROCKY_UP, KYE_AUTOROCKY_LEFT, KYE_AUTOROCKY_DOWN,
    KYE_SLIDER_RIGHT, KYE_SLIDER_UP, KYE_SLIDER_LEFT, KYE_SLIDER_DOWN,
    KYE_ROCKY_RIGHT, KYE_ROCKY_UP, KYE_ROCKY_LEFT, KYE_ROCKY_DOWN,
    KYE_BOUNCER_RIGHT, KYE_BOUNCER_UP, KYE_BOUNCER_LEFT, KYE_BOUNCER_DOWN,
    KYE_STICKER_VERTICAL, KYE_STICKER_HORIZONTAL,
    KYE_HUNGRY_BLACKY, KYE_FULL_BLACKY,
    KYE_TWISTER, KYE_GNASHER, KYE_BLOB, KYE_VIRUS, KYE_SPIKE,
    KYE_THINGS,
} KyeThing;
// clang-format on

/* It is eight bytes, which makes a row cheap to index. */
typedef struct {
    guint16 kind;
    char character; /* in a file, and in a printed board */
    guint8 heading; /* where it points, or lets Kye go; for a sticker, one of its sticky sides */
    guint8
        next; /* what it becomes by a quarter turn anticlockwise; for a timer, by counting down */
    guint8 missile;           /* what a shooter fires */
    guint8 digit;             /* that a timer shows */
    guint8 round_corners : 4; /* of a wall */
    guint8 is_play_only : 1;  /* in a file, its character stands for another row */
} KyeThingInfo;

/* It is in the header so that the compiler can fold the solver's loops over it. */
// clang-format off
static const KyeThingInfo kye_things[KYE_THINGS] = {
    [KYE_EMPTY] = {KYE_KIND_EMPTY, ' '},
    [KYE_PLAYER] = {KYE_KIND_PLAYER, 'K'},
    [KYE_SOFT_BLOCK] = {KYE_KIND_FOOD, 'e'},
    [KYE_DIAMOND] = {KYE_KIND_FOOD, '*'},

    [KYE_DOOR_RIGHT] = {KYE_KIND_DOOR, 'f', KYE_RIGHT},
    [KYE_DOOR_UP] = {KYE_KIND_DOOR, 'i', KYE_UP},
    [KYE_DOOR_LEFT] = {KYE_KIND_DOOR, 'g', KYE_LEFT},
    [KYE_DOOR_DOWN] = {KYE_KIND_DOOR, 'h', KYE_DOWN},

    /* A wall is named after where it is round, and its character is that way on a keypad. */
    [KYE_WALL_BOTTOM_LEFT] = {KYE_KIND_WALL, '1', .round_corners = KYE_BOTTOM_LEFT},
    [KYE_WALL_BOTTOM] = {KYE_KIND_WALL, '2', .round_corners = KYE_BOTTOM_LEFT | KYE_BOTTOM_RIGHT},
    [KYE_WALL_BOTTOM_RIGHT] = {KYE_KIND_WALL, '3', .round_corners = KYE_BOTTOM_RIGHT},
    [KYE_WALL_LEFT] = {KYE_KIND_WALL, '4', .round_corners = KYE_TOP_LEFT | KYE_BOTTOM_LEFT},
    [KYE_PLAIN_WALL] = {KYE_KIND_WALL, '5'},
    [KYE_WALL_RIGHT] = {KYE_KIND_WALL, '6', .round_corners = KYE_TOP_RIGHT | KYE_BOTTOM_RIGHT},
    [KYE_WALL_TOP_LEFT] = {KYE_KIND_WALL, '7', .round_corners = KYE_TOP_LEFT},
    [KYE_WALL_TOP] = {KYE_KIND_WALL, '8', .round_corners = KYE_TOP_LEFT | KYE_TOP_RIGHT},
    [KYE_WALL_TOP_RIGHT] = {KYE_KIND_WALL, '9', .round_corners = KYE_TOP_RIGHT},

    [KYE_BLOCK] = {KYE_KIND_BLOCK, 'b'},
    [KYE_ROUND_BLOCK] = {KYE_KIND_ROUND_BLOCK, 'B'},

    /* A clocker turns a slider to the slider's own left, and an anti-clocker to its right. */
    [KYE_CLOCKER] = {KYE_KIND_TURNER, 'c'},
    [KYE_ANTI_CLOCKER] = {KYE_KIND_TURNER, 'a'},

    [KYE_TIMER_0] = {KYE_KIND_TIMER, '}', .digit = 0, .next = KYE_EMPTY, .is_play_only = TRUE},
    [KYE_TIMER_1] = {KYE_KIND_TIMER, '}', .digit = 1, .next = KYE_TIMER_0, .is_play_only = TRUE},
    [KYE_TIMER_2] = {KYE_KIND_TIMER, '}', .digit = 2, .next = KYE_TIMER_1, .is_play_only = TRUE},
    [KYE_TIMER_3] = {KYE_KIND_TIMER, '}', .digit = 3, .next = KYE_TIMER_2},
    [KYE_TIMER_4] = {KYE_KIND_TIMER, '|', .digit = 4, .next = KYE_TIMER_3},
    [KYE_TIMER_5] = {KYE_KIND_TIMER, '{', .digit = 5, .next = KYE_TIMER_4},
    [KYE_TIMER_6] = {KYE_KIND_TIMER, 'z', .digit = 6, .next = KYE_TIMER_5},
    [KYE_TIMER_7] = {KYE_KIND_TIMER, 'y', .digit = 7, .next = KYE_TIMER_6},
    [KYE_TIMER_8] = {KYE_KIND_TIMER, 'x', .digit = 8, .next = KYE_TIMER_7},
    [KYE_TIMER_9] = {KYE_KIND_TIMER, 'w', .digit = 9, .next = KYE_TIMER_8},

    [KYE_AUTOSLIDER_RIGHT] = {KYE_KIND_SHOOTER, 'A', KYE_RIGHT, .next = KYE_AUTOSLIDER_UP,
        .missile = KYE_SLIDER_RIGHT},
    [KYE_AUTOSLIDER_UP] = {KYE_KIND_SHOOTER, 'A', KYE_UP, .next = KYE_AUTOSLIDER_LEFT,
        .missile = KYE_SLIDER_UP, .is_play_only = TRUE},
    [KYE_AUTOSLIDER_LEFT] = {KYE_KIND_SHOOTER, 'A', KYE_LEFT, .next = KYE_AUTOSLIDER_DOWN,
        .missile = KYE_SLIDER_LEFT, .is_play_only = TRUE},
    [KYE_AUTOSLIDER_DOWN] = {KYE_KIND_SHOOTER, 'A', KYE_DOWN, .next = KYE_AUTOSLIDER_RIGHT,
        .missile = KYE_SLIDER_DOWN, .is_play_only = TRUE},

    [KYE_AUTOROCKY_RIGHT] = {KYE_KIND_SHOOTER, 'F', KYE_RIGHT, .next = KYE_AUTOROCKY_UP,
        .missile = KYE_ROCKY_RIGHT},
    [KYE_AUTOROCKY_UP] = {KYE_KIND_SHOOTER, 'F', KYE_UP, .next = KYE_AUTOROCKY_LEFT,
        .missile = KYE_ROCKY_UP, .is_play_only = TRUE},
    [KYE_AUTOROCKY_LEFT] = {KYE_KIND_SHOOTER, 'F', KYE_LEFT, .next = KYE_AUTOROCKY_DOWN,
        .missile = KYE_ROCKY_LEFT, .is_play_only = TRUE},
    [KYE_AUTOROCKY_DOWN] = {KYE_KIND_SHOOTER, 'F', KYE_DOWN, .next = KYE_AUTOROCKY_RIGHT,
        .missile = KYE_ROCKY_DOWN, .is_play_only = TRUE},

    [KYE_SLIDER_RIGHT] = {KYE_KIND_SLIDER, 'r', KYE_RIGHT, .next = KYE_SLIDER_UP},
    [KYE_SLIDER_UP] = {KYE_KIND_SLIDER, 'u', KYE_UP, .next = KYE_SLIDER_LEFT},
    [KYE_SLIDER_LEFT] = {KYE_KIND_SLIDER, 'l', KYE_LEFT, .next = KYE_SLIDER_DOWN},
    [KYE_SLIDER_DOWN] = {KYE_KIND_SLIDER, 'd', KYE_DOWN, .next = KYE_SLIDER_RIGHT},

    [KYE_ROCKY_RIGHT] = {KYE_KIND_ROCKY, '>', KYE_RIGHT, .next = KYE_ROCKY_UP},
    [KYE_ROCKY_UP] = {KYE_KIND_ROCKY, '^', KYE_UP, .next = KYE_ROCKY_LEFT},
    [KYE_ROCKY_LEFT] = {KYE_KIND_ROCKY, '<', KYE_LEFT, .next = KYE_ROCKY_DOWN},
    [KYE_ROCKY_DOWN] = {KYE_KIND_ROCKY, 'v', KYE_DOWN, .next = KYE_ROCKY_RIGHT},

    [KYE_BOUNCER_RIGHT] = {KYE_KIND_BOUNCER, 'R', KYE_RIGHT, .next = KYE_BOUNCER_UP},
    [KYE_BOUNCER_UP] = {KYE_KIND_BOUNCER, 'U', KYE_UP, .next = KYE_BOUNCER_LEFT},
    [KYE_BOUNCER_LEFT] = {KYE_KIND_BOUNCER, 'L', KYE_LEFT, .next = KYE_BOUNCER_DOWN},
    [KYE_BOUNCER_DOWN] = {KYE_KIND_BOUNCER, 'D', KYE_DOWN, .next = KYE_BOUNCER_RIGHT},

    [KYE_STICKER_VERTICAL] = {KYE_KIND_STICKER, 's', KYE_UP},
    [KYE_STICKER_HORIZONTAL] = {KYE_KIND_STICKER, 'S', KYE_RIGHT},

    [KYE_HUNGRY_BLACKY] = {KYE_KIND_BLACKY, 'H'},
    [KYE_FULL_BLACKY] = {KYE_KIND_BLACKY, 'H', .is_play_only = TRUE},

    [KYE_TWISTER] = {KYE_KIND_BEAST, 'T'},
    [KYE_GNASHER] = {KYE_KIND_BEAST, 'E'},
    [KYE_BLOB] = {KYE_KIND_BEAST, 'C'},
    [KYE_VIRUS] = {KYE_KIND_BEAST, '~'},
    [KYE_SPIKE] = {KYE_KIND_BEAST, '['},
};
// clang-format on

static inline gboolean kye_is(KyeThing thing, KyeKinds kinds)
{
    return (kye_things[thing].kind & kinds) != 0;
}

static inline KyeHeading kye_heading_of(KyeThing thing)
{
    return kye_things[thing].heading;
}

/* For a shooter, a slider, a rocky or a bouncer. The quarter turns are anticlockwise. */
static inline KyeThing kye_turn_thing(KyeThing thing, int quarters)
{
    for (int i = 0; i < quarters; i++)
        thing = kye_things[thing].next;
    return thing;
}

static inline KyeHeading kye_left_of(KyeHeading heading)
{
    return (heading + 1) % KYE_HEADINGS;
}

static inline KyeHeading kye_opposite(KyeHeading heading)
{
    return (heading + 2) % KYE_HEADINGS;
}

static inline gboolean kye_is_vertical(KyeHeading heading)
{
    return heading == KYE_UP || heading == KYE_DOWN;
}

static inline gboolean kye_is_on_border(int x, int y)
{
    return x == 0 || y == 0 || x == KYE_WIDTH - 1 || y == KYE_HEIGHT - 1;
}

gboolean kye_is_known_character(gunichar character);

/* What a file's character starts as in column x. An unknown one is an empty square. */
KyeThing kye_thing_from_character(gunichar character, int x);
