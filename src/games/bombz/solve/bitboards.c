#include "bitboards.h"

static void finish_step(BombzChart *chart, const BombzState *state)
{
    BombzSquare next = bombz_beside(state->pusher, state->heading);

    if (state->stride < BOMBZ_ARRIVAL_TICK && next != BOMBZ_NOWHERE)
        chart->pusher = next;
    if (state->is_pushing) {
        Mask bomb = mask_of(bombz_beside(chart->pusher, state->heading));

        chart->bombs = mask_or(chart->bombs, bomb);
        chart->floor = mask_without(chart->floor, bomb);
    }
}

void bombz_chart(BombzChart *chart, const BombzState *state)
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

    *chart = (BombzChart){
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
        finish_step(chart, state);
}

void bombz_chart_burn_out(BombzChart *chart)
{
    Mask burnt = mask_without(mask_around(mask_chain(chart->lit, chart->bombs)), chart->metal);

    chart->floor = mask_or(chart->floor, burnt);
    chart->earth = mask_without(chart->earth, burnt);
    chart->matches = mask_without(chart->matches, burnt);
    chart->fences = mask_without(chart->fences, burnt);
    chart->bombs = mask_without(chart->bombs, burnt);
    chart->lit = (Mask){0};
}

static Mask between(Mask squares, BombzHeading heading)
{
    return mask_and(mask_after(squares, heading), mask_before(squares, heading));
}

Mask bombz_chart_stuck_bombs(const BombzChart *chart)
{
    Mask stuck = chart->bombs;

    for (;;) {
        Mask clear = mask_not(mask_or(chart->metal, stuck));
        Mask freed = mask_or(between(clear, BOMBZ_UP), between(clear, BOMBZ_RIGHT));

        if (!mask_meets(stuck, freed))
            return stuck;
        stuck = mask_without(stuck, freed);
    }
}
