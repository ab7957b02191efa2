#include "steering.h"

#include "burning.h"
#include "pusher.h"

/* The pointer can't go beyond the board, so a square on the edge stands for the way out. */
static Input leave_if_possible(const BombzState *state)
{
    for (int turn = 0; turn < BOMBZ_HEADINGS; turn++) {
        BombzHeading heading = (state->heading + turn) % BOMBZ_HEADINGS;

        if (bombz_judge_move(state, heading) == BOMBZ_MOVE_LEAVE)
            return bombz_input(heading);
    }
    return INPUT_STAY;
}

Input bombz_steer(const State *game_state, Point target)
{
    const BombzState *state = (const BombzState *)game_state;
    int dx = target.x - bombz_point(state->pusher).x;
    int dy = target.y - bombz_point(state->pusher).y;
    BombzHeading sideways = dx > 0 ? BOMBZ_RIGHT : BOMBZ_LEFT;
    BombzHeading upright = dy > 0 ? BOMBZ_DOWN : BOMBZ_UP;
    BombzHeading longer = ABS(dx) >= ABS(dy) ? sideways : upright;
    BombzHeading shorter = ABS(dx) >= ABS(dy) ? upright : sideways;

    if (dx == 0 && dy == 0)
        return leave_if_possible(state);
    if (bombz_judge_move(state, longer) != BOMBZ_MOVE_NOTHING)
        return bombz_input(longer);

    /* Sliding along a wall must not move or light a bomb that was not aimed at. */
    if (dx != 0 && dy != 0 && bombz_judge_move(state, shorter) == BOMBZ_MOVE_STEP)
        return bombz_input(shorter);
    return INPUT_STAY;
}

/* A match is never picked up in passing: it would be wasted, or stop the player from pushing. */
static gboolean is_walkable(BombzThing thing, gboolean is_goal)
{
    return thing == BOMBZ_EMPTY || thing == BOMBZ_EARTH || bombz_is_deadly(thing) ||
           (is_goal && thing == BOMBZ_MATCH);
}

/* For a square that is reached with the nth step, and left with the next unless it is the goal. */
static gboolean is_safe(BombzDanger danger, int steps, gboolean is_goal)
{
    int arrives = (steps - 1) * BOMBZ_STEP_TICKS + BOMBZ_ARRIVAL_TICK;

    return danger.until <= arrives || (!is_goal && danger.from > arrives + BOMBZ_STEP_TICKS);
}

Input bombz_walk(const State *game_state, Point target)
{
    const BombzState *state = (const BombzState *)game_state;
    BombzSquare goal = bombz_square(target.x, target.y);
    BombzDanger dangers[BOMBZ_SQUARES];
    Input first_input[BOMBZ_SQUARES] = {0};
    int steps[BOMBZ_SQUARES] = {0};
    BombzSquare queue[BOMBZ_SQUARES] = {state->pusher};

    if (goal == state->pusher)
        return leave_if_possible(state);
    bombz_forecast(state, dangers);
    for (int next = 0, length = 1; next < length; next++) {
        BombzSquare from = queue[next];

        for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
            BombzSquare to = bombz_beside(from, heading);

            if (to == BOMBZ_NOWHERE || to == state->pusher || steps[to] ||
                !is_walkable(state->board[to], to == goal) ||
                !is_safe(dangers[to], steps[from] + 1, to == goal))
                continue;
            steps[to] = steps[from] + 1;
            first_input[to] = first_input[from];
            if (from == state->pusher)
                first_input[to] = bombz_input(heading);
            if (to == goal)
                return first_input[to];
            queue[length++] = to;
        }
    }
    return INPUT_STAY;
}
