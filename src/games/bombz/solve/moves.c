#include "moves.h"

#include "games/bombz/pusher.h"
#include "push-plan.h"

/* Out of a hundred, each time that the choice arises. */
enum {
    CHANCE_OF_WANDERING = 2,
    CHANCE_OF_WANDERING_IN_DANGER = 30,
    CHANCE_OF_WAITING = 30,
    CHANCE_OF_WASTING_MATCH = 25,
    CHANCE_OF_HOLDING_MATCH = 20,
    CHANCE_OF_HAULING = 85,
    CHANCE_OF_BRIDGING = 25,
    CHANCE_OF_GATHERING = 35,
    CHANCE_OF_BREACHING = 35,
    CHANCE_OF_STAYING_OUT = 25, /* seldom is there anything to be done while a fuse burns */
};

#define LONGEST_WANDER 8 /* in steps */

static gboolean chance(Trial *trial, guint percent)
{
    return trial_roll(trial, 100) < percent;
}

static BombzSquare pick(Trial *trial, Mask squares)
{
    for (guint skipped = trial_roll(trial, mask_count(squares)); skipped > 0; skipped--)
        mask_take(&squares);
    return mask_first(squares);
}

static int steps_between(BombzSquare a, BombzSquare b)
{
    return ABS(bombz_point(a).x - bombz_point(b).x) + ABS(bombz_point(a).y - bombz_point(b).y);
}

/* The clock is running, so the nearer of two is better. There must be some to pick from. */
static BombzSquare pick_nearby(Trial *trial, Mask squares)
{
    BombzSquare pusher = bombz_trial_state(trial)->pusher;
    BombzSquare a = pick(trial, squares), b = pick(trial, squares);

    return steps_between(pusher, a) <= steps_between(pusher, b) ? a : b;
}

static gboolean leave(Trial *trial)
{
    if (!bombz_walk_to(trial, mask_edge()))
        return FALSE;
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        if (bombz_judge_move(bombz_trial_state(trial), heading) == BOMBZ_MOVE_LEAVE)
            bombz_go(trial, heading);
    }
    return trial->outcome == OUTCOME_WON;
}

static gboolean take_match(Trial *trial, const BombzChart *chart)
{
    Mask matches = mask_and(chart->matches, mask_beside(bombz_chart_reach(chart)));

    return mask_any(matches) && bombz_walk_to(trial, mask_of(pick_nearby(trial, matches)));
}

static gboolean light_bomb(Trial *trial)
{
    BombzChart chart;

    bombz_chart(&chart, bombz_trial_state(trial));

    Mask reach = bombz_chart_reach(&chart);
    BombzSquare bomb = pick(trial, mask_and(chart.bombs, mask_beside(reach)));

    if (bomb == BOMBZ_NOWHERE || !bombz_walk_to(trial, mask_and(mask_beside(mask_of(bomb)), reach)))
        return FALSE;
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        if (bombz_beside(bombz_trial_state(trial)->pusher, heading) == bomb)
            return bombz_go(trial, heading);
    }
    return FALSE;
}

/* The squares on which one more bomb would join two clusters. */
static Mask find_bridges(Mask bombs)
{
    Mask touched = {0}, bridges = {0};

    while (mask_any(bombs)) {
        Mask struck = mask_around(mask_chain(mask_of(mask_first(bombs)), bombs));

        bridges = mask_or(bridges, mask_and(touched, struck));
        touched = mask_or(touched, struck);
        bombs = mask_without(bombs, struck);
    }
    return bridges;
}

static Mask choose_destinations(Trial *trial, const BombzChart *chart, BombzSquare bomb)
{
    Mask others = mask_without(mask_or(chart->bombs, chart->lit), mask_of(bomb));

    if (chance(trial, CHANCE_OF_BRIDGING))
        return find_bridges(others);
    if (chance(trial, CHANCE_OF_GATHERING))
        return mask_around(others);
    if (chance(trial, CHANCE_OF_BREACHING))
        return mask_around(chart->fences);
    return chart->floor;
}

static gboolean move_bomb(Trial *trial, const BombzChart *chart)
{
    Mask reach = bombz_chart_reach(chart), pushable = {0};
    Mask room = mask_or(reach, mask_without(chart->floor, chart->earth));

    FOR_EACH_HEADING (heading)
        pushable =
            mask_or(pushable, mask_and(mask_after(reach, heading), mask_before(room, heading)));
    pushable = mask_and(pushable, chart->bombs);
    if (!mask_any(pushable))
        return FALSE;

    BombzSquare bomb = pick_nearby(trial, pushable);

    return bombz_haul(trial, chart, bomb, choose_destinations(trial, chart, bomb));
}

/* For whatever the errands overlook, which is mostly a matter of timing. */
static gboolean wander(Trial *trial)
{
    if (bombz_trial_state(trial)->hot_rows && chance(trial, CHANCE_OF_WAITING))
        return bombz_wait(trial, trial_roll_some(trial, LONGEST_WANDER));

    BombzHeading heading = trial_roll(trial, BOMBZ_HEADINGS);

    for (guint steps = trial_roll_some(trial, LONGEST_WANDER);
         steps > 0 && bombz_go(trial, heading); steps--)
        continue;
    return trial->length > 0;
}

static gboolean run_errand(Trial *trial, const BombzChart *chart)
{
    if (chance(trial, mask_any(chart->lit) ? CHANCE_OF_WANDERING_IN_DANGER : CHANCE_OF_WANDERING))
        return wander(trial);
    if (chart->has_match)
        return chance(trial, CHANCE_OF_WASTING_MATCH) ? take_match(trial, chart)
                                                      : light_bomb(trial);

    /* A haul that was cut short may still have done something of use. */
    if (chance(trial, CHANCE_OF_HAULING) && (move_bomb(trial, chart) || trial->length > 0))
        return TRUE;
    return take_match(trial, chart) &&
           (chance(trial, CHANCE_OF_HOLDING_MATCH) || light_bomb(trial));
}

gboolean bombz_play_move(Trial *trial, guint number)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzChart chart;

    if (state->stride > 0)
        return bombz_finish_step(trial);
    if (number == 0 && state->hot_rows)
        return bombz_take_cover(trial);
    if (state->bombs == 0 && leave(trial))
        return TRUE;
    bombz_chart(&chart, state);
    if (!run_errand(trial, &chart))
        return FALSE;
    return !state->hot_rows || chance(trial, CHANCE_OF_STAYING_OUT) || bombz_take_cover(trial);
}
