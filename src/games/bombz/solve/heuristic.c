/*
 * Every cluster of bombs must be lit with a match of its own or joined to another, and the player
 * must get out. The heuristic is the cheapest assignment of matches to clusters, plus the cost of
 * the path out.
 */
#include "heuristic.h"

#include "reachability.h"

/* Edge weights for the shortest paths: what it takes to get past something. */
enum {
    WEIGHT_OF_MATCH = 1,
    WEIGHT_OF_LOOSE_BOMB = 1,
    WEIGHT_OF_STUCK_BOMB = 2,
    WEIGHT_OF_FENCE = 2,
    WEIGHT_OF_FETCHING_BOMB = 4, /* to a fence that has none by it; and one more for each push */
    MAX_WEIGHT = 31,
};

enum {
    COST_OF_DISTANCE = 4,
    COST_OF_EXIT_DISTANCE = 15,
    COST_OF_LIGHTING = 20,
    COST_OF_JOINING = 50,
    COST_OF_GAP = 30, /* for each square of it */
    SIMPLE_COST_OF_CLUSTER = 30,
    SIMPLE_COST_OF_EXIT_DISTANCE = 10,
};

enum {
    MAX_CLUSTERS = BOMBZ_WIDTH / 2 * (BOMBZ_HEIGHT + 1) / 2,
    INFINITE_COST = 1000000,
};

typedef struct {
    const BombzBitboards *bitboards;
    Mask stuck;
    BombzReachability reachability;

    /* The weighted distance from the player to each thing that is approached, and to the edge. */
    Mask approached;
    guint distances[BOMBZ_SQUARES];
    guint exit_distance;

    guint match_costs[MAX_CLUSTERS]; /* the cheapest first */
    guint match_count;
} Estimate;

static guint weight_of(const Estimate *estimate, BombzSquare square)
{
    if (mask_has(&estimate->bitboards->matches, square))
        return WEIGHT_OF_MATCH;
    if (mask_has(&estimate->bitboards->bombs, square))
        return mask_has(&estimate->stuck, square) ? WEIGHT_OF_STUCK_BOMB : WEIGHT_OF_LOOSE_BOMB;

    guint pushes = estimate->reachability.pushes_to_fence[square];

    return MIN(WEIGHT_OF_FENCE + (pushes ? WEIGHT_OF_FETCHING_BOMB + pushes : 0), MAX_WEIGHT);
}

static void add_match(Estimate *estimate, guint distance)
{
    if (estimate->match_count < MAX_CLUSTERS)
        estimate->match_costs[estimate->match_count++] =
            COST_OF_LIGHTING + COST_OF_DISTANCE * distance;
}

/*
 * Dijkstra's algorithm from the player, with a bucket queue. Floor has no weight, so it is flood
 * filled.
 */
static void find_distances(Estimate *estimate)
{
    const BombzBitboards *bitboards = estimate->bitboards;
    Mask things = mask_without(estimate->reachability.reach, bitboards->floor);
    Mask buckets[MAX_WEIGHT + 1] = {mask_of(bitboards->pusher)};
    Mask floor = bitboards->floor;

    estimate->exit_distance = INFINITE_COST;
    for (guint distance = 0, last = 0; distance <= last; distance++) {
        Mask *bucket = &buckets[distance % G_N_ELEMENTS(buckets)];

        if (!mask_any(*bucket))
            continue;

        Mask entered = mask_flood(*bucket, floor);
        Mask met = mask_without(mask_and(mask_beside(entered), things), estimate->approached);

        *bucket = (Mask){0};
        floor = mask_without(floor, entered);
        estimate->approached = mask_or(estimate->approached, met);
        if (mask_meets(entered, mask_edge()))
            estimate->exit_distance = MIN(estimate->exit_distance, distance);
        FOR_EACH_SQUARE (square, met) {
            guint beyond = distance + weight_of(estimate, square);

            estimate->distances[square] = distance;
            if (mask_has(&bitboards->matches, square))
                add_match(estimate, distance);
            mask_add(&buckets[beyond % G_N_ELEMENTS(buckets)], square);
            last = MAX(last, beyond);
        }
    }
}

