#include "moves.h"

#include "games/kye/player.h"

/* Besides the errands. */
enum {
    MOVE_GATHER = KYE_ERRAND_KINDS,
    MOVE_WANDER,
    MOVE_WAIT,
    MOVE_STROLL, /* to any square at all */
    MOVES,
};

enum {
    LONGEST_RUN = 16, /* unless he goes as far as he can */
    LONGEST_WAIT = 256,
    LONGEST_PAUSE = 32,
    MOST_GATHERED = 32,
    MOST_RIVALS = 16,
    WANDERING = 8, /* at most so many legs, of at most so many steps */
    TIME_TO_SETTLE = 40,
};

static void go_straight(Trial *trial, int direction, guint steps)
{
    const KyeState *state = kye_trial_state(trial);
    Input input = kye_direction_inputs[direction];

    while (steps-- > 0 && kye_judge_move(state, input_direction(input)) != KYE_MOVE_NOTHING) {
        if (!trial_step(trial, input) || state->events & KYE_EVENT_HURT)
            return;
    }
}

static void wait_at_most(Trial *trial, guint ticks)
{
    while (ticks > 0 && kye_is_lively(kye_trial_state(trial)) && kye_bide(trial))
        ticks--;
}

static void gather(KyeWays *ways, Trial *trial, guint count)
{
    Mask diamonds;

    do {
        kye_chart_update(&ways->chart, kye_trial_state(trial));
        diamonds = ways->chart.things[KYE_DIAMOND];
    } while (kye_walk_to_nearest(ways, trial, &diamonds) && --count > 0);
}

/* Straight ways are twice as likely as diagonals. */
static void wander(Trial *trial)
{
    for (guint legs = trial_roll_some(trial, WANDERING); legs > 0; legs--) {
        guint direction = trial_roll(trial, KYE_DIRECTIONS + KYE_HEADINGS) % KYE_DIRECTIONS;

        go_straight(trial, (int)direction, trial_roll_some(trial, WANDERING));
    }
}

static void stroll(const KyeSurvey *survey, KyeWays *ways, Trial *trial)
{
    guint16 squares[KYE_SQUARES];
    guint count = mask_list(survey->reach, squares);

    kye_walk_to(ways, trial, squares[trial_roll(trial, count)]);
}

static int steps_between(KyeSquare a, KyeSquare b)
{
    return ABS(kye_x(a) - kye_x(b)) + ABS(kye_y(a) - kye_y(b));
}

/* The nearest of a few, since one thing tends to lead to another close by. */
static KyeErrand take_errand(KyeErrands *list, Trial *trial)
{
    KyeSquare kye = kye_trial_state(trial)->kye;
    KyeErrand *best = &list->errands[trial_roll(trial, list->count)];

    for (guint rivals = trial_roll_some(trial, MOST_RIVALS); rivals > 1; rivals--) {
        KyeErrand *rival = &list->errands[trial_roll(trial, list->count)];

        if (steps_between(kye, rival->square) < steps_between(kye, best->square))
            best = rival;
    }

    KyeErrand errand = *best;

    *best = list->errands[--list->count];
    return errand;
}

static void run_errand(KyeErrands *list, KyeWays *ways, Trial *trial)
{
    KyeErrand errand = take_errand(list, trial);
    guint steps = trial_roll(trial, 4) == 0 ? KYE_WIDTH : trial_roll_some(trial, LONGEST_RUN);

    if (kye_walk_to(ways, trial, errand.square))
        go_straight(trial, errand.direction, steps);
}

static gboolean is_on_offer(const KyeSurvey *survey, guint move, gboolean is_lively)
{
    if (move < KYE_ERRAND_KINDS)
        return survey->kinds[move].count > 0;
    if (move == MOVE_GATHER)
        return survey->kinds[KYE_ERRAND_TAKE].count > 0;
    return move == MOVE_WANDER || is_lively;
}

static guint draw_move(const KyeSurvey *survey, Trial *trial, gboolean is_lively)
{
    static const guint8 odds[MOVES] = {
        [KYE_ERRAND_TAKE] = 4, [KYE_ERRAND_PUSH] = 12, [KYE_ERRAND_DIG] = 3,
        [KYE_ERRAND_DRAG] = 3, [KYE_ERRAND_DIE] = 1,   [MOVE_GATHER] = 3,
        [MOVE_WANDER] = 3,     [MOVE_WAIT] = 4,        [MOVE_STROLL] = 1,
    };
    guint totals[MOVES], total = 0, move = 0;

    for (guint i = 0; i < MOVES; i++)
        totals[i] = total += is_on_offer(survey, i, is_lively) ? odds[i] : 0;
    for (guint roll = trial_roll(trial, total); roll >= totals[move];)
        move++;
    return move;
}

/* Now and then Kye gets clear of what he has set off, or stays to see how it ends. */
static void follow_through(Trial *trial, gboolean was_lively)
{
    if (trial_roll(trial, 8) == 0)
        wander(trial);
    if (trial_roll(trial, 4) == 0)
        wait_at_most(trial, trial_roll_some(trial, LONGEST_PAUSE));
    if (!was_lively && trial_roll(trial, 4) != 0)
        wait_at_most(trial, TIME_TO_SETTLE);
}

void kye_play_move(KyeSurvey *survey, KyeWays *ways, Trial *trial, guint number)
{
    gboolean is_lively = kye_is_lively(kye_trial_state(trial));
    gboolean gathers_first = number == 0 && is_on_offer(survey, MOVE_GATHER, is_lively);
    guint move = gathers_first ? MOVE_GATHER : draw_move(survey, trial, is_lively);

    if (move == MOVE_GATHER)
        gather(ways, trial, trial_roll_some(trial, MOST_GATHERED));
    else if (move == MOVE_WANDER)
        wander(trial);
    else if (move == MOVE_WAIT)
        wait_at_most(trial, trial_roll_some(trial, LONGEST_WAIT));
    else if (move == MOVE_STROLL)
        stroll(survey, ways, trial);
    else
        run_errand(&survey->kinds[move], ways, trial);
    follow_through(trial, is_lively);
}
