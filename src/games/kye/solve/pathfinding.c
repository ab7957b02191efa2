#include "pathfinding.h"

enum {
    NO_WAY = -1,
    MOST_DETOURS = 12,
    PATIENCE = 4, /* the ticks that he waits for something to get out of the way */
};

static const int direction_steps[KYE_DIRECTIONS] = {
    1, -KYE_WIDTH, -1, KYE_WIDTH, 1 - KYE_WIDTH, -KYE_WIDTH - 1, KYE_WIDTH - 1, KYE_WIDTH + 1,
};
const Input kye_direction_inputs[KYE_DIRECTIONS] = {'6', '8', '4', '2', '9', '7', '1', '3'};

gboolean kye_is_lively(const KyeState *state)
{
    guint64 any = 0;

    for (int i = 0; i < KYE_SET_WORDS; i++)
        any |= state->awake.words[i] | state->bouncers.words[i] | state->shooters.words[i] |
               state->timers.words[i];
    return any != 0;
}

/* Beasts are the last of the things, so only the greatest neighbour need be asked. */
static inline gboolean is_beside_beast(const KyeState *state, KyeSquare square)
{
    const guint8 *at = &state->board[square];

    return kye_is_beast(MAX(MAX(at[1], at[-1]), MAX(at[KYE_WIDTH], at[-KYE_WIDTH])));
}

static inline gboolean can_walk(const KyeState *state, int direction)
{
    KyeSquare from = state->kye;
    int thing = state->board[from + direction_steps[direction]];

    if (direction < KYE_HEADINGS)
        return thing <= KYE_DIAMOND || thing == KYE_DOOR + direction;
    return thing <= KYE_DIAMOND &&
           kye_is_empty(state, from + kye_steps[direction % KYE_HEADINGS]) &&
           kye_is_empty(state, from + kye_steps[(direction + 1) % KYE_HEADINGS]);
}

static inline gboolean is_safe_step(const KyeState *state, int direction)
{
    return can_walk(state, direction) &&
           !is_beside_beast(state, state->kye + direction_steps[direction]);
}

gboolean kye_bide(Trial *trial)
{
    const KyeState *state = kye_trial_state(trial);

    if (is_beside_beast(state, state->kye)) {
        guint first = trial_roll(trial, KYE_DIRECTIONS);

        for (guint i = first; i < first + KYE_DIRECTIONS; i++) {
            if (is_safe_step(state, i % KYE_DIRECTIONS))
                return trial_step(trial, kye_direction_inputs[i % KYE_DIRECTIONS]);
        }
    }
    return trial_step(trial, INPUT_STAY);
}

/* Spreads back from the goals until it meets Kye, and returns how many steps that took. */
static int spread(KyeWays *ways, const Mask *goals, KyeGround ground, KyeSquare kye)
{
    Mask near = *goals;

    for (int steps = 0;; steps++) {
        Mask nearer = near;

        ways->within[steps] = near;
        if (mask_has(&ways->within[steps], kye))
            return steps;
        FOR_EACH_HEADING (heading)
            near = mask_or(near, mask_before(mask_and(nearer, ground.entries[heading]), heading));
        if (!mask_any(mask_without(near, nearer)))
            return NO_WAY;
    }
}

/* The pieces that are likely to have moved on by the time Kye gets to them. */
static Mask find_traffic(const KyeChart *chart)
{
    Mask traffic =
        mask_or(kye_chart_beasts(chart), kye_chart_find(chart, KYE_BOUNCER, KYE_STICKER_VERTICAL));

    FOR_EACH_HEADING (heading)
        traffic = mask_or(traffic, mask_and(kye_chart_sliders(chart, heading),
                                            mask_before(chart->things[KYE_EMPTY], heading)));
    return traffic;
}

/* A way over empty squares; failing that, one that disturbs things; or else one through traffic. */
static int find_way(KyeWays *ways, const KyeState *state, const Mask *goals)
{
    KyeChart *chart = &ways->chart;

    kye_chart_update(chart, state);

    Mask floor = kye_chart_floor(chart);
    Mask bites = mask_beside(kye_chart_beasts(chart));
    Mask clutter = mask_without(kye_chart_find(chart, KYE_SOFT_BLOCK, KYE_WALL), *goals);
    KyeSquare kye = state->kye;
    int steps = spread(ways, goals, kye_chart_ground(chart, floor, mask_or(bites, clutter)), kye);

    if (steps == NO_WAY)
        steps = spread(ways, goals, kye_chart_ground(chart, floor, bites), kye);
    if (steps == NO_WAY && kye_is_lively(state)) {
        floor = mask_or(floor, find_traffic(chart));
        steps = spread(ways, goals, kye_chart_ground(chart, floor, (Mask){0}), kye);
    }
    return steps;
}

