#include "tactics.h"

enum {
    CHANCE_OF_RALLYING = 70, /* out of a hundred */
    MAX_CLUSTER_HALVINGS = 4,
    MAX_TIME_HALVINGS = 3,
    MAX_COST_OF_STEP = 8,
};

static void rally_at(BombzTactics *tactics, BombzSquare point, Mask metal, guint cost_of_step)
{
    Mask seen = mask_of(point), fresh = seen;

    for (guint cost = 0; mask_any(fresh); cost += cost_of_step) {
        FOR_EACH_SQUARE (square, fresh)
            tactics->bomb_costs[square] = MIN(cost, G_MAXUINT8);
        fresh = mask_without(mask_beside(seen), mask_or(seen, metal));
        seen = mask_or(seen, fresh);
    }
}

void bombz_draw_tactics(BombzTactics *tactics, const BombzBitboards *bitboards, Trial *trial)
{
    Mask points = trial_random(trial, 2) ? bitboards->fences : bitboards->bombs;

    *tactics = (BombzTactics){.time_halvings = trial_random(trial, MAX_TIME_HALVINGS + 1)};
    if (!mask_any(points) || trial_random(trial, 100) >= CHANCE_OF_RALLYING)
        return;

    BombzSquare point = mask_nth(points, trial_random(trial, mask_count(points)));

    tactics->cluster_halvings = trial_random(trial, MAX_CLUSTER_HALVINGS + 1);
    rally_at(tactics, point, bitboards->metal,
             2 * trial_random_skewed(trial, MAX_COST_OF_STEP / 2));
}
