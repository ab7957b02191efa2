#include "touching.h"

#include "player.h"
#include "rules.h"

typedef struct {
    KyeState game;
    guint8 is_walled[KYE_SQUARES]; /* a guarded thing is here, which plays as a wall */
} GuardedState;

static KyePiece *piece_on(KyeState *state, KyeSquare square)
{
    return &state->pieces[state->position_at[square]];
}

static Touchable classify(const State *state, Point square)
{
    KyeThing thing = ((const KyeState *)state)->board[kye_square(square.x, square.y)];

    if (thing == KYE_DIAMOND)
        return TOUCHABLE_GOAL;
    if (kye_is(thing, KYE_KIND_FOOD | KYE_KIND_DOOR))
        return TOUCHABLE_GROUND;
    return kye_is(thing, KYE_KINDS_PIECE) ? TOUCHABLE_PIECE : TOUCHABLE_NOTHING;
}

static gboolean has_piece(const KyeState *state, KyeKinds kinds)
{
    for (int position = 0; position < state->piece_count; position++) {
        if (kye_is(state->board[state->pieces[position].square], kinds))
            return TRUE;
    }
    return FALSE;
}

/* Whether nothing but the player could tell it from a plain wall. */
static gboolean acts_as_wall(const KyeState *state, KyeThing thing)
{
    KyeKinds movers = KYE_KIND_STICKER | KYE_KIND_BOUNCER;

    if (thing == KYE_BLOCK)
        return !has_piece(state, movers);
    if (thing == KYE_ROUND_BLOCK)
        return !has_piece(state, movers | KYE_KIND_ROCKY | KYE_KIND_SHOOTER);
    return thing == KYE_SOFT_BLOCK || kye_is(thing, KYE_KIND_DOOR);
}

/*
 * Paths, estimates and proofs all know what a wall means, so one is put in wherever it can be. A
 * block keeps its place in the list of pieces, on which the others' counters depend.
 */
static void guard(State *game_state, Point point)
{
    GuardedState *guarded = (GuardedState *)game_state;
    KyeState *state = &guarded->game;
    KyeSquare square = kye_square(point.x, point.y);
    KyeThing thing = state->board[square];

    for (int position = 0; !state->is_guarded && position < state->piece_count; position++)
        state->pieces[position].id = 0;
    state->is_guarded = TRUE;
    if (thing == KYE_DIAMOND) {
        state->outcome = OUTCOME_LOST;
    } else if (acts_as_wall(state, thing)) {
        state->board[square] = KYE_PLAIN_WALL;
        guarded->is_walled[square] = TRUE;
    } else if (kye_is(thing, KYE_KINDS_PIECE)) {
        piece_on(state, square)->id = KYE_GUARDED;
    }
}

static void touch(KyeState *state, KyeSquare square)
{
    KyePiece *piece = piece_on(state, square);

    if (piece->id & KYE_GUARDED)
        state->outcome = OUTCOME_LOST;
    if (kye_is(state->board[square], KYE_KIND_STICKER))
        piece->id |= KYE_HANDLED;
}

void kye_note_attraction(KyeState *state, KyeSquare piece, KyeSquare source)
{
    if (state->board[source] == KYE_PLAYER || piece_on(state, source)->id & KYE_HANDLED)
        touch(state, piece);
}

static Events step(State *game_state, Input input)
{
    GuardedState *guarded = (GuardedState *)game_state;
    KyeState *state = &guarded->game;
    Point direction = input_direction(input);
    KyeSquare to = state->kye + kye_square(direction.x, direction.y);
    KyeMove move = kye_judge_move(state, direction);

    if (move == KYE_MOVE_PUSH || move == KYE_MOVE_INTO_BLACKY)
        touch(state, to);
    if (guarded->is_walled[to])
        state->outcome = OUTCOME_LOST;
    state->last_id = 0; /* so that no shot's id grows into the marks */
    return state->outcome == OUTCOME_PLAYING ? kye_step(state, input) : KYE_EVENT_LOST;
}

static guint count_lives(const State *state)
{
    return ((const KyeState *)state)->lives;
}

const GameTouching kye_touching = {
    .classify = classify,
    .guarded_size = sizeof(GuardedState),
    .guard = guard,
    .step = step,
    .push_events = KYE_EVENT_PUSH,
    .count_lives = count_lives,
};
