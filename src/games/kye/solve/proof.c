/*
 * A sound relaxed reachability analysis, run to a fixed point. A square is "open" if it might ever
 * be empty, and once open it stays so. Diagonals need no rules of their own, since each needs empty
 * squares beside it, and with those two straight moves would do as much.
 */
#include "proof.h"

#include <string.h>

#include "games/kye/rules.h"
#include "reachability.h"

/* The pieces that might move without a push from the player, if they had any room at all. */
static Mask find_self_moving(const KyeBitboards *bitboards)
{
    Mask blackies = kye_bitboards_find(bitboards, KYE_KIND_BLACKY);
    Mask pieces = kye_bitboards_find(bitboards, KYE_KINDS_PIECE);

    if (mask_any(kye_bitboards_find(bitboards, KYE_KIND_BOUNCER)))
        return pieces;
    if (mask_any(kye_bitboards_find(bitboards, KYE_KIND_STICKER)))
        return mask_without(pieces, blackies);
    return kye_bitboards_find(bitboards, KYE_KIND_SLIDER | KYE_KIND_ROCKY | KYE_KIND_BEAST);
}

static Mask find_movable(const KyeBitboards *bitboards, Mask reach, Mask open, Mask self_moving)
{
    Mask room = mask_or(open, kye_bitboards_find(bitboards, KYE_KIND_BLACKY));
    Mask pushable = kye_bitboards_find(bitboards, KYE_KINDS_HARMLESS_PIECE);
    Mask movable = mask_and(self_moving, mask_beside(room));

    FOR_EACH_HEADING (heading) {
        Mask pushed = mask_and(pushable, mask_after(reach, heading));

        movable = mask_or(movable, mask_and(pushed, mask_before(room, heading)));
    }
    return movable;
}

Mask kye_reach_upper_bound(const KyeBitboards *bitboards, const KyeState *state)
{
    gboolean can_be_reborn =
        state->lives > 1 && mask_any(kye_bitboards_find(bitboards, KYE_KINDS_DEADLY_PIECE));
    Mask rebirth_squares = can_be_reborn ? kye_find_rebirth_squares(state) : (Mask){0};
    Mask doors = kye_bitboards_find(bitboards, KYE_KIND_DOOR);
    Mask never_open = can_be_reborn ? (Mask){0} : doors; /* being hurt in a door takes it away */
    Mask self_moving = find_self_moving(bitboards);
    Mask reach = bitboards->things[KYE_PLAYER];
    Mask open = mask_or(kye_bitboards_find(bitboards, KYE_KINDS_OPEN),
                        kye_bitboards_find(bitboards, KYE_KIND_TIMER));

    for (;;) {
        KyeWalkable walkable = kye_bitboards_walkable(
            bitboards, mask_or(open, kye_bitboards_floor(bitboards)), (Mask){0});

        reach = mask_or(reach, mask_and(rebirth_squares, open));
        kye_flood(&reach, &walkable);

        Mask opened = mask_or(mask_without(reach, never_open),
                              find_movable(bitboards, reach, open, self_moving));

        if (!mask_any(mask_without(opened, open)))
            return reach;
        open = mask_or(open, opened);
    }
}

static gboolean has_any(const KyeState *state, const KyePositions *pieces)
{
    return kye_positions_next(state, pieces, 0) >= 0;
}

/* The least multiple of a cycle that is also a whole number of these pieces' periods. */
static guint fit_cycle(guint cycle, const KyeState *state, const KyePositions *pieces, guint period)
{
    guint multiple = cycle;

    while (has_any(state, pieces) && multiple % period != 0)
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
        state->pieces[position].id &= state->is_guarded ? KYE_GUARDED | KYE_HANDLED : 0;
        state->position_at[state->pieces[position].square] = position;
        kye_positions_add(&state->awake, position);
    }
}
