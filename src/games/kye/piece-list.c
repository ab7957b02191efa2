/*
 * Most pieces are stuck most of the time, so a piece that finds nothing to do falls asleep and is
 * passed over. Only three things can give it something to do again: a square beside it empties,
 * a sticker or Kye arrives two squares away, or it is moved. Each of those wakes it here.
 */
#include "piece-list.h"

static inline void wake(KyeState *state, KyeSquare square)
{
    if (kye_is(state->board[square], KYE_KINDS_PIECE))
        kye_positions_add(&state->awake, state->position_at[square]);
}

void kye_vacate(KyeState *state, KyeSquare square)
{
    state->board[square] = KYE_EMPTY;
    wake(state, square - KYE_WIDTH - 1);
    wake(state, square - KYE_WIDTH);
    wake(state, square - KYE_WIDTH + 1);
    wake(state, square - 1);
    wake(state, square + 1);
    wake(state, square + KYE_WIDTH - 1);
    wake(state, square + KYE_WIDTH);
    wake(state, square + KYE_WIDTH + 1);
}

void kye_wake_attracted(KyeState *state, KyeSquare square)
{
    for (int heading = 0; heading < KYE_HEADINGS; heading++) {
        if (kye_is_empty(state, square + kye_steps[heading]))
            wake(state, square + 2 * kye_steps[heading]);
    }
}

static KyePositions *set_for_kind(KyeState *state, KyeThing thing)
{
    switch (kye_things[thing].kind) {
    case KYE_KIND_BEAST:
        return &state->beasts;
    case KYE_KIND_BOUNCER:
        return &state->bouncers;
    case KYE_KIND_SHOOTER:
        return &state->shooters;
    case KYE_KIND_BLACKY:
        return &state->blackies;
    case KYE_KIND_TIMER:
        return &state->timers;
    default:
        return NULL;
    }
}

static void append(KyeState *state, KyePiece piece)
{
    guint16 position = state->piece_count++;
    KyePositions *kind_set = set_for_kind(state, state->board[piece.square]);

    state->pieces[position] = piece;
    state->position_at[piece.square] = position;
    kye_positions_add(&state->awake, position);
    if (kind_set)
        kye_positions_add(kind_set, position);
}

void kye_add_piece(KyeState *state, KyeSquare square, KyeThing thing)
{
    state->board[square] = thing;
    state->counters[state->piece_count] = 0;
    append(state, (KyePiece){square, ++state->last_id});
}

void kye_move_piece(KyeState *state, KyeSquare from, KyeSquare to)
{
    guint16 position = state->position_at[from];
    KyeThing thing = state->board[from];

    state->board[to] = thing;
    state->position_at[to] = position;
    state->pieces[position].square = to;
    kye_vacate(state, from); /* which wakes the piece itself, now a neighbour */
    if (kye_is(thing, KYE_KIND_STICKER))
        kye_wake_attracted(state, to);
}

gboolean kye_advance(KyeState *state, KyeSquare from, int step)
{
    KyeSquare to = from + step;

    if (kye_is_empty(state, to)) {
        kye_move_piece(state, from, to);
        return TRUE;
    }
    if (state->board[to] != KYE_HUNGRY_BLACKY)
        return FALSE;
    kye_destroy_piece(state, from);
    state->board[to] = KYE_FULL_BLACKY;
    state->counters[state->position_at[to]] = 0;
    state->events |= KYE_EVENT_SWALLOWED;
    return TRUE;
}

void kye_destroy_piece(KyeState *state, KyeSquare square)
{
    guint16 position = state->position_at[square];

    state->pieces[position].square = KYE_NOWHERE;
    state->has_gaps = TRUE;
    kye_positions_remove(&state->awake, position);
    kye_vacate(state, square);
}

/*
 * Oddity, "counters stay behind": the later pieces move forward but the counters do not, so each
 * takes over another's. The original forgot to move them, and levels are timed to the result.
 */
void kye_compact_list(KyeState *state)
{
    if (!state->has_gaps)
        return;

    int old_count = state->piece_count;

    state->has_gaps = FALSE;
    state->piece_count = 0;
    state->awake = state->beasts = state->bouncers = (KyePositions){0};
    state->shooters = state->blackies = state->timers = (KyePositions){0};
    for (int position = 0; position < old_count; position++) {
        if (state->pieces[position].square != KYE_NOWHERE)
            append(state, state->pieces[position]);
    }
}
