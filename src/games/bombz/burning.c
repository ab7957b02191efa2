#include "burning.h"

#include <string.h>

enum {
    USUAL_FUSE = 60,
    BURST_SPACING = 2, /* in squares; it spreads the few bursts along a long chain */
};

int bombz_fuse_length(const BombzState *state)
{
    return state->difficulty == BOMBZ_EASY ? BOMBZ_LONGEST_FUSE : USUAL_FUSE;
}

void bombz_light(BombzState *state, BombzSquare bomb)
{
    state->board[bomb] = BOMBZ_LIT_BOMB + bombz_fuse_length(state) - 1;
    state->hot_rows |= 1U << bombz_point(bomb).y;
}

static void note_burst(BombzState *state, BombzSquare square)
{
    Point at = bombz_point(square);
    BombzBurst *spare = NULL;

    for (BombzBurst *burst = state->bursts; burst < state->bursts + BOMBZ_MAX_BURSTS; burst++) {
        Point other = bombz_point(burst->square);

        if (burst->ends <= state->tick)
            spare = burst;
        else if (MAX(ABS(other.x - at.x), ABS(other.y - at.y)) <= BURST_SPACING)
            return;
    }
    if (spare)
        *spare = (BombzBurst){state->tick + BOMBZ_BURST_TICKS, square};
}

static BombzThing go_off(BombzState *state, BombzSquare square)
{
    state->bombs--;
    note_burst(state, square);
    return state->difficulty == BOMBZ_EASY ? BOMBZ_BLAST + BOMBZ_SLOWEST_BLAST - 1 : BOMBZ_BLAST;
}

static BombzThing next_thing(BombzState *state, BombzSquare square, gboolean is_struck)
{
    BombzThing thing = state->board[square];

    if (thing == BOMBZ_LIT_BOMB || (is_struck && bombz_is_bomb(thing)))
        return go_off(state, square);

    /* A slow blast outlasts its neighbour's, so that a chain does the same at any difficulty. */
    if (thing > BOMBZ_BLAST)
        return thing - 1;
    if (is_struck && thing != BOMBZ_METAL)
        return BOMBZ_FRESH_FIRE;
    if (thing == BOMBZ_FIRE)
        return BOMBZ_EMPTY;
    return bombz_is_hot(thing) ? thing - 1 : thing;
}

/* Sets a bit for each square of a row that is struck. The array starts with the row above. */
static void strike_from_row(const guint8 *row, guint32 struck[3])
{
    for (const guint8 *blast = row;
         (blast = memchr(blast, BOMBZ_BLAST, BOMBZ_WIDTH - (blast - row))); blast++) {
        for (int i = 0; i < 3; i++)
            struck[i] |= 7U << (blast - row) >> 1;
    }
}

static gboolean burn_row(BombzState *state, int y, guint32 struck)
{
    gboolean is_hot = FALSE;

    state->struck[y] |= struck;
    for (int x = 0; x < BOMBZ_WIDTH; x++) {
        BombzSquare square = y * BOMBZ_WIDTH + x;
        gboolean is_struck = (struck >> x & 1) != 0;

        if (is_struck || bombz_is_hot(state->board[square])) {
            state->board[square] = next_thing(state, square, is_struck);
            is_hot |= bombz_is_hot(state->board[square]);
        }
    }
    return is_hot;
}

Events bombz_burn(BombzState *state)
{
    if (!state->hot_rows)
        return 0;

    guint32 struck[1 + BOMBZ_HEIGHT + 1] = {0};
    unsigned hot_rows = state->hot_rows;
    int bombs = state->bombs;

    for (int y = 0; y < BOMBZ_HEIGHT; y++) {
        if (hot_rows >> y & 1)
            strike_from_row(state->board + bombz_square(0, y), struck + y);
    }
    state->hot_rows = 0;
    for (int y = 0; y < BOMBZ_HEIGHT; y++) {
        if ((hot_rows >> y & 1 || struck[1 + y]) && burn_row(state, y, struck[1 + y]))
            state->hot_rows |= 1U << y;
    }
    return state->bombs < bombs ? BOMBZ_EVENT_BLAST : 0;
}

static void note_dangers(const guint8 *row, BombzDanger *dangers, guint16 tick)
{
    for (int x = 0; x < BOMBZ_WIDTH; x++) {
        if (bombz_is_deadly(row[x]))
            dangers[x] = (BombzDanger){dangers[x].from ? dangers[x].from : tick, tick};
    }
}

void bombz_forecast(const BombzState *state, BombzDanger dangers[BOMBZ_SQUARES])
{
    BombzState future = *state;

    memset(dangers, 0, BOMBZ_SQUARES * sizeof *dangers);
    for (guint16 tick = 1; future.hot_rows; tick++) {
        bombz_burn(&future);
        for (int y = 0; y < BOMBZ_HEIGHT; y++) {
            if (future.hot_rows >> y & 1)
                note_dangers(future.board + bombz_square(0, y), dangers + bombz_square(0, y), tick);
        }
    }
}
