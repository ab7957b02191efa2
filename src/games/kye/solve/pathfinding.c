#include "pathfinding.h"

enum {
    NO_PATH = -1,
    MAX_REPLANS = 12,
    MAX_WAITS = 4, /* ticks to wait for something to get out of the way */
};

static const int direction_steps[KYE_DIRECTIONS] = {
    1, -KYE_WIDTH, -1, KYE_WIDTH, 1 - KYE_WIDTH, -KYE_WIDTH - 1, KYE_WIDTH - 1, KYE_WIDTH + 1,
};
const Input kye_direction_inputs[KYE_DIRECTIONS] = {'6', '8', '4', '2', '9', '7', '1', '3'};

gboolean kye_has_moving_pieces(const KyeState *state)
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

    return kye_is(at[1], KYE_KIND_BEAST) || kye_is(at[-1], KYE_KIND_BEAST) ||
           kye_is(at[KYE_WIDTH], KYE_KIND_BEAST) || kye_is(at[-KYE_WIDTH], KYE_KIND_BEAST);
}

static inline gboolean can_walk(const KyeState *state, int direction)
{
    KyeSquare from = state->kye;
    int thing = state->board[from + direction_steps[direction]];

    if (direction < KYE_HEADINGS)
        return kye_is(thing, KYE_KINDS_FLOOR) ||
               (kye_is(thing, KYE_KIND_DOOR) && (int)kye_heading_of(thing) == direction);
    return kye_is(thing, KYE_KINDS_FLOOR) &&
           kye_is_empty(state, from + kye_steps[direction % KYE_HEADINGS]) &&
           kye_is_empty(state, from + kye_steps[(direction + 1) % KYE_HEADINGS]);
}

static inline gboolean is_safe_step(const KyeState *state, int direction)
{
    return can_walk(state, direction) &&
           !is_beside_beast(state, state->kye + direction_steps[direction]);
}

gboolean kye_wait_safely(Trial *trial)
{
    const KyeState *state = kye_trial_state(trial);

    if (is_beside_beast(state, state->kye)) {
        guint first = trial_random(trial, KYE_DIRECTIONS);

        for (guint i = first; i < first + KYE_DIRECTIONS; i++) {
            if (is_safe_step(state, i % KYE_DIRECTIONS))
                return trial_step(trial, kye_direction_inputs[i % KYE_DIRECTIONS]);
        }
    }
    return trial_step(trial, INPUT_STAY);
}

/* Breadth-first search back from the goals. Returns the player's distance, or NO_PATH. */
static int search_from_goals(KyePathfinder *pathfinder, const Mask *goals, KyeWalkable walkable,
                             KyeSquare kye)
{
    Mask near = *goals;

    for (int steps = 0;; steps++) {
        Mask nearer = near;

        pathfinder->within[steps] = near;
        if (mask_has(&pathfinder->within[steps], kye))
            return steps;
        FOR_EACH_HEADING (heading)
            near = mask_or(near, mask_before(mask_and(nearer, walkable.entries[heading]), heading));
        if (!mask_any(mask_without(near, nearer)))
            return NO_PATH;
    }
}

/* The pieces that are likely to have moved on by the time the player gets to them. */
static Mask find_moving_pieces(const KyeBitboards *bitboards)
{
    Mask moving =
        mask_or(kye_bitboards_beasts(bitboards), kye_bitboards_find(bitboards, KYE_KIND_BOUNCER));

    FOR_EACH_HEADING (heading)
        moving = mask_or(moving, mask_and(kye_bitboards_sliders(bitboards, heading),
                                          mask_before(bitboards->things[KYE_EMPTY], heading)));
    return moving;
}

/*
 * A path over empty squares; failing that, one that disturbs things; or one through moving pieces.
 */
static int find_path(KyePathfinder *pathfinder, const KyeState *state, const Mask *goals)
{
    KyeBitboards *bitboards = &pathfinder->bitboards;

    kye_bitboards_update(bitboards, state);

    Mask floor = kye_bitboards_floor(bitboards);
    Mask beside_beasts = mask_beside(kye_bitboards_beasts(bitboards));
    Mask clutter =
        mask_without(kye_bitboards_find(bitboards, KYE_KIND_FOOD | KYE_KIND_DOOR), *goals);
    KyeSquare kye = state->kye;
    int steps = search_from_goals(
        pathfinder, goals,
        kye_bitboards_walkable(bitboards, floor, mask_or(beside_beasts, clutter)), kye);

    if (steps == NO_PATH)
        steps = search_from_goals(pathfinder, goals,
                                  kye_bitboards_walkable(bitboards, floor, beside_beasts), kye);
    if (steps == NO_PATH && kye_has_moving_pieces(state)) {
        floor = mask_or(floor, find_moving_pieces(bitboards));
        steps = search_from_goals(pathfinder, goals,
                                  kye_bitboards_walkable(bitboards, floor, (Mask){0}), kye);
    }
    return steps;
}

