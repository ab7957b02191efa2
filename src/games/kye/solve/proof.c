/*
 * Kye's utmost reach is found by giving him the benefit of every doubt. A square is "open" if it
 * might ever be empty, and once open it stays so. Diagonals need no rules of their own, since
 * each needs empty squares beside it, and with those two straight moves would do as much.
 */
#include "proof.h"

#include <string.h>

#include "games/kye/player.h"
#include "games/kye/rules.h"

static Mask find_rebirth_squares(const KyeState *state)
{
    Mask squares = mask_of(state->start);

    for (int ring = 0; ring < KYE_REBIRTH_RINGS; ring++) {
        squares = mask_or(squares, mask_along(squares, KYE_RIGHT));
        squares = mask_or(squares, mask_along(squares, KYE_UP));
    }
    return squares;
}

/* The pieces that might move without Kye's pushing them, if they had any room at all. */
static Mask find_restless(const KyeChart *chart)
{
    Mask blackies = kye_chart_find(chart, KYE_HUNGRY_BLACKY, KYE_TWISTER);
    Mask pieces = kye_chart_find(chart, KYE_BLOCK, KYE_THINGS);

    if (mask_any(kye_chart_find(chart, KYE_BOUNCER, KYE_STICKER_VERTICAL)))
        return pieces;
    if (mask_any(kye_chart_find(chart, KYE_STICKER_VERTICAL, KYE_HUNGRY_BLACKY)))
        return mask_without(pieces, blackies);
    return mask_without(kye_chart_find(chart, KYE_SLIDER, KYE_THINGS), blackies);
}

static Mask find_loose(const KyeChart *chart, Mask reach, Mask open, Mask restless)
{
    Mask room = mask_or(open, kye_chart_find(chart, KYE_HUNGRY_BLACKY, KYE_TWISTER));
    Mask pushable = kye_chart_find(chart, KYE_BLOCK, KYE_HUNGRY_BLACKY);
    Mask loose = mask_and(restless, mask_beside(room));

    FOR_EACH_HEADING (heading) {
        Mask pushed = mask_and(pushable, mask_after(reach, heading));

        loose = mask_or(loose, mask_and(pushed, mask_before(room, heading)));
    }
    return loose;
}

Mask kye_find_utmost_reach(const KyeChart *chart, const KyeState *state)
{
    gboolean can_be_reborn =
        state->lives > 1 && mask_any(kye_chart_find(chart, KYE_HUNGRY_BLACKY, KYE_THINGS));
    Mask cradles = can_be_reborn ? find_rebirth_squares(state) : (Mask){0};
    Mask doors = kye_chart_find(chart, KYE_DOOR, KYE_WALL);
    Mask lasting = can_be_reborn ? (Mask){0} : doors; /* being hurt in a door takes it away */
    Mask restless = find_restless(chart);
    Mask reach = chart->things[KYE_PLAYER];
    Mask open = mask_or(kye_chart_find(chart, KYE_EMPTY, KYE_SOFT_BLOCK),
                        kye_chart_find(chart, KYE_TIMER, KYE_AUTOSLIDER));

    for (;;) {
        KyeGround ground =
            kye_chart_ground(chart, mask_or(open, kye_chart_floor(chart)), (Mask){0});

        reach = mask_or(reach, mask_and(cradles, open));
        kye_flood(&reach, &ground);

        Mask opened =
            mask_or(mask_without(reach, lasting), find_loose(chart, reach, open, restless));

        if (!mask_any(mask_without(opened, open)))
            return reach;
        open = mask_or(open, opened);
    }
}

static gboolean has_any(const KyeState *state, const KyePositions *kin)
{
    return kye_positions_next(state, kin, 0) >= 0;
}

/* The least multiple of a cycle that is also a whole number of these pieces' periods. */
static guint fit_cycle(guint cycle, const KyeState *state, const KyePositions *kin, guint period)
{
    guint multiple = cycle;

    while (has_any(state, kin) && multiple % period != 0)
        multiple += cycle;
    return multiple;
}

static guint count_ticks_in_cycle(const KyeState *state)
{
    guint cycle = fit_cycle(1, state, &state->beasts, KYE_BEAST_PERIOD);

    cycle = fit_cycle(cycle, state, &state->bouncers, KYE_BOUNCER_PERIOD);
    cycle = fit_cycle(cycle, state, &state->blackies, KYE_BLACKY_PERIOD);
    cycle = fit_cycle(cycle, state, &state->shooters, KYE_SHOOTER_PERIOD);
    return fit_cycle(cycle, state, &state->timers, KYE_TIMER_PERIOD);
}

void kye_normalise(KyeState *state)
{
    gsize spare = KYE_MAX_PIECES - state->piece_count;

    state->tick %= count_ticks_in_cycle(state);
    state->hurt.tick = state->hurt.square = 0;
    state->gaze = state->events = state->rebirth = state->last_id = 0;
    memset(state->pieces + state->piece_count, 0, spare * sizeof *state->pieces);
    memset(state->counters + state->piece_count, 0, spare * sizeof *state->counters);
    memset(state->position_at, 0, sizeof state->position_at);
    for (int position = 0; position < state->piece_count; position++) {
        state->pieces[position].id = 0;
        state->position_at[state->pieces[position].square] = position;
        kye_positions_add(&state->awake, position);
    }
}
