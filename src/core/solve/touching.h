/*
 * What a game tells the solver about the player's touching things: for a search that must leave
 * some alone, and for a review. Any thread may call. docs/solver.md says what counts as a touch.
 */
#pragma once

#include "solving.h"

typedef enum {
    TOUCHABLE_NOTHING, /* an empty square, a wall, or the player */
    TOUCHABLE_GROUND,  /* it is eaten, dug or walked through */
    TOUCHABLE_PIECE,
    TOUCHABLE_TARGET, /* every win deals with it, though perhaps from afar */
    TOUCHABLE_GOAL,   /* every win touches it */
} Touchable;

struct GameTouching {
    /* The square is on the board. */
    Touchable (*classify)(const State *state, Point square);

    /* A guarded state is the game's own state and then more, which starts as zeros. */
    gsize guarded_size;

    /* It may put in the thing's place one that acts alike, but that the player can't move. */
    void (*guard)(State *guarded, Point square);

    /*
     * Plays a tick, which is lost if it touches what is guarded. Inputs that win here must win by
     * the real rules. An input that does no more than another may be lost too; no others may.
     */
    Events (*step)(State *guarded, Input input);

    Events push_events;
    guint (*count_lives)(const State *state); /* optional */
};

/* The game's rules, but for guarded states. */
static inline GameRules guarded_rules(const Game *game)
{
    GameRules rules = *game->rules;

    rules.state_size = game->solving->touching->guarded_size;
    rules.step = game->solving->touching->step;
    return rules;
}

/* A new guarded copy of a state. No square may be TOUCHABLE_NOTHING. */
static inline State *guarded_state_new(const Game *game, const State *state, const Point *squares,
                                       guint count)
{
    const GameTouching *touching = game->solving->touching;
    State *guarded = memcpy(g_malloc0(touching->guarded_size), state, game->rules->state_size);

    for (guint i = 0; i < count; i++)
        touching->guard(guarded, squares[i]);
    return guarded;
}