static inline int steps_saved(int direction)
{
    return direction < KYE_HEADINGS ? 1 : 2;
}

static inline gboolean leads_nearer(const KyePathfinder *pathfinder, const KyeState *state,
                                    int steps, int direction)
{
    int left = steps - steps_saved(direction);

    return left >= 0 && can_walk(state, direction) &&
           mask_has(&pathfinder->within[left], state->kye + direction_steps[direction]) &&
           is_safe_step(state, direction);
}

/* Prefers diagonals, which are quicker; but before that, an empty square to one that is eaten. */
static int choose_direction(const KyePathfinder *pathfinder, const KyeState *state, int steps)
{
    int choice = NO_PATH;

#pragma GCC unroll 8
    for (int direction = KYE_DIRECTIONS - 1; direction >= 0; direction--) {
        if (!leads_nearer(pathfinder, state, steps, direction))
            continue;
        if (steps == steps_saved(direction) ||
            kye_is_empty(state, state->kye + direction_steps[direction]))
            return direction;
        choice = MAX(choice, direction);
    }
    return choice;
}

/* Stops where the path stays blocked, or where the player has to dodge. */
static void follow_path(const KyePathfinder *pathfinder, Trial *trial, int steps)
{
    const KyeState *state = kye_trial_state(trial);

    for (int waits = 0; steps > 0 && waits < MAX_WAITS && trial_can_continue(trial);) {
        KyeSquare from = state->kye;
        int direction = choose_direction(pathfinder, state, steps);

        if (direction != NO_PATH) {
            trial_step(trial, kye_direction_inputs[direction]);
            steps -= steps_saved(direction);
        } else if (kye_wait_safely(trial) && state->kye == from) {
            waits++;
        } else {
            return;
        }
    }
}

gboolean kye_walk_to_nearest(KyePathfinder *pathfinder, Trial *trial, const Mask *goals)
{
    const KyeState *state = kye_trial_state(trial);
    int replans = 0, waits = 0;

    while (!mask_has(goals, state->kye)) {
        if (!trial_can_continue(trial) || replans++ > MAX_REPLANS)
            return FALSE;

        int steps = find_path(pathfinder, state, goals);

        if (steps != NO_PATH)
            follow_path(pathfinder, trial, steps);
        else if (waits++ < MAX_WAITS && kye_has_moving_pieces(state))
            kye_wait_safely(trial);
        else
            return FALSE;
    }
    return TRUE;
}

static inline Point offset_toward(KyeSquare from, KyeSquare goal)
{
    return (Point){sign(kye_x(goal) - kye_x(from)), sign(kye_y(goal) - kye_y(from))};
}

static inline gboolean is_clear_step(const KyeState *state, KyeSquare from, Point offset)
{
    KyeSquare to = from + kye_square(offset.x, offset.y);

    return kye_is_empty(state, to) && kye_is(state->board[from + offset.x], KYE_KINDS_OPEN) &&
           kye_is(state->board[to - offset.x], KYE_KINDS_OPEN) && !is_beside_beast(state, to);
}

static gboolean has_direct_path(const KyeState *state, KyeSquare goal)
{
    for (KyeSquare at = state->kye; at != goal;) {
        Point offset = offset_toward(at, goal);

        if (!is_clear_step(state, at, offset))
            return FALSE;
        at += kye_square(offset.x, offset.y);
    }
    return TRUE;
}

/* Most walks are short and open, and need no search. */
static void walk_directly(Trial *trial, KyeSquare goal)
{
    const KyeState *state = kye_trial_state(trial);

    while (state->kye != goal) {
        Point offset = offset_toward(state->kye, goal);

        if (!is_clear_step(state, state->kye, offset) ||
            !trial_step(trial, input_toward(offset.x, offset.y)))
            return;
    }
}

gboolean kye_walk_to(KyePathfinder *pathfinder, Trial *trial, KyeSquare goal)
{
    Mask goals = mask_of(goal);

    if (has_direct_path(kye_trial_state(trial), goal))
        walk_directly(trial, goal);
    return kye_walk_to_nearest(pathfinder, trial, &goals);
}
