#include "push-plan.h"

#include <string.h>

enum {
    MOST_PUSHES = BOMBZ_SQUARES * BOMBZ_HEADINGS,
    MOST_CHOICES = 32,
};

typedef struct Push {
    const struct Push *previous;
    BombzSquare to;
    BombzHeading heading;
} Push;

typedef struct {
    Mask floor;   /* as if the bomb were not there */
    Mask cleared; /* the floor that is bare, or that he can dig before he starts */
    Mask reach;

    Push pushes[MOST_PUSHES]; /* those with the fewest turns first */
    guint count;
    guint8 entered[BOMBZ_SQUARES]; /* a bit for each heading that the bomb has come in on */
    guint8 sides_tried[BOMBZ_SQUARES];
} Routes;

/* The sides of a bomb that he can walk round to. */
static Mask find_sides(const Routes *routes, BombzSquare bomb, BombzSquare pusher)
{
    Mask floor = mask_without(routes->floor, mask_of(bomb));
    Mask sides = mask_and(mask_beside(mask_of(bomb)), floor);
    Mask reach = mask_of(pusher);

    for (Mask fresh = reach; mask_any(fresh) && !mask_covers(reach, sides);) {
        fresh = mask_without(mask_and(mask_beside(fresh), floor), reach);
        reach = mask_or(reach, fresh);
    }
    return mask_and(reach, sides);
}

static void add_run(Routes *routes, const Push *last, BombzSquare to, BombzHeading heading)
{
    while (!(routes->entered[to] >> heading & 1)) {
        routes->entered[to] |= 1U << heading;
        routes->pushes[routes->count] = (Push){last, to, heading};
        last = &routes->pushes[routes->count++];
        to = bombz_beside(to, heading);
        if (!mask_has(&routes->cleared, to))
            break;
    }
}

static void add_runs(Routes *routes, const Push *last, BombzSquare bomb, BombzSquare pusher)
{
    Mask sides = find_sides(routes, bomb, pusher);

    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        BombzSquare to = bombz_beside(bomb, heading);

        if (!mask_has(&sides, bombz_beside(bomb, bombz_opposite(heading))))
            continue;
        routes->sides_tried[bomb] |= 1U << heading;
        if (mask_has(&routes->cleared, to) || mask_has(&sides, to))
            add_run(routes, last, to, heading);
    }
}

static BombzSquare pusher_after(const Push *push)
{
    return bombz_beside(push->to, bombz_opposite(push->heading));
}

/* One of the first so many that end on a wanted square; failing that, any. NULL if none. */
static const Push *choose_route(Routes *routes, Trial *trial, Mask wanted, guint choices)
{
    const Push *chosen = NULL;
    Mask found = {0};

    for (guint i = 0, count = 0; i < routes->count && count < choices; i++) {
        const Push *push = &routes->pushes[i];

        if (mask_has(&wanted, push->to) && !mask_has(&found, push->to)) {
            mask_add(&found, push->to);
            if (trial_roll(trial, ++count) == 0)
                chosen = push;
        }
        if (!(routes->sides_tried[push->to] >> push->heading & 1))
            add_runs(routes, push, push->to, pusher_after(push));
    }
    if (chosen || routes->count == 0)
        return chosen;
    return &routes->pushes[trial_roll(trial, routes->count)];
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

/* The earth on the route; and sometimes that near its end which he could not get back to. */
static Mask choose_digging(const Routes *routes, Trial *trial, const Push *last)
{
    Mask bomb = mask_of(last->to), squares = {0};

    if (trial_roll(trial, 2) == 0) {
        Mask kept = mask_flood(mask_of(pusher_after(last)), mask_without(routes->floor, bomb));

        squares = mask_without(mask_around(mask_around(bomb)), kept);
    }
    for (; last; last = last->previous)
        mask_add(&squares, last->to);
    return mask_and(squares, routes->reach);
}

static gboolean play_route(Trial *trial, const Push *push)
{
    BombzSquare behind = bombz_beside(pusher_after(push), bombz_opposite(push->heading));

    return (!push->previous || play_route(trial, push->previous)) &&
           dig(trial, mask_of(push->to)) && bombz_walk_to(trial, mask_of(behind)) &&
           bombz_go(trial, push->heading);
}

gboolean bombz_haul(Trial *trial, const BombzChart *chart, BombzSquare bomb, Mask wanted)
{
    Routes routes;

    routes.floor = mask_or(chart->floor, mask_of(bomb));
    routes.reach = bombz_chart_reach(chart);
    routes.cleared = mask_or(mask_without(routes.floor, chart->earth), routes.reach);
    routes.count = 0;
    memset(routes.entered, 0, sizeof routes.entered);
    memset(routes.sides_tried, 0, sizeof routes.sides_tried);
    add_runs(&routes, NULL, bomb, chart->pusher);

    const Push *last = choose_route(&routes, trial, mask_without(wanted, mask_of(bomb)),
                                    trial_roll_some(trial, MOST_CHOICES));

    return last && dig(trial, choose_digging(&routes, trial, last)) && play_route(trial, last);
}
