#include "touching.h"

#include "rules.h"

/* Only the player moves anything, so a guarded thing stays on its square until it burns. */
typedef struct {
    BombzState game;
    guint8 is_guarded[BOMBZ_SQUARES];
} GuardedState;

static Touchable classify(const State *state, Point square)
{
    BombzThing thing = ((const BombzState *)state)->board[bombz_square(square.x, square.y)];

    if (thing == BOMBZ_EARTH)
        return TOUCHABLE_GROUND;
    if (bombz_is_bomb(thing))
        return TOUCHABLE_TARGET;
    return thing == BOMBZ_MATCH ? TOUCHABLE_PIECE : TOUCHABLE_NOTHING;
}

/* Earth or a match that can't be walked on acts as a fence, which paths and proofs know about. */
static void guard(State *state, Point point)
{
    GuardedState *guarded = (GuardedState *)state;
    BombzSquare square = bombz_square(point.x, point.y);

    guarded->is_guarded[square] = TRUE;
    if (!bombz_is_bomb(guarded->game.board[square]))
        guarded->game.board[square] = BOMBZ_FENCE;
}

static gboolean is_guarded(const GuardedState *guarded, int x, int y)
{
    BombzSquare square = bombz_square(x, y);

    return square != BOMBZ_NOWHERE && guarded->is_guarded[square];
}

/* A diagonal does what one of its halves does, so it is lost if either is toward a guard. */
static Events step(State *game_state, Input input)
{
    GuardedState *guarded = (GuardedState *)game_state;
    BombzState *state = &guarded->game;
    Point at = bombz_point(state->pusher);
    Point held = input_direction(state->stride == 0 ? input : INPUT_STAY);
    Events events = bombz_step(state, input);

    for (BombzSquare square = 0; state->hot_rows && square < BOMBZ_SQUARES; square++)
        guarded->is_guarded[square] &= !bombz_is_deadly(state->board[square]);
    if (is_guarded(guarded, at.x + held.x, at.y) || is_guarded(guarded, at.x, at.y + held.y))
        state->outcome = OUTCOME_LOST;
    return events;
}

const GameTouching bombz_touching = {
    .classify = classify,
    .guarded_size = sizeof(GuardedState),
    .guard = guard,
    .step = step,
    .push_events = BOMBZ_EVENT_PUSH,
};