static guint cost_of_approach(const Estimate *estimate, Mask cluster)
{
    Mask bombs = mask_and(cluster, estimate->approached);
    guint cost = INFINITE_COST;

    FOR_EACH_SQUARE (bomb, bombs)
        cost = MIN(cost, COST_OF_DISTANCE * estimate->distances[bomb]);
    return cost;
}

/* Finds the bomb that is nearest to those done, and returns the cost of closing the gap. */
static guint find_next_bomb(const Estimate *estimate, Mask done, BombzSquare *bomb)
{
    Mask others = mask_without(estimate->bitboards->bombs, done);

    for (guint gap = 0;; gap++) {
        Mask grown = mask_and(mask_around(done), estimate->reachability.bomb_range);

        if (mask_meets(grown, others)) {
            *bomb = mask_first(mask_and(grown, others));
            return COST_OF_JOINING + COST_OF_GAP * gap;
        }
        if (mask_covers(done, grown)) {
            *bomb = mask_first(others);
            return INFINITE_COST;
        }
        done = grown;
    }
}

/*
 * Dynamic programming. Taken nearest first, clusters that belong together come in runs, and each
 * run needs one match. For each number of matches spent, it keeps the least cost with the present
 * run lit, and unlit.
 */
static guint cost_of_clusters(const Estimate *estimate, guint *count)
{
    Mask bombs = estimate->bitboards->bombs, done = {0};
    guint lit[MAX_CLUSTERS + 1] = {0}, unlit[MAX_CLUSTERS + 1] = {INFINITE_COST};
    guint max_spent = 0, least = INFINITE_COST;

    for (*count = 0; !mask_covers(done, bombs); ++*count) {
        BombzSquare bomb;
        guint joining = find_next_bomb(estimate, done, &bomb);
        Mask cluster = mask_chain(mask_of(bomb), bombs);
        guint approach = cost_of_approach(estimate, cluster);

        done = mask_or(done, cluster);
        if (max_spent < estimate->match_count) {
            max_spent++;
            lit[max_spent] = unlit[max_spent] = INFINITE_COST;
        }
        for (guint spent = 0; spent <= max_spent; spent++) {
            unlit[spent] = MIN(unlit[spent] + joining, lit[spent]);
            lit[spent] = MIN(lit[spent] + joining, INFINITE_COST);
            if (spent > 0)
                lit[spent] =
                    MIN(lit[spent], unlit[spent - 1] + approach + estimate->match_costs[spent - 1]);
        }
    }
    for (guint spent = 0; spent <= max_spent; spent++)
        least = MIN(least, lit[spent]);
    return least;
}

gboolean bombz_compute_heuristic(const BombzBitboards *bitboards, Evaluation *evaluation)
{
    Estimate estimate = {bitboards, bombz_bitboards_stuck_bombs(bitboards)};
    guint clusters;

    bombz_find_reachability(&estimate.reachability, bitboards, estimate.stuck);
    if (bombz_reachability_is_unwinnable(&estimate.reachability, bitboards))
        return FALSE;
    if (bitboards->has_match)
        add_match(&estimate, 0);
    find_distances(&estimate);
    evaluation->heuristic =
        cost_of_clusters(&estimate, &clusters) + COST_OF_EXIT_DISTANCE * estimate.exit_distance;

    guint without_matches = clusters - MIN(clusters, estimate.match_count);

    evaluation->simple_heuristic = SIMPLE_COST_OF_CLUSTER * (clusters + without_matches) +
                                   SIMPLE_COST_OF_EXIT_DISTANCE * estimate.exit_distance;
    return TRUE;
}
