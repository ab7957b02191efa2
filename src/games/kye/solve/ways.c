#include "ways.h"

#include <string.h>

enum {
    HERE = KYE_DIRECTIONS + 1,
    BITTEN = HERE + 1, /* marks a square as taken while the ways are being found */
    MOST_DETOURS = 6,
};

const int kye_direction_steps[KYE_DIRECTIONS] = {
    1, -KYE_WIDTH, -1, KYE_WIDTH, 1 - KYE_WIDTH, -KYE_WIDTH - 1, KYE_WIDTH - 1, KYE_WIDTH + 1,
};
const Input kye_direction_inputs[KYE_DIRECTIONS] = {'6', '8', '4', '2', '9', '7', '1', '3'};

gboolean kye_is_in_reach_of_beast(const KyeState *state, KyeSquare square)
{
    const guint8 *at = &state->board[square];

    return kye_is_beast(MAX(MAX(at[1], at[-1]), MAX(at[KYE_WIDTH], at[-KYE_WIDTH])));
}

/* A diagonal lies between the heading of its number, less four, and the next. */
static inline gboolean can_walk(const KyeState *state, KyeSquare from, int direction)
{
    int thing = state->board[from + kye_direction_steps[direction]];

    if (direction < KYE_HEADINGS)
        return thing <= KYE_DIAMOND || thing == KYE_DOOR + direction;
    return thing <= KYE_DIAMOND && kye_is_empty(state, from + kye_steps[direction % 4]) &&
           kye_is_empty(state, from + kye_steps[(direction + 1) % 4]);
}

static void mark_bites(KyeWays *ways, const KyeState *state, guint8 from, guint8 to)
{
    KYE_FOR_EACH (position, state, &state->beasts) {
        for (int heading = 0; heading < KYE_HEADINGS; heading++) {
            guint8 *mark = &ways->arrival[state->pieces[position].square + kye_steps[heading]];

            *mark = *mark == from ? to : *mark;
        }
    }
}

/* Breadth first over empty squares. What has to be eaten or entered waits until they run out. */
static KyeSquare spread(KyeWays *ways, const KyeState *state, int goal)
{
    guint16 waiting[KYE_SQUARES];
    int waiting_count = 0, admitted = 0, count = 1;

    for (int next = 0; next < count; next++) {
        KyeSquare from = ways->order[next];

#pragma GCC unroll 8
        for (int direction = 0; direction < KYE_DIRECTIONS; direction++) {
            KyeSquare to = from + kye_direction_steps[direction];

            if (ways->arrival[to] || !can_walk(state, from, direction))
                continue;
            ways->arrival[to] = direction + 1;
            if (to == goal || (goal == KYE_ANY_DIAMOND && state->board[to] == KYE_DIAMOND))
                return to;
            if (kye_is_empty(state, to))
                ways->order[count++] = to;
            else
                waiting[waiting_count++] = to;
        }
        if (admitted == 0)
            ways->clear_count = count;
        if (next + 1 == count && admitted < waiting_count)
            ways->order[count++] = waiting[admitted++];
    }
    ways->count = count;
    return KYE_NOWHERE;
}

KyeSquare kye_find_ways(KyeWays *ways, const KyeState *state, int goal)
{
    memset(ways->arrival, 0, sizeof ways->arrival);
    ways->arrival[state->kye] = HERE;
    ways->order[0] = state->kye;
    ways->count = ways->clear_count = 1;
    if (goal == state->kye)
        return goal;
    mark_bites(ways, state, 0, BITTEN);

    KyeSquare found = spread(ways, state, goal);

    mark_bites(ways, state, BITTEN, 0);
    return found;
}

static gboolean is_safe_step(const KyeState *state, int direction)
{
    return can_walk(state, state->kye, direction) &&
           !kye_is_in_reach_of_beast(state, state->kye + kye_direction_steps[direction]);
}

gboolean kye_bide(Trial *trial)
{
    const KyeState *state = (const KyeState *)trial->state;

    if (kye_is_in_reach_of_beast(state, state->kye)) {
        guint first = trial_roll(trial, KYE_DIRECTIONS);

        for (guint i = 0; i < KYE_DIRECTIONS; i++) {
            if (is_safe_step(state, (first + i) % KYE_DIRECTIONS))
                return trial_step(trial, kye_direction_inputs[(first + i) % KYE_DIRECTIONS]);
        }
    }
    return trial_step(trial, INPUT_STAY);
}

/* Stops where the way is no longer open. FALSE if the trial is over. */
static gboolean retrace(const KyeWays *ways, Trial *trial, KyeSquare goal)
{
    guint8 directions[KYE_SQUARES];
    int count = 0;

    for (KyeSquare at = goal; ways->arrival[at] != HERE; count++) {
        directions[count] = ways->arrival[at] - 1;
        at -= kye_direction_steps[directions[count]];
    }
    while (count-- > 0 && is_safe_step((const KyeState *)trial->state, directions[count])) {
        if (!trial_step(trial, kye_direction_inputs[directions[count]]))
            return FALSE;
    }
    return TRUE;
}

gboolean kye_follow_ways(const KyeWays *ways, Trial *trial, KyeSquare goal)
{
    const KyeState *state = (const KyeState *)trial->state;
    KyeWays detour;

    for (int detours = 0; detours <= MOST_DETOURS; detours++) {
        if (detours > 0) {
            kye_find_ways(&detour, state, goal);
            ways = &detour;
        }
        if (!(ways->arrival[goal] ? retrace(ways, trial, goal) : kye_bide(trial)))
            break;
        if (state->kye == goal)
            break;
    }
    return state->kye == goal;
}
