#include "pieces.h"

#include "list.h"
#include "player.h"
#include "rules.h"

enum {
    RIGHT = 1,
    DOWN = KYE_WIDTH,
};

/* Whether a piece has anything more to do, as long as nothing near it changes. */
typedef enum {
    SETTLED,
    RESTLESS,
} Mood;

static inline gboolean move_toward(KyeState *state, KyeSquare at, int step, KyeThing attraction)
{
    if (!kye_is_empty(state, at + step) || state->board[at + 2 * step] != attraction)
        return FALSE;
    kye_move_piece(state, at, at + step);
    return TRUE;
}

/* The order is the original's: down before up, and right before left. */
static inline gboolean move_along(KyeState *state, KyeSquare at, int axis, KyeThing attraction)
{
    return move_toward(state, at, axis, attraction) || move_toward(state, at, -axis, attraction);
}

/* Oddity, "a pull beats a hold": the original pulls first, so one sticker can rob another. */
static inline gboolean pull(KyeState *state, KyeSquare at)
{
    return move_along(state, at, DOWN, KYE_STICKER_VERTICAL) ||
           move_along(state, at, RIGHT, KYE_STICKER_HORIZONTAL);
}

static inline gboolean is_held(const KyeState *state, KyeSquare at)
{
    return state->board[at + DOWN] == KYE_STICKER_VERTICAL ||
           state->board[at - DOWN] == KYE_STICKER_VERTICAL ||
           state->board[at + RIGHT] == KYE_STICKER_HORIZONTAL ||
           state->board[at - RIGHT] == KYE_STICKER_HORIZONTAL;
}

static gboolean act_as_sticker(KyeState *state, KyeSquare at)
{
    if (state->board[at] == KYE_STICKER_VERTICAL)
        return move_along(state, at, DOWN, KYE_PLAYER) ||
               move_along(state, at, RIGHT, KYE_STICKER_HORIZONTAL);
    return move_along(state, at, RIGHT, KYE_PLAYER) ||
           move_along(state, at, DOWN, KYE_STICKER_VERTICAL);
}

/* `side` is 0 for the screen's right or bottom, and 1 for its left or top. */
static gboolean is_round_toward(KyeThing obstacle, KyeHeading heading, int side)
{
    static const guint8 near_corners[KYE_HEADINGS][2] = {
        [KYE_RIGHT] = {KYE_BOTTOM_LEFT, KYE_TOP_LEFT},
        [KYE_UP] = {KYE_BOTTOM_RIGHT, KYE_BOTTOM_LEFT},
        [KYE_LEFT] = {KYE_BOTTOM_RIGHT, KYE_TOP_RIGHT},
        [KYE_DOWN] = {KYE_TOP_RIGHT, KYE_TOP_LEFT},
    };

    if (kye_is_wall(obstacle))
        return (kye_round_corners(obstacle) & near_corners[heading][side]) != 0;
    return obstacle == KYE_ROUND_BLOCK || kye_is_headed(obstacle, KYE_ROCKY);
}

static gboolean roll_aside(KyeState *state, KyeSquare at, KyeHeading heading)
{
    KyeSquare ahead = at + kye_steps[heading];
    int across = heading == KYE_UP || heading == KYE_DOWN ? RIGHT : DOWN;
    int sides[2] = {across, -across};
    gboolean open[2];

    for (int side = 0; side < 2; side++)
        open[side] = kye_is_empty(state, at + sides[side]) &&
                     kye_is_empty(state, ahead + sides[side]) &&
                     is_round_toward(state->board[ahead], heading, side);
    if (!open[0] && !open[1])
        return FALSE;
    kye_move_piece(state, at, ahead + sides[open[0] && open[1] ? kye_roll(state, 2) : open[1]]);
    return TRUE;
}

