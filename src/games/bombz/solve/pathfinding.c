#include "pathfinding.h"

#include "games/bombz/burning.h"
#include "games/bombz/pusher.h"

enum {
    FORECAST_STEPS = 48, /* in steps */
    LONGEST_WALK = BOMBZ_SQUARES,
};

/* For each step from now, the squares on which arriving would kill the player. */
typedef struct {
    Mask deadly[FORECAST_STEPS];
    int steps;
} Forecast;

gboolean bombz_finish_step(Trial *trial)
{
    const BombzState *state = bombz_trial_state(trial);
    Input input = bombz_input(state->heading);

    while (state->stride > 0 && trial_step(trial, input))
        continue;
    return trial_can_continue(trial);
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
    return trial_can_continue(trial);
}

/*
 * The number of the step whose square the player is on, when the board changes on a tick from now.
 */
static int step_at(int tick)
{
    return MIN((tick + BOMBZ_STEP_TICKS - BOMBZ_ARRIVAL_TICK - 1) / BOMBZ_STEP_TICKS,
               FORECAST_STEPS - 1);
}

static void make_forecast(Forecast *forecast, const BombzState *state)
{
    BombzDanger dangers[BOMBZ_SQUARES];

    forecast->steps = 0;
    if (!state->hot_rows)
        return;
    bombz_forecast(state, dangers);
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

/* Fills in where the player can be after each step or wait. Returns the steps to a goal, or -1. */
static int search_in_space_time(Mask *layers, Mask walkable, Mask goals, const Forecast *forecast)
{
    for (int step = 0; step < LONGEST_WALK; step++) {
        if (mask_meets(layers[step], goals))
            return step;
        layers[step + 1] = mask_and(mask_beside(layers[step]), walkable);
        if (step + 1 < forecast->steps)
            layers[step + 1] = mask_without(layers[step + 1], forecast->deadly[step + 1]);
        else if (step >= forecast->steps && mask_covers(layers[step], layers[step + 1]))
            break;
    }
    return -1;
}

/* The path is traced back from the goal, turning as seldom as it can, and then played. */
static gboolean follow_path(Trial *trial, const Mask *layers, int steps, BombzSquare square)
{
    BombzSquare path[LONGEST_WALK + 1];
    BombzHeading headings[LONGEST_WALK + 1], back = BOMBZ_UP;

    path[steps] = square;
    for (int step = steps; step > 0; step--) {
        while (!mask_has(&layers[step - 1], square)) {
            if (mask_has(&layers[step - 1], bombz_beside(square, back)))
                square = bombz_beside(square, back);
            else
                back = (back + 1) % BOMBZ_HEADINGS;
        }
        path[step - 1] = square;
        headings[step] = bombz_opposite(back);
    }
    for (int step = 1; step <= steps; step++) {
        if (!(path[step] == path[step - 1] ? bombz_wait(trial, 1)
                                           : bombz_go(trial, headings[step])))
            return FALSE;
    }
    return TRUE;
}

static gboolean walk_over(Trial *trial, Mask walkable, Mask goals, const Forecast *forecast)
{
    Mask layers[LONGEST_WALK + 1];

    layers[0] = mask_of(bombz_trial_state(trial)->pusher);

    int steps = search_in_space_time(layers, walkable, goals, forecast);

    return steps >= 0 &&
           follow_path(trial, layers, steps, mask_first(mask_and(layers[steps], goals)));
}

gboolean bombz_walk_to(Trial *trial, Mask goals)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzBitboards bitboards;
    Forecast forecast;

    if (!bombz_finish_step(trial))
        return FALSE;
    if (mask_has(&goals, state->pusher))
        return TRUE;
    bombz_bitboards_init(&bitboards, state);
    make_forecast(&forecast, state);
    return walk_over(trial, mask_or(bitboards.floor, mask_and(bitboards.matches, goals)), goals,
                     &forecast);
}

gboolean bombz_take_cover(Trial *trial)
{
    const BombzState *state = bombz_trial_state(trial);
    BombzBitboards bitboards;
    Forecast forecast;
    Mask unsafe = {0};

    bombz_bitboards_init(&bitboards, state);
    make_forecast(&forecast, state);
    for (int step = 0; step < forecast.steps; step++)
        unsafe = mask_or(unsafe, forecast.deadly[step]);
    if (!walk_over(trial, bitboards.floor, mask_not(unsafe), &forecast) &&
        !walk_over(trial, mask_or(bitboards.floor, bitboards.matches), mask_not(unsafe), &forecast))
        return FALSE;
    while (state->hot_rows && trial_step(trial, INPUT_STAY))
        continue;
    return trial_can_continue(trial);
}
