#include "pathfinding.h"

#include "games/bombz/burning.h"
#include "games/bombz/pusher.h"

enum {
    FORESIGHT = 48, /* in steps */
    LONGEST_WALK = BOMBZ_SQUARES,
};

/* The squares that it is death to have arrived on with each step from now. */
typedef struct {
    Mask deadly[FORESIGHT];
    int steps;
} Forecast;

gboolean bombz_finish_step(Trial *trial)
{
    const BombzState *state = bombz_trial_state(trial);
    Input input = bombz_input(state->heading);

    while (state->stride > 0 && trial_step(trial, input))
        continue;
    return trial_can_go_on(trial);
}

gboolean bombz_go(Trial *trial, BombzHeading heading)
{
    return bombz_judge_move(bombz_trial_state(trial), heading) != BOMBZ_MOVE_NOTHING &&
           trial_step(trial, bombz_input(heading)) && bombz_finish_step(trial);
}

gboolean bombz_wait(Trial *trial, guint steps)
{
    for (guint tick = 0; tick < steps * BOMBZ_STEP_TICKS; tick++)
        trial_step(trial, INPUT_STAY);
    return trial_can_go_on(trial);
}

/* The number of the step whose square he is on, when the board changes on a tick from now. */
static int step_at(int tick)
{
    return MIN((tick + BOMBZ_STEP_TICKS - BOMBZ_ARRIVAL_TICK - 1) / BOMBZ_STEP_TICKS,
               FORESIGHT - 1);
}

static void make_forecast(Forecast *forecast, const BombzState *state)
{
    BombzDanger dangers[BOMBZ_SQUARES];

    forecast->steps = 0;
    if (!state->hot_rows)
        return;
    bombz_foresee(state, dangers);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        BombzDanger danger = dangers[square];

        if (!danger.from)
            continue;
        while (forecast->steps <= step_at(danger.until))
            forecast->deadly[forecast->steps++] = (Mask){0};
        for (int step = step_at(danger.from); step <= step_at(danger.until); step++)
            mask_add(&forecast->deadly[step], square);
    }
}

/* Fills in where he can be after each step or wait. Returns how many reach a goal, or -1. */
static int spread(Mask *places, Mask ground, Mask goals, const Forecast *forecast)
{
    for (int step = 0; step < LONGEST_WALK; step++) {
        if (mask_meets(places[step], goals))
            return step;
        places[step + 1] = mask_and(mask_beside(places[step]), ground);
        if (step + 1 < forecast->steps)
            places[step + 1] = mask_without(places[step + 1], forecast->deadly[step + 1]);
        else if (step >= forecast->steps && mask_covers(places[step], places[step + 1]))
            break;
    }
    return -1;
}

/* It is traced back from the goal, turning as seldom as it can. */
static gboolean follow(Trial *trial, const Mask *places, int steps, BombzSquare square)
{
    BombzSquare way[LONGEST_WALK + 1];
    BombzHeading headings[LONGEST_WALK + 1], back = BOMBZ_UP;

    way[steps] = square;
    for (int step = steps; step > 0; step--) {
        while (!mask_has(&places[step - 1], square)) {
            if (mask_has(&places[step - 1], bombz_beside(square, back)))
                square = bombz_beside(square, back);
            else
                back = (back + 1) % BOMBZ_HEADINGS;
        }
        way[step - 1] = square;
        headings[step] = bombz_opposite(back);
    }
    for (int step = 1; step <= steps; step++) {
        if (!(way[step] == way[step - 1] ? bombz_wait(trial, 1) : bombz_go(trial, headings[step])))
            return FALSE;
    }
    return TRUE;
}

static gboolean walk_over(Trial *trial, Mask ground, Mask goals, const Forecast *forecast)
{
    Mask places[LONGEST_WALK + 1];

    places[0] = mask_of(bombz_trial_state(trial)->pusher);

    int steps = spread(places, ground, goals, forecast);

    return steps >= 0 && follow(trial, places, steps, mask_first(mask_and(places[steps], goals)));
}

gboolean bombz_walk_to(Trial *trial, Mask goals)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzChart chart;
    Forecast forecast;

    if (!bombz_finish_step(trial))
        return FALSE;
    if (mask_has(&goals, state->pusher))
        return TRUE;
    bombz_chart(&chart, state);
    make_forecast(&forecast, state);
    return walk_over(trial, mask_or(chart.floor, mask_and(chart.matches, goals)), goals, &forecast);
}

gboolean bombz_take_cover(Trial *trial)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzChart chart;
    Forecast forecast;
    Mask doomed = {0};

    bombz_chart(&chart, state);
    make_forecast(&forecast, state);
    for (int step = 0; step < forecast.steps; step++)
        doomed = mask_or(doomed, forecast.deadly[step]);
    if (!walk_over(trial, chart.floor, mask_not(doomed), &forecast) &&
        !walk_over(trial, mask_or(chart.floor, chart.matches), mask_not(doomed), &forecast))
        return FALSE;
    while (state->hot_rows && trial_step(trial, INPUT_STAY))
        continue;
    return trial_can_go_on(trial);
}
