#include "deadlocks.h"

#include <glib/gi18n.h>

#include "reachability.h"

static gboolean prove(Deadlock *deadlock, const BombzState *state, Mask marked, const char *reason)
{
    deadlock->reason = reason;
    FOR_EACH_SQUARE (square, marked)
        deadlock_add_square(deadlock, bombz_point(square), bombz_point(state->pusher));
    return TRUE;
}

/*
 * Bombs that hold each other go off together, since one that is pushed into its neighbour's blast
 * takes the player into the fire. But one that is in the air can outlast its neighbour.
 */
static Mask find_stuck(const BombzBitboards *bitboards, const BombzState *state)
{
    return state->is_pushing && mask_any(bitboards->lit) ? (Mask){0}
                                                         : bombz_bitboards_stuck_bombs(bitboards);
}

/* If so, a chain is over before any bomb can be pushed through a gap that it has made. */
static gboolean is_any_chain_brief(const BombzState *state)
{
    int ticks_for_each = state->difficulty == BOMBZ_EASY ? BOMBZ_SLOWEST_BLAST : 1;

    return state->bombs * ticks_for_each <= BOMBZ_STEP_TICKS;
}

/* A bomb from each group, as the groups are before anything is lit. */
static Mask find_groups_without_blasts(const BombzBitboards *bitboards, Mask stuck)
{
    BombzBitboards matchless = *bitboards;
    BombzReachability reachability;

    matchless.floor = mask_or(matchless.floor, matchless.matches);
    matchless.matches = (Mask){0};
    matchless.has_match = FALSE;
    bombz_find_reachability(&reachability, &matchless, stuck);
    return bombz_find_unlit_groups(&reachability, &matchless);
}

gboolean bombz_find_deadlock(const State *state, Deadlock *deadlock)
{
    const BombzState *bombz = (const BombzState *)state;
    BombzBitboards bitboards;
    BombzReachability reachability;

    bombz_bitboards_init(&bitboards, bombz);

    Mask stuck = find_stuck(&bitboards, bombz);

    bombz_find_reachability(&reachability, &bitboards, stuck);

    guint matches = bombz_count_matches(&reachability, &bitboards);
    Mask stranded = mask_without(bitboards.bombs, reachability.blasts);
    guint count = mask_count(stranded);

    if (count > 0 && matches == 0)
        return prove(deadlock, bombz, stranded,
                     ngettext("There is no match to be had for that bomb.",
                              "There is no match to be had for those bombs.", count));
    if (count > 0)
        return prove(deadlock, bombz, stranded,
                     ngettext("No match or blast can get to that bomb.",
                              "No match or blast can get to those bombs.", count));

    Mask groups = matches == 1 && !mask_any(bitboards.lit) && is_any_chain_brief(bombz)
                      ? find_groups_without_blasts(&bitboards, stuck)
                      : bombz_find_unlit_groups(&reachability, &bitboards);

    if (mask_count(groups) > matches)
        return prove(deadlock, bombz, groups,
                     _("Those bombs need a match each, and there are too few."));
    if (!mask_meets(reachability.reach, mask_edge()))
        return prove(deadlock, bombz, mask_of(bombz->pusher),
                     _("No way off the board can be opened."));
    return FALSE;
}