static Mood act_as_slider(KyeState *state, KyeSquare at, KyeThing family)
{
    KyeHeading heading = state->board[at] - family;

    if (pull(state, at))
        return RESTLESS;
    if (is_held(state, at))
        return SETTLED;
    if (kye_advance(state, at, kye_steps[heading]) ||
        (family == KYE_ROCKY && roll_aside(state, at, heading)))
        return RESTLESS;

    switch (state->board[at + kye_steps[heading]]) {
    case KYE_CLOCKER:
        state->board[at] = family + (heading + 1) % KYE_HEADINGS;
        return RESTLESS;
    case KYE_ANTI_CLOCKER:
        state->board[at] = family + (heading + KYE_HEADINGS - 1) % KYE_HEADINGS;
        return RESTLESS;
    case KYE_FULL_BLACKY: /* it will be hungry again */
        return RESTLESS;
    default:
        return SETTLED;
    }
}

/* Oddity, "bouncers shift anything": even a held piece or a full blacky, which Kye cannot push. */
static void act_as_bouncer(KyeState *state, KyeSquare at)
{
    KyeHeading heading = state->board[at] - KYE_BOUNCER;
    int step = kye_steps[heading];

    if (pull(state, at) || is_held(state, at) || kye_advance(state, at, step))
        return;
    state->board[at] = KYE_BOUNCER + (heading + 2) % KYE_HEADINGS;
    if (kye_is_piece(state->board[at + step]))
        kye_advance(state, at + step, step);
}

/* A chasing beast takes only empty squares, so it is wandering that feeds one to a blacky. */
static void chase(KyeState *state, KyeSquare at)
{
    int vertical = DOWN * sign(kye_y(state->kye) - kye_y(at));
    int horizontal = RIGHT * sign(kye_x(state->kye) - kye_x(at));

    if (vertical && kye_is_empty(state, at + vertical))
        kye_move_piece(state, at, at + vertical);
    else if (horizontal && kye_is_empty(state, at + horizontal))
        kye_move_piece(state, at, at + horizontal);
}

static void wander(KyeState *state, KyeSquare at)
{
    int axis = kye_roll(state, 2) ? RIGHT : DOWN;
    int distance = kye_roll(state, 3) - 1;

    if (distance)
        kye_advance(state, at, axis * distance);
}

/* Oddity, "a pinned beast still bites": the original looks for Kye before it looks for stickers. */
static void act_as_beast(KyeState *state, KyeSquare at)
{
    int distance = ABS(state->kye - at);

    if (distance == RIGHT || distance == DOWN) {
        kye_hurt_player(state);
    } else if (state->tick % KYE_BEAST_PERIOD == 0 && !pull(state, at) && !is_held(state, at)) {
        if (kye_roll(state, 2))
            chase(state, at);
        else
            wander(state, at);
    }
}

static Mood act(KyeState *state, KyeSquare at)
{
    KyeThing thing = state->board[at];

    if (kye_is_beast(thing)) {
        act_as_beast(state, at);
        return RESTLESS;
    }
    if (kye_is_headed(thing, KYE_SLIDER))
        return act_as_slider(state, at, KYE_SLIDER);
    if (kye_is_headed(thing, KYE_ROCKY))
        return act_as_slider(state, at, KYE_ROCKY);
    if (kye_is_headed(thing, KYE_BOUNCER)) {
        if (state->tick % KYE_BOUNCER_PERIOD == 0)
            act_as_bouncer(state, at);
        return SETTLED; /* until its next turn, when all bouncers are woken */
    }
    if (kye_is_sticker(thing))
        return act_as_sticker(state, at) ? RESTLESS : SETTLED;

    /* Oddity, "autorockies are not pulled": the original leaves them out, but not autosliders. */
    if (kye_is_blacky(thing) || kye_is_headed(thing, KYE_AUTOROCKY))
        return SETTLED;
    return pull(state, at) ? RESTLESS : SETTLED;
}

static void wake_bouncers(KyeState *state)
{
    KYE_FOR_EACH (position, state, &state->bouncers)
        kye_positions_add(&state->awake, position);
}

void kye_let_pieces_act(KyeState *state)
{
    if (state->tick % KYE_BOUNCER_PERIOD == 0)
        wake_bouncers(state);
    KYE_FOR_EACH (position, state, &state->awake) {
        if (act(state, state->pieces[position].square) == SETTLED)
            kye_positions_remove(&state->awake, position);
    }
}
