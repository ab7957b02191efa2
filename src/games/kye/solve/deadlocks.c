#include "deadlocks.h"

#include <glib/gi18n.h>

#include "plugs.h"

static Point point_of(KyeSquare square)
{
    return (Point){kye_x(square), kye_y(square)};
}

static void mark(Deadlock *deadlock, const KyeState *state, Mask marked)
{
    guint16 squares[KYE_SQUARES];
    guint count = mask_list(marked, squares);

    for (guint i = 0; i < count; i++)
        deadlock_add_square(deadlock, point_of(squares[i]), point_of(state->kye));
}

static gboolean find_unreachable(Deadlock *deadlock, const KyeReachability *reachability,
                                 const KyeBitboards *bitboards, const KyeState *state)
{
    Mask diamonds = mask_without(bitboards->things[KYE_DIAMOND], reachability->reach);
    Mask outside = mask_without(kye_bitboards_floor(bitboards), reachability->reach);
    guint count = mask_count(diamonds);

    if (count == 0)
        return FALSE;
    if (2 * mask_count(reachability->reach) < mask_count(outside))
        deadlock->reason = ngettext("Kye is shut in, away from that diamond.",
                                    "Kye is shut in, away from those diamonds.", count);
    else
        deadlock->reason = ngettext("That diamond can no longer be reached.",
                                    "Those diamonds can no longer be reached.", count);
    deadlock->reason_at_start =
        ngettext("That diamond is out of reach.", "Those diamonds are out of reach.", count);
    mark(deadlock, state, diamonds);
    return TRUE;
}

/* The squares from which the player might walk to these. */
static Mask flood_backward(Mask squares, const KyeReachability *reachability)
{
    Mask before;

    do {
        before = squares;
        FOR_EACH_HEADING (heading) {
            Mask entered = mask_and(squares, reachability->walkable.entries[heading]);

            squares =
                mask_or(squares, mask_and(mask_before(entered, heading), reachability->reach));
        }
    } while (mask_any(mask_without(squares, before)));
    return squares;
}

static KyeSquare any_square(Mask mask)
{
    guint16 squares[KYE_SQUARES];

    return mask_list(mask, squares) > 0 ? squares[0] : KYE_NOWHERE;
}

/* Of any two diamonds, one must be taken first, and there must be a way from it to the other. */
static gboolean find_parted_by_doors(Deadlock *deadlock, const KyeReachability *reachability,
                                     const KyeBitboards *bitboards, const KyeState *state)
{
    Mask diamonds = bitboards->things[KYE_DIAMOND];

    if (mask_any(reachability->rebirths))
        return FALSE;
    while (mask_any(diamonds)) {
        Mask diamond = mask_of(any_square(diamonds));
        Mask later = diamond, earlier = flood_backward(diamond, reachability);

        kye_flood(&later, &reachability->walkable);

        KyeSquare other = any_square(mask_without(diamonds, mask_or(earlier, later)));

        if (other != KYE_NOWHERE) {
            deadlock->reason = _("The one-way doors let Kye take only one of those two diamonds.");
            mark(deadlock, state, mask_or(diamond, mask_of(other)));
            return TRUE;
        }
        diamonds = mask_without(diamonds, mask_and(earlier, later));
    }
    return FALSE;
}

static gboolean find_plugged(Deadlock *deadlock, const KyeReachability *reachability,
                             const KyeBitboards *bitboards, const KyeState *state)
{
    Mask diamonds;
    KyeSquare plug = kye_find_plug(reachability, bitboards, state, &diamonds);

    if (plug == KYE_NOWHERE)
        return FALSE;
    deadlock->reason =
        ngettext("That piece will always block the way to that diamond.",
                 "That piece will always block the way to those diamonds.", mask_count(diamonds));
    mark(deadlock, state, diamonds);
    deadlock->square_count = MIN(deadlock->square_count, DEADLOCK_MAX_SQUARES - 1);
    mark(deadlock, state, mask_of(plug));
    return TRUE;
}

/* Often every diamond is a plain walk away, and then no proof can hold. */
static gboolean can_walk_to_all(const KyeBitboards *bitboards, const KyeState *state)
{
    Mask floor = kye_bitboards_floor(bitboards), reach = mask_of(state->kye);

    kye_flood(&reach, &(KyeWalkable){{floor, floor, floor, floor}});
    return !state->underfoot && !mask_any(mask_without(bitboards->things[KYE_DIAMOND], reach));
}

gboolean kye_find_deadlock(const State *state, Deadlock *deadlock)
{
    const KyeState *kye = (const KyeState *)state;
    KyeBitboards bitboards = {0};
    KyeReachability reachability;

    kye_bitboards_update(&bitboards, kye);
    if (can_walk_to_all(&bitboards, kye))
        return FALSE;
    kye_find_reachability(&reachability, &bitboards, kye);
    return find_unreachable(deadlock, &reachability, &bitboards, kye) ||
           find_parted_by_doors(deadlock, &reachability, &bitboards, kye) ||
           find_plugged(deadlock, &reachability, &bitboards, kye);
}
