/*
 * As in breaking a paragraph into lines: each possible leg has a cost, which grows with the square
 * of what it asks the reader to take in, and dynamic programming finds the cheapest set.
 */
#include "walkthrough-cuts.h"

#define MOST_CANDIDATES 160 /* for a cut; it bounds the time that a very long win takes */
#define STAMP_SIDE 128      /* larger than any board */

/* In squares of route. */
#define SENTENCE_LOAD 14
#define RETRACING_LOAD 3
#define COMFORTABLE_LOAD 75

#define LEG_COST (COMFORTABLE_LOAD * COMFORTABLE_LOAD)

typedef struct {
    const GArray *instructions;
    guint count;
    guint cuts[MOST_CANDIDATES + 1]; /* indexes of instructions, from 0 to their number */
    double costs[MOST_CANDIDATES + 1][MOST_CANDIDATES + 1];
    guint stamps[STAMP_SIDE][STAMP_SIDE];
} Candidates;

static double cost_of_cut(const Candidates *candidates, guint cut)
{
    const Instruction *last = &g_array_index(candidates->instructions, Instruction, cut - 1);

    if (cut == candidates->instructions->len)
        return 0;
    if (last->is_urgent)
        return 2.0 * LEG_COST;

    /* A snapshot just after a wait shows what was waited for. */
    if (last->kind == INSTRUCTION_WAIT)
        return 0;
    return (WEIGHT_KEY - last->weight) * 0.15 * LEG_COST;
}

static guint load_of_line(Candidates *candidates, const GArray *line, guint stamp)
{
    guint load = 0;

    for (guint i = 1; i < line->len; i++) {
        Point square = g_array_index(line, Point, i);
        guint *seen =
            &candidates->stamps[(guint)square.y % STAMP_SIDE][(guint)square.x % STAMP_SIDE];

        load += 1 + (*seen == stamp) * RETRACING_LOAD;
        *seen = stamp;
    }
    return load;
}

static void price_legs_from(Candidates *candidates, guint from)
{
    double load = 0;

    for (guint to = from + 1; to <= candidates->count; to++) {
        for (guint i = candidates->cuts[to - 1]; i < candidates->cuts[to]; i++) {
            const Instruction *next = &g_array_index(candidates->instructions, Instruction, i);

            load += load_of_line(candidates, next->route, from + 1) +
                    load_of_line(candidates, next->track, from + 1) +
                    (next->kind != INSTRUCTION_WALK) * SENTENCE_LOAD;
        }
        candidates->costs[from][to] =
            LEG_COST + load * load + cost_of_cut(candidates, candidates->cuts[to]);
    }
}

guint walkthrough_choose_cuts(const GArray *instructions, guint ends[WALKTHROUGH_MOST_LEGS])
{
    g_autofree Candidates *candidates = g_new0(Candidates, 1);
    guint count = MIN(instructions->len, MOST_CANDIDATES);
    double best[WALKTHROUGH_MOST_LEGS + 1][MOST_CANDIDATES + 1] = {0};
    guint previous[WALKTHROUGH_MOST_LEGS + 1][MOST_CANDIDATES + 1] = {0};
    guint chosen = MIN(WALKTHROUGH_FEWEST_LEGS, count);

    candidates->instructions = instructions;
    candidates->count = count;
    for (guint i = 1; i <= count; i++)
        candidates->cuts[i] = (guint)((guint64)i * instructions->len / count);
    for (guint from = 0; from < count; from++)
        price_legs_from(candidates, from);

    for (guint legs = 1; legs <= MIN(WALKTHROUGH_MOST_LEGS, count); legs++) {
        for (guint to = legs; to <= count; to++) {
            best[legs][to] = G_MAXDOUBLE;
            for (guint from = legs - 1; from < (legs == 1 ? 1 : to); from++) {
                double cost = best[legs - 1][from] + candidates->costs[from][to];

                if (cost < best[legs][to]) {
                    best[legs][to] = cost;
                    previous[legs][to] = from;
                }
            }
        }
        if (legs > chosen && best[legs][count] < best[chosen][count])
            chosen = legs;
    }
    for (guint legs = chosen, to = count; legs > 0; legs--) {
        ends[legs - 1] = candidates->cuts[to];
        to = previous[legs][to];
    }
    return chosen;
}
