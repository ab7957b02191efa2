/*
 * Every cluster of bombs must be lit with a match of its own or joined to another, and the pusher
 * must get out. The guess is the cheapest way of sharing out the matches, plus the way out.
 */
#include "heuristic.h"

#include "reachability.h"

/* What it takes to get past something. */
enum {
    TOLL_OF_MATCH = 1,
    TOLL_OF_LOOSE_BOMB = 1,
    TOLL_OF_STUCK_BOMB = 2,
    TOLL_OF_FENCE = 2,
    TOLL_OF_FETCHING_BOMB = 4, /* to a fence that has none by it; and one more for each push */
    HIGHEST_TOLL = 31,
};

enum {
    COST_OF_TOLL = 4,
    COST_OF_TOLL_TO_LEAVE = 15,
    COST_OF_LIGHTING = 20,
    COST_OF_JOINING = 50,
    COST_OF_GAP = 30, /* for each square of it */
    PLAIN_COST_OF_CLUSTER = 30,
    PLAIN_COST_OF_TOLL = 10,
};

enum {
    MOST_CLUSTERS = BOMBZ_WIDTH / 2 * (BOMBZ_HEIGHT + 1) / 2,
    NEVER = 1000000,
};

typedef struct {
    const BombzChart *chart;
    Mask stuck;
    BombzProspects prospects;

    /* The tolls on the cheapest way to each thing, and to the edge. */
    Mask approached;
    guint tolls[BOMBZ_SQUARES];
    guint tolls_to_leave;

    guint match_costs[MOST_CLUSTERS]; /* the cheapest first */
    guint match_count;
} Estimate;

static guint toll_of(const Estimate *estimate, BombzSquare square)
{
    if (mask_has(&estimate->chart->matches, square))
        return TOLL_OF_MATCH;
    if (mask_has(&estimate->chart->bombs, square))
        return mask_has(&estimate->stuck, square) ? TOLL_OF_STUCK_BOMB : TOLL_OF_LOOSE_BOMB;

    guint pushes = estimate->prospects.pushes_to_fence[square];

    return MIN(TOLL_OF_FENCE + (pushes ? TOLL_OF_FETCHING_BOMB + pushes : 0), HIGHEST_TOLL);
}

static void add_match(Estimate *estimate, guint tolls)
{
    if (estimate->match_count < MOST_CLUSTERS)
        estimate->match_costs[estimate->match_count++] = COST_OF_LIGHTING + COST_OF_TOLL * tolls;
}

/* Spreads out from the pusher. Floor is free, and anything else opens when its toll is paid. */
static void find_tolls(Estimate *estimate)
{
    const BombzChart *chart = estimate->chart;
    Mask things = mask_without(estimate->prospects.reach, chart->floor);
    Mask opening[HIGHEST_TOLL + 1] = {mask_of(chart->pusher)};
    Mask floor = chart->floor;

    estimate->tolls_to_leave = NEVER;
    for (guint paid = 0, last = 0; paid <= last; paid++) {
        Mask *due = &opening[paid % G_N_ELEMENTS(opening)];

        if (!mask_any(*due))
            continue;

        Mask entered = mask_flood(*due, floor);
        Mask met = mask_without(mask_and(mask_beside(entered), things), estimate->approached);

        *due = (Mask){0};
        floor = mask_without(floor, entered);
        estimate->approached = mask_or(estimate->approached, met);
        if (mask_meets(entered, mask_edge()))
            estimate->tolls_to_leave = MIN(estimate->tolls_to_leave, paid);
        FOR_EACH_SQUARE (square, met) {
            guint opens = paid + toll_of(estimate, square);

            estimate->tolls[square] = paid;
            if (mask_has(&chart->matches, square))
                add_match(estimate, paid);
            mask_add(&opening[opens % G_N_ELEMENTS(opening)], square);
            last = MAX(last, opens);
        }
    }
}

static guint cost_of_approach(const Estimate *estimate, Mask cluster)
{
    Mask bombs = mask_and(cluster, estimate->approached);
    guint cost = NEVER;

    FOR_EACH_SQUARE (bomb, bombs)
        cost = MIN(cost, COST_OF_TOLL * estimate->tolls[bomb]);
    return cost;
}

/* Finds the bomb that is nearest to those done, and returns the cost of closing the gap. */
static guint find_next_bomb(const Estimate *estimate, Mask done, BombzSquare *bomb)
{
    Mask others = mask_without(estimate->chart->bombs, done);

    for (guint gap = 0;; gap++) {
        Mask grown = mask_and(mask_around(done), estimate->prospects.bomb_range);

        if (mask_meets(grown, others)) {
            *bomb = mask_first(mask_and(grown, others));
            return COST_OF_JOINING + COST_OF_GAP * gap;
        }
        if (mask_covers(done, grown)) {
            *bomb = mask_first(others);
            return NEVER;
        }
        done = grown;
    }
}

/*
 * Taken nearest first, clusters that belong together come in runs, and each run needs one match.
 * For each number of matches spent, it keeps the least cost with the present run lit, and unlit.
 */
static guint cost_of_clusters(const Estimate *estimate, guint *count)
{
    Mask bombs = estimate->chart->bombs, done = {0};
    guint lit[MOST_CLUSTERS + 1] = {0}, unlit[MOST_CLUSTERS + 1] = {NEVER};
    guint most_spent = 0, least = NEVER;

    for (*count = 0; !mask_covers(done, bombs); ++*count) {
        BombzSquare bomb;
        guint joining = find_next_bomb(estimate, done, &bomb);
        Mask cluster = mask_chain(mask_of(bomb), bombs);
        guint approach = cost_of_approach(estimate, cluster);

        done = mask_or(done, cluster);
        if (most_spent < estimate->match_count) {
            most_spent++;
            lit[most_spent] = unlit[most_spent] = NEVER;
        }
        for (guint spent = 0; spent <= most_spent; spent++) {
            unlit[spent] = MIN(unlit[spent] + joining, lit[spent]);
            lit[spent] = MIN(lit[spent] + joining, NEVER);
            if (spent > 0)
                lit[spent] =
                    MIN(lit[spent], unlit[spent - 1] + approach + estimate->match_costs[spent - 1]);
        }
    }
    for (guint spent = 0; spent <= most_spent; spent++)
        least = MIN(least, lit[spent]);
    return least;
}

gboolean bombz_guess_distance(const BombzChart *chart, Appraisal *appraisal)
{
    Estimate estimate = {chart, bombz_chart_stuck_bombs(chart)};
    guint clusters;

    bombz_find_prospects(&estimate.prospects, chart, estimate.stuck);
    if (bombz_prospects_are_hopeless(&estimate.prospects, chart))
        return FALSE;
    if (chart->has_match)
        add_match(&estimate, 0);
    find_tolls(&estimate);
    appraisal->distance =
        cost_of_clusters(&estimate, &clusters) + COST_OF_TOLL_TO_LEAVE * estimate.tolls_to_leave;

    guint without_matches = clusters - MIN(clusters, estimate.match_count);

    appraisal->plain_distance = PLAIN_COST_OF_CLUSTER * (clusters + without_matches) +
                                PLAIN_COST_OF_TOLL * estimate.tolls_to_leave;
    return TRUE;
}
