#include "bitboards.h"

static void finish_step(BombzBitboards *bitboards, const BombzState *state)
{
    BombzSquare next = bombz_beside(state->pusher, state->heading);

    if (state->stride < BOMBZ_ARRIVAL_TICK && next != BOMBZ_NOWHERE)
        bitboards->pusher = next;
    if (state->is_pushing) {
        Mask bomb = mask_of(bombz_beside(bitboards->pusher, state->heading));

        bitboards->bombs = mask_or(bitboards->bombs, bomb);
        bitboards->floor = mask_without(bitboards->floor, bomb);
    }
}

void bombz_bitboards_init(BombzBitboards *bitboards, const BombzState *state)
{
    Mask things[BOMBZ_FIRE] = {0}, fuses = {0}, blasts = {0};

    for (int y = 0; y < BOMBZ_HEIGHT; y++) {
        guint32 rows[BOMBZ_FIRE] = {0};

        for (int x = 0; x < BOMBZ_WIDTH; x++) {
            BombzThing thing = state->board[y * BOMBZ_WIDTH + x];

            if (!bombz_is_hot(thing))
                rows[thing] |= 1U << x;
            else if (thing >= BOMBZ_BLAST)
                mask_add_row(bombz_is_lit(thing) ? &fuses : &blasts, y, 1U << x);
        }
        for (BombzThing thing = BOMBZ_EARTH; thing < BOMBZ_FIRE; thing++)
            mask_add_row(&things[thing], y, rows[thing]);
    }

    Mask walls = mask_or(things[BOMBZ_FENCE], things[BOMBZ_METAL]);
    Mask pieces = mask_or(things[BOMBZ_MATCH], mask_or(things[BOMBZ_BOMB], fuses));

    *bitboards = (BombzBitboards){
        .floor = mask_not(mask_or(walls, pieces)),
        .earth = things[BOMBZ_EARTH],
        .matches = things[BOMBZ_MATCH],
        .fences = things[BOMBZ_FENCE],
        .metal = things[BOMBZ_METAL],
        .bombs = things[BOMBZ_BOMB],
        .lit = mask_or(fuses, blasts),
        .pusher = state->pusher,
        .has_match = state->has_match,
    };
    if (state->stride > 0)
        finish_step(bitboards, state);
}

void bombz_bitboards_burn_out(BombzBitboards *bitboards)
{
    Mask burnt =
        mask_without(mask_around(mask_chain(bitboards->lit, bitboards->bombs)), bitboards->metal);

    bitboards->floor = mask_or(bitboards->floor, burnt);
    bitboards->earth = mask_without(bitboards->earth, burnt);
    bitboards->matches = mask_without(bitboards->matches, burnt);
    bitboards->fences = mask_without(bitboards->fences, burnt);
    bitboards->bombs = mask_without(bitboards->bombs, burnt);
    bitboards->lit = (Mask){0};
}

static Mask between(Mask squares, BombzHeading heading)
{
    return mask_and(mask_after(squares, heading), mask_before(squares, heading));
}

Mask bombz_bitboards_stuck_bombs(const BombzBitboards *bitboards)
{
    Mask stuck = bitboards->bombs;

    for (;;) {
        Mask clear = mask_not(mask_or(bitboards->metal, stuck));
        Mask freed = mask_or(between(clear, BOMBZ_UP), between(clear, BOMBZ_RIGHT));

        if (!mask_meets(stuck, freed))
            return stuck;
        stuck = mask_without(stuck, freed);
    }
}
