#include "pieces.h"

#include "piece-list.h"
#include "player.h"
#include "rules.h"
#include "touching.h"

enum {
    RIGHT = 1,
    DOWN = KYE_WIDTH,
};

/* Whether a piece has anything more to do, as long as nothing near it changes. */
typedef enum {
    ASLEEP,
    AWAKE,
} Activity;

static inline gboolean move_toward(KyeState *state, KyeSquare at, int step, KyeThing attraction)
{
    if (!kye_is_empty(state, at + step) || state->board[at + 2 * step] != attraction)
        return FALSE;
    if (G_UNLIKELY(state->is_guarded))
        kye_note_attraction(state, at, at + 2 * step);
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

    if (kye_is(obstacle, KYE_KIND_WALL))
        return (kye_things[obstacle].round_corners & near_corners[heading][side]) != 0;
    return kye_is(obstacle, KYE_KIND_ROUND_BLOCK | KYE_KIND_ROCKY);
}

static gboolean roll_aside(KyeState *state, KyeSquare at, KyeHeading heading)
{
    KyeSquare ahead = at + kye_steps[heading];
    int across = kye_is_vertical(heading) ? RIGHT : DOWN;
    int sides[2] = {across, -across};
    gboolean open[2];

    for (int side = 0; side < 2; side++)
        open[side] = kye_is_empty(state, at + sides[side]) &&
                     kye_is_empty(state, ahead + sides[side]) &&
                     is_round_toward(state->board[ahead], heading, side);
    if (!open[0] && !open[1])
        return FALSE;
    kye_move_piece(state, at, ahead + sides[open[0] && open[1] ? kye_random(state, 2) : open[1]]);
    return TRUE;
}

static Activity act_as_slider(KyeState *state, KyeSquare at)
{
    KyeThing thing = state->board[at];
    KyeHeading heading = kye_heading_of(thing);

    if (pull(state, at))
        return AWAKE;
    if (kye_is_held(state, at))
        return ASLEEP;
    if (kye_advance(state, at, kye_steps[heading]) ||
        (kye_is(thing, KYE_KIND_ROCKY) && roll_aside(state, at, heading)))
        return AWAKE;

    switch (state->board[at + kye_steps[heading]]) {
    case KYE_CLOCKER:
        state->board[at] = kye_turn_thing(thing, 1);
        return AWAKE;
    case KYE_ANTI_CLOCKER:
        state->board[at] = kye_turn_thing(thing, 3);
        return AWAKE;
    case KYE_FULL_BLACKY: /* it will be hungry again */
        return AWAKE;
    default:
        return ASLEEP;
    }
}

/* Oddity, "bouncers shift anything": even a held piece or a full blacky, which Kye cannot push. */
static void act_as_bouncer(KyeState *state, KyeSquare at)
{
    KyeThing thing = state->board[at];
    int step = kye_steps[kye_heading_of(thing)];

    if (pull(state, at) || kye_is_held(state, at) || kye_advance(state, at, step))
        return;
    state->board[at] = kye_turn_thing(thing, 2);
    if (kye_is(state->board[at + step], KYE_KINDS_PIECE))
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
    int axis = kye_random(state, 2) ? RIGHT : DOWN;
    int distance = kye_random(state, 3) - 1;

    if (distance)
        kye_advance(state, at, axis * distance);
}

/* Oddity, "a pinned beast still bites": the original looks for Kye before it looks for stickers. */
static void act_as_beast(KyeState *state, KyeSquare at)
{
    int distance = ABS(state->kye - at);

    if (distance == RIGHT || distance == DOWN) {
        kye_hurt_player(state);
    } else if (state->tick % KYE_BEAST_PERIOD == 0 && !pull(state, at) && !kye_is_held(state, at)) {
        if (kye_random(state, 2))
            chase(state, at);
        else
            wander(state, at);
    }
}

static Activity act(KyeState *state, KyeSquare at)
{
    KyeThing thing = state->board[at];

    switch (kye_things[thing].kind) {
    case KYE_KIND_BEAST:
        act_as_beast(state, at);
        return AWAKE;
    case KYE_KIND_SLIDER:
    case KYE_KIND_ROCKY:
        return act_as_slider(state, at);
    case KYE_KIND_BOUNCER:
        if (state->tick % KYE_BOUNCER_PERIOD == 0)
            act_as_bouncer(state, at);
        return ASLEEP; /* until its next turn, when all bouncers are woken */
    case KYE_KIND_STICKER:
        return act_as_sticker(state, at) ? AWAKE : ASLEEP;
    case KYE_KIND_BLACKY:
        return ASLEEP;
    default:
        /*
         * Oddity, "autorockies are not pulled": the original leaves them out, but not autosliders.
         */
        if (kye_is(kye_things[thing].missile, KYE_KIND_ROCKY))
            return ASLEEP;
        return pull(state, at) ? AWAKE : ASLEEP;
    }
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
        if (act(state, state->pieces[position].square) == ASLEEP)
            kye_positions_remove(&state->awake, position);
    }
}
