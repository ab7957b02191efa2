#include "player.h"

#include "piece-list.h"

gboolean kye_is_squeezed(const KyeState *state, KyeSquare from, Point direction)
{
    return direction.x && direction.y &&
           !(kye_is_empty(state, from + direction.x) &&
             kye_is_empty(state, from + direction.y * KYE_WIDTH));
}

KyeMove kye_judge_move(const KyeState *state, Point direction)
{
    int step = kye_square(direction.x, direction.y);
    KyeSquare to = state->kye + step;
    KyeThing thing = state->board[to];

    if (step == 0 || kye_is_squeezed(state, state->kye, direction))
        return KYE_MOVE_NOTHING;
    if (kye_is(thing, KYE_KIND_EMPTY | KYE_KIND_FOOD))
        return KYE_MOVE_WALK;
    if (kye_is(thing, KYE_KIND_DOOR))
        return kye_steps[kye_heading_of(thing)] == step ? KYE_MOVE_WALK : KYE_MOVE_NOTHING;
    if (thing == KYE_HUNGRY_BLACKY)
        return KYE_MOVE_INTO_BLACKY;
    if (!kye_is(thing, KYE_KINDS_PIECE) || thing == KYE_FULL_BLACKY ||
        kye_is_squeezed(state, to, direction))
        return KYE_MOVE_NOTHING;

    KyeThing beyond = state->board[to + step];

    return beyond == KYE_EMPTY || beyond == KYE_HUNGRY_BLACKY ? KYE_MOVE_PUSH : KYE_MOVE_NOTHING;
}

static void stand_on(KyeState *state, KyeSquare square)
{
    state->kye = square;
    state->board[square] = KYE_PLAYER;
    kye_wake_attracted(state, square);
}

static void walk(KyeState *state, KyeSquare to)
{
    KyeThing thing = state->board[to];

    if (state->underfoot)
        state->board[state->kye] = state->underfoot;
    else
        kye_vacate(state, state->kye);
    state->underfoot = kye_is(thing, KYE_KIND_DOOR) ? thing : KYE_EMPTY;
    stand_on(state, to);

    if (thing == KYE_SOFT_BLOCK)
        state->events |= KYE_EVENT_SOFT_BLOCK;
    if (thing == KYE_DIAMOND) {
        state->events |= KYE_EVENT_DIAMOND;
        state->diamonds--;
    }
}

static guint8 gaze_toward(Point direction)
{
    if (direction.x)
        return 1 + (direction.x > 0 ? KYE_RIGHT : KYE_LEFT);
    return 1 + (direction.y > 0 ? KYE_DOWN : KYE_UP);
}

void kye_move_player(KyeState *state, Input input)
{
    if (input == INPUT_STAY)
        return;

    Point direction = input_direction(input);
    int step = kye_square(direction.x, direction.y);
    KyeSquare to = state->kye + step;

    state->gaze = gaze_toward(direction);
    switch (kye_judge_move(state, direction)) {
    case KYE_MOVE_PUSH:
        kye_advance(state, to, step);
        state->events |= KYE_EVENT_PUSH;
        walk(state, to);
        break;
    case KYE_MOVE_WALK:
        walk(state, to);
        break;
    case KYE_MOVE_INTO_BLACKY:
        kye_hurt_player(state);
        break;
    case KYE_MOVE_NOTHING:
        break;
    }
}

static KyeSquare find_rebirth_square(const KyeState *state)
{
    static const Point ring_sides[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    static const Area board = {0, 0, KYE_WIDTH, KYE_HEIGHT};

    if (kye_is_empty(state, state->start))
        return state->start;
    for (int ring = 1; ring <= KYE_REBIRTH_RINGS; ring++) {
        Point at = {kye_x(state->start) - ring, kye_y(state->start) + ring};

        for (int i = 0; i < 8 * ring; i++) {
            if (area_contains(board, at) && kye_is_empty(state, kye_square(at.x, at.y)))
                return kye_square(at.x, at.y);
            at.x += ring_sides[i / (2 * ring)].x;
            at.y += ring_sides[i / (2 * ring)].y;
        }
    }
    return state->kye;
}

/*
 * Oddity, "every bite counts": Kye stays put until the tick ends, so two beasts cost two lives.
 * Oddity, "rebirth through walls": the search goes by distance alone, not by any way there.
 * Old levels use both, the one as a trap and the other as a door.
 */
void kye_hurt_player(KyeState *state)
{
    if (state->lives > 0)
        state->lives--;
    state->rebirth = find_rebirth_square(state);
    state->hurt = (KyeMoment){state->tick, state->kye};
    state->events |= KYE_EVENT_HURT;
}

/* Oddity, "the door travels": the original forgets what is underfoot, so it goes with Kye. */
void kye_revive_player(KyeState *state)
{
    if (state->rebirth != state->kye && !kye_is_empty(state, state->rebirth))
        state->rebirth = find_rebirth_square(state);
    kye_vacate(state, state->kye);
    stand_on(state, state->rebirth);
    state->gaze = 0;
    state->hurt.tick = state->tick;
}
