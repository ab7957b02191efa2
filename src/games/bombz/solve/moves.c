#include "moves.h"

#include "games/bombz/pusher.h"
#include "push-plan.h"

/* Out of a hundred, each time that the choice arises. */
enum {
    CHANCE_OF_RANDOM_WALK = 2,
    CHANCE_OF_RANDOM_WALK_IN_DANGER = 30,
    CHANCE_OF_WAITING = 30,
    CHANCE_OF_WASTING_MATCH = 25,
    CHANCE_OF_HOLDING_MATCH = 20,
    CHANCE_OF_MOVING_BOMB = 85,
    CHANCE_OF_BRIDGING = 25,
    CHANCE_OF_GATHERING = 35,
    CHANCE_OF_BREACHING = 35,
    CHANCE_OF_STAYING_OUT = 25, /* seldom is there anything to be done while a fuse burns */
};

#define MAX_RANDOM_WALK 8 /* in steps */

static gboolean chance(Trial *trial, guint percent)
{
    return trial_random(trial, 100) < percent;
}

static BombzSquare pick(Trial *trial, Mask squares)
{
    return mask_nth(squares, trial_random(trial, mask_count(squares)));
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

static gboolean take_match(Trial *trial, const BombzBitboards *bitboards)
{
    Mask matches = mask_and(bitboards->matches, mask_beside(bombz_bitboards_reach(bitboards)));

    return mask_any(matches) && bombz_walk_to(trial, mask_of(pick_nearby(trial, matches)));
}

static gboolean light_bomb(Trial *trial)
{
    BombzBitboards bitboards;

    bombz_bitboards_init(&bitboards, bombz_trial_state(trial));

    Mask reach = bombz_bitboards_reach(&bitboards);
    BombzSquare bomb = pick(trial, mask_and(bitboards.bombs, mask_beside(reach)));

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

static Mask choose_destinations(Trial *trial, const BombzBitboards *bitboards, BombzSquare bomb)
{
    Mask others = mask_without(mask_or(bitboards->bombs, bitboards->lit), mask_of(bomb));

    if (chance(trial, CHANCE_OF_BRIDGING))
        return find_bridges(others);
    if (chance(trial, CHANCE_OF_GATHERING))
        return mask_around(others);
    if (chance(trial, CHANCE_OF_BREACHING))
        return mask_around(bitboards->fences);
    return bitboards->floor;
}

static gboolean move_bomb(Trial *trial, const BombzBitboards *bitboards)
{
    Mask reach = bombz_bitboards_reach(bitboards), pushable = {0};
    Mask room = mask_or(reach, mask_without(bitboards->floor, bitboards->earth));

    FOR_EACH_HEADING (heading)
        pushable =
            mask_or(pushable, mask_and(mask_after(reach, heading), mask_before(room, heading)));
    pushable = mask_and(pushable, bitboards->bombs);
    if (!mask_any(pushable))
        return FALSE;

    BombzSquare bomb = pick_nearby(trial, pushable);

    return bombz_push_bomb(trial, bitboards, bomb, choose_destinations(trial, bitboards, bomb));
}

/* For whatever the other moves overlook, which is mostly a matter of timing. */
static gboolean random_walk(Trial *trial)
{
    if (bombz_trial_state(trial)->hot_rows && chance(trial, CHANCE_OF_WAITING))
        return bombz_wait(trial, trial_random_skewed(trial, MAX_RANDOM_WALK));

    BombzHeading heading = trial_random(trial, BOMBZ_HEADINGS);

    for (guint steps = trial_random_skewed(trial, MAX_RANDOM_WALK);
         steps > 0 && bombz_go(trial, heading); steps--)
        continue;
    return trial->length > 0;
}

static gboolean play_random_move(Trial *trial, const BombzBitboards *bitboards)
{
    if (chance(trial,
               mask_any(bitboards->lit) ? CHANCE_OF_RANDOM_WALK_IN_DANGER : CHANCE_OF_RANDOM_WALK))
        return random_walk(trial);
    if (bitboards->has_match)
        return chance(trial, CHANCE_OF_WASTING_MATCH) ? take_match(trial, bitboards)
                                                      : light_bomb(trial);

    /* A push plan that was cut short may still have done something of use. */
    if (chance(trial, CHANCE_OF_MOVING_BOMB) && (move_bomb(trial, bitboards) || trial->length > 0))
        return TRUE;
    return take_match(trial, bitboards) &&
           (chance(trial, CHANCE_OF_HOLDING_MATCH) || light_bomb(trial));
}

gboolean bombz_play_move(Trial *trial, guint number)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzBitboards bitboards;

    if (state->stride > 0)
        return bombz_finish_step(trial);
    if (number == 0 && state->hot_rows)
        return bombz_take_cover(trial);
    if (state->bombs == 0 && leave(trial))
        return TRUE;
    bombz_bitboards_init(&bitboards, state);
    if (!play_random_move(trial, &bitboards))
        return FALSE;
    return !state->hot_rows || chance(trial, CHANCE_OF_STAYING_OUT) || bombz_take_cover(trial);
}