static inline int steps_saved(int direction)
{
    return direction < KYE_HEADINGS ? 1 : 2;
}

static inline gboolean leads_nearer(const KyeWays *ways, const KyeState *state, int steps,
                                    int direction)
{
    int left = steps - steps_saved(direction);

    return left >= 0 && can_walk(state, direction) &&
           mask_has(&ways->within[left], state->kye + direction_steps[direction]) &&
           is_safe_step(state, direction);
}

/* Diagonals first, since they are quicker; but an empty square comes before a meal on the way. */
static int choose_direction(const KyeWays *ways, const KyeState *state, int steps)
{
    int choice = NO_WAY;

#pragma GCC unroll 8
    for (int direction = KYE_DIRECTIONS - 1; direction >= 0; direction--) {
        if (!leads_nearer(ways, state, steps, direction))
            continue;
        if (steps == steps_saved(direction) ||
            kye_is_empty(state, state->kye + direction_steps[direction]))
            return direction;
        choice = MAX(choice, direction);
    }
    return choice;
}

/* Stops where the way stays shut, or where Kye has to dodge. */
static void follow_way(const KyeWays *ways, Trial *trial, int steps)
{
    const KyeState *state = kye_trial_state(trial);

    for (int waits = 0; steps > 0 && waits < PATIENCE && trial_can_go_on(trial);) {
        KyeSquare from = state->kye;
        int direction = choose_direction(ways, state, steps);

        if (direction != NO_WAY) {
            trial_step(trial, kye_direction_inputs[direction]);
            steps -= steps_saved(direction);
        } else if (kye_bide(trial) && state->kye == from) {
            waits++;
        } else {
            return;
        }
    }
}

gboolean kye_walk_to_nearest(KyeWays *ways, Trial *trial, const Mask *goals)
{
    const KyeState *state = kye_trial_state(trial);
    int detours = 0, waits = 0;

    while (!mask_has(goals, state->kye)) {
        if (!trial_can_go_on(trial) || detours++ > MOST_DETOURS)
            return FALSE;

        int steps = find_way(ways, state, goals);

        if (steps != NO_WAY)
            follow_way(ways, trial, steps);
        else if (waits++ < PATIENCE && kye_is_lively(state))
            kye_bide(trial);
        else
            return FALSE;
    }
    return TRUE;
}

static inline Point heading_for(KyeSquare from, KyeSquare goal)
{
    return (Point){sign(kye_x(goal) - kye_x(from)), sign(kye_y(goal) - kye_y(from))};
}

static inline gboolean is_clear_step(const KyeState *state, KyeSquare from, Point way)
{
    KyeSquare to = from + kye_square(way.x, way.y);

    return kye_is_empty(state, to) && state->board[from + way.x] <= KYE_PLAYER &&
           state->board[to - way.x] <= KYE_PLAYER && !is_beside_beast(state, to);
}

static gboolean is_in_plain_sight(const KyeState *state, KyeSquare goal)
{
    for (KyeSquare at = state->kye; at != goal;) {
        Point way = heading_for(at, goal);

        if (!is_clear_step(state, at, way))
            return FALSE;
        at += kye_square(way.x, way.y);
    }
    return TRUE;
}

/* Most walks are short and open, and need no search. */
static void make_beeline(Trial *trial, KyeSquare goal)
{
    const KyeState *state = kye_trial_state(trial);

    while (state->kye != goal) {
        Point way = heading_for(state->kye, goal);

        if (!is_clear_step(state, state->kye, way) ||
            !trial_step(trial, input_toward(way.x, way.y)))
            return;
    }
}

gboolean kye_walk_to(KyeWays *ways, Trial *trial, KyeSquare goal)
{
    Mask goals = mask_of(goal);

    if (is_in_plain_sight(kye_trial_state(trial), goal))
        make_beeline(trial, goal);
    return kye_walk_to_nearest(ways, trial, &goals);
}
