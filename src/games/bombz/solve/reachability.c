#include "reachability.h"

/* Gives every loose bomb one more push, each way. The square that it leaves is then open. */
static void push_all(Mask *loose, Mask *open, Mask reach)
{
    Mask left = {0}, entered = {0};

    FOR_EACH_HEADING (heading) {
        Mask pushed = mask_and(mask_after(reach, heading), mask_before(*open, heading));

        pushed = mask_and(pushed, *loose);
        left = mask_or(left, pushed);
        entered = mask_or(entered, mask_after(pushed, heading));
    }
    *open = mask_or(*open, left);
    *loose = mask_or(*loose, entered);
}

static Mask find_blasts(const BombzReachability *reachability, const BombzBitboards *bitboards)
{
    Mask seeds = reachability->blasts;

    if (bitboards->has_match || mask_meets(reachability->reach, bitboards->matches))
        seeds =
            mask_or(seeds, mask_and(mask_beside(reachability->reach), reachability->bomb_range));
    return mask_chain(seeds, reachability->bomb_range);
}

void bombz_find_reachability(BombzReachability *reachability, const BombzBitboards *bitboards,
                             Mask stuck)
{
    Mask open = mask_or(bitboards->floor, bitboards->matches);
    Mask loose = mask_without(bitboards->bombs, stuck);
    Mask far_fences = bitboards->fences;

    reachability->reach = mask_of(bitboards->pusher);
    reachability->bomb_range = mask_or(bitboards->bombs, bitboards->lit);
    reachability->blasts = bitboards->lit;
    for (guint pushes = 0;; pushes++) {
        Mask was_open = open, was_loose = loose;
        Mask near_fences = mask_and(far_fences, mask_around(reachability->bomb_range));

        far_fences = mask_without(far_fences, near_fences);
        FOR_EACH_SQUARE (fence, near_fences)
            reachability->pushes_to_fence[fence] = MIN(pushes, G_MAXUINT8);

        reachability->reach = mask_flood(reachability->reach, open);
        reachability->blasts = find_blasts(reachability, bitboards);
        push_all(&loose, &open, reachability->reach);
        open = mask_or(open, mask_without(mask_around(reachability->blasts), bitboards->metal));
        reachability->bomb_range = mask_or(reachability->bomb_range, loose);
        if (mask_covers(was_open, open) && mask_covers(was_loose, loose))
            return;
    }
}

Mask bombz_find_unlit_groups(const BombzReachability *reachability, const BombzBitboards *bitboards)
{
    Mask unlit =
        mask_without(bitboards->bombs, mask_chain(bitboards->lit, reachability->bomb_range));
    Mask groups = {0};

    while (mask_any(unlit)) {
        Mask bomb = mask_of(mask_first(unlit));

        groups = mask_or(groups, bomb);
        unlit = mask_without(unlit, mask_chain(bomb, reachability->bomb_range));
    }
    return groups;
}

guint bombz_count_matches(const BombzReachability *reachability, const BombzBitboards *bitboards)
{
    return bitboards->has_match + mask_count(mask_and(bitboards->matches, reachability->reach));
}

gboolean bombz_reachability_is_unwinnable(const BombzReachability *reachability,
                                          const BombzBitboards *bitboards)
{
    return !mask_meets(reachability->reach, mask_edge()) ||
           !mask_covers(reachability->blasts, bitboards->bombs) ||
           mask_count(bombz_find_unlit_groups(reachability, bitboards)) >
               bombz_count_matches(reachability, bitboards);
}
