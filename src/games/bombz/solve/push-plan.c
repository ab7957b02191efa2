#include "push-plan.h"

#include <string.h>

enum {
    MAX_PUSHES = BOMBZ_SQUARES * BOMBZ_HEADINGS,
    MAX_CHOICES = 32,
};

typedef struct Push {
    const struct Push *previous;
    BombzSquare to;
    BombzHeading heading;
} Push;

typedef struct {
    Mask floor;   /* as if the bomb were not there */
    Mask cleared; /* the floor that is bare, or can be dug before the first push */
    Mask reach;

    Push pushes[MAX_PUSHES]; /* a breadth-first queue: the fewest turns first */
    guint count;
    guint8 entered[BOMBZ_SQUARES]; /* a bit for each heading that the bomb has come in on */
    guint8 sides_tried[BOMBZ_SQUARES];
} PushSearch;

/* The sides of a bomb that the player can walk round to. */
static Mask find_sides(const PushSearch *search, BombzSquare bomb, BombzSquare pusher)
{
    Mask floor = mask_without(search->floor, mask_of(bomb));
    Mask sides = mask_and(mask_beside(mask_of(bomb)), floor);
    Mask reach = mask_of(pusher);

    for (Mask fresh = reach; mask_any(fresh) && !mask_covers(reach, sides);) {
        fresh = mask_without(mask_and(mask_beside(fresh), floor), reach);
        reach = mask_or(reach, fresh);
    }
    return mask_and(reach, sides);
}

static void add_run(PushSearch *search, const Push *last, BombzSquare to, BombzHeading heading)
{
    while (!(search->entered[to] >> heading & 1)) {
        search->entered[to] |= 1U << heading;
        search->pushes[search->count] = (Push){last, to, heading};
        last = &search->pushes[search->count++];
        to = bombz_beside(to, heading);
        if (!mask_has(&search->cleared, to))
            break;
    }
}

static void add_runs(PushSearch *search, const Push *last, BombzSquare bomb, BombzSquare pusher)
{
    Mask sides = find_sides(search, bomb, pusher);

    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        BombzSquare to = bombz_beside(bomb, heading);

        if (!mask_has(&sides, bombz_beside(bomb, bombz_opposite(heading))))
            continue;
        search->sides_tried[bomb] |= 1U << heading;
        if (mask_has(&search->cleared, to) || mask_has(&sides, to))
            add_run(search, last, to, heading);
    }
}

static BombzSquare pusher_after(const Push *push)
{
    return bombz_beside(push->to, bombz_opposite(push->heading));
}

/*
 * Returns a plan's last push: one of the first `choices` that end on a wanted square; failing that,
 * any. NULL if there is none.
 */
static const Push *choose_plan(PushSearch *search, Trial *trial, Mask wanted, guint choices)
{
    const Push *chosen = NULL;
    Mask found = {0};

    for (guint i = 0, count = 0; i < search->count && count < choices; i++) {
        const Push *push = &search->pushes[i];

        if (mask_has(&wanted, push->to) && !mask_has(&found, push->to)) {
            mask_add(&found, push->to);
            if (trial_random(trial, ++count) == 0)
                chosen = push;
        }
        if (!(search->sides_tried[push->to] >> push->heading & 1))
            add_runs(search, push, push->to, pusher_after(push));
    }
    if (chosen || search->count == 0)
        return chosen;
    return &search->pushes[trial_random(trial, search->count)];
}

static gboolean dig(Trial *trial, Mask earth)
{
    for (;;) {
        Mask unchecked = earth;

        FOR_EACH_SQUARE (square, unchecked) {
            if (bombz_trial_state(trial)->board[square] != BOMBZ_EARTH)
                earth = mask_without(earth, mask_of(square));
        }
        if (!mask_any(earth))
            return TRUE;
        if (!bombz_walk_to(trial, earth))
            return FALSE;
    }
}

/* The earth on the bomb's path; and sometimes that near its end, which the bomb would cut off. */
static Mask choose_digging(const PushSearch *search, Trial *trial, const Push *last)
{
    Mask bomb = mask_of(last->to), squares = {0};

    if (trial_random(trial, 2) == 0) {
        Mask kept = mask_flood(mask_of(pusher_after(last)), mask_without(search->floor, bomb));

        squares = mask_without(mask_around(mask_around(bomb)), kept);
    }
    for (; last; last = last->previous)
        mask_add(&squares, last->to);
    return mask_and(squares, search->reach);
}

static gboolean play_plan(Trial *trial, const Push *push)
{
    BombzSquare behind = bombz_beside(pusher_after(push), bombz_opposite(push->heading));

    return (!push->previous || play_plan(trial, push->previous)) && dig(trial, mask_of(push->to)) &&
           bombz_walk_to(trial, mask_of(behind)) && bombz_go(trial, push->heading);
}

gboolean bombz_push_bomb(Trial *trial, const BombzBitboards *bitboards, BombzSquare bomb,
                         Mask wanted)
{
    PushSearch search;

    search.floor = mask_or(bitboards->floor, mask_of(bomb));
    search.reach = bombz_bitboards_reach(bitboards);
    search.cleared = mask_or(mask_without(search.floor, bitboards->earth), search.reach);
    search.count = 0;
    memset(search.entered, 0, sizeof search.entered);
    memset(search.sides_tried, 0, sizeof search.sides_tried);
    add_runs(&search, NULL, bomb, bitboards->pusher);

    const Push *last = choose_plan(&search, trial, mask_without(wanted, mask_of(bomb)),
                                   trial_random_skewed(trial, MAX_CHOICES));

    return last && dig(trial, choose_digging(&search, trial, last)) && play_plan(trial, last);
}
