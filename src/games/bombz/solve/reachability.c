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

static Mask find_blasts(const BombzProspects *prospects, const BombzChart *chart)
{
    Mask seeds = prospects->blasts;

    if (chart->has_match || mask_meets(prospects->reach, chart->matches))
        seeds = mask_or(seeds, mask_and(mask_beside(prospects->reach), prospects->bomb_range));
    return mask_chain(seeds, prospects->bomb_range);
}

void bombz_find_prospects(BombzProspects *prospects, const BombzChart *chart, Mask stuck)
{
    Mask open = mask_or(chart->floor, chart->matches);
    Mask loose = mask_without(chart->bombs, stuck);
    Mask far_fences = chart->fences;

    prospects->reach = mask_of(chart->pusher);
    prospects->bomb_range = mask_or(chart->bombs, chart->lit);
    prospects->blasts = chart->lit;
    for (guint pushes = 0;; pushes++) {
        Mask was_open = open, was_loose = loose;
        Mask near_fences = mask_and(far_fences, mask_around(prospects->bomb_range));

        far_fences = mask_without(far_fences, near_fences);
        FOR_EACH_SQUARE (fence, near_fences)
            prospects->pushes_to_fence[fence] = MIN(pushes, G_MAXUINT8);

        prospects->reach = mask_flood(prospects->reach, open);
        prospects->blasts = find_blasts(prospects, chart);
        push_all(&loose, &open, prospects->reach);
        open = mask_or(open, mask_without(mask_around(prospects->blasts), chart->metal));
        prospects->bomb_range = mask_or(prospects->bomb_range, loose);
        if (mask_covers(was_open, open) && mask_covers(was_loose, loose))
            return;
    }
}

/* Neither a bomb nor a chain can leave its own part of the range, so each part needs a light. */
static guint count_matches_needed(const BombzProspects *prospects, const BombzChart *chart)
{
    Mask unlit = mask_without(chart->bombs, mask_chain(chart->lit, prospects->bomb_range));
    guint count = 0;

    for (; mask_any(unlit); count++)
        unlit = mask_without(unlit, mask_chain(mask_of(mask_first(unlit)), prospects->bomb_range));
    return count;
}

gboolean bombz_prospects_are_hopeless(const BombzProspects *prospects, const BombzChart *chart)
{
    guint matches = chart->has_match + mask_count(mask_and(chart->matches, prospects->reach));

    return !mask_meets(prospects->reach, mask_edge()) ||
           !mask_covers(prospects->blasts, chart->bombs) ||
           count_matches_needed(prospects, chart) > matches;
}
