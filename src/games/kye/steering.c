#include "steering.h"

#include "player.h"

/* Straight ways first, so that of two equally short walks the plainer one is taken. */
static const Point directions[] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

#define STRAIGHT_DIRECTIONS 4

static gboolean leads_to_empty(const KyeState *state, KyeSquare from, Point direction)
{
    return kye_is_empty(state, from + kye_square(direction.x, direction.y));
}

static Point unsqueeze(const KyeState *state, Point direction)
{
    Point horizontal = {direction.x, 0};
    Point vertical = {0, direction.y};

    if (!kye_is_squeezed(state, state->kye, direction))
        return direction;
    if (leads_to_empty(state, state->kye, horizontal))
        return horizontal;
    return leads_to_empty(state, state->kye, vertical) ? vertical : direction;
}

Input kye_steer(const State *game_state, Point target)
{
    const KyeState *state = (const KyeState *)game_state;
    Point toward = {sign(target.x - kye_x(state->kye)), sign(target.y - kye_y(state->kye))};
    Point direction = unsqueeze(state, toward);

    if (kye_judge_move(state, direction) != KYE_MOVE_NOTHING)
        return input_toward(direction.x, direction.y);

    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        gboolean is_nearer = directions[i].x * toward.x + directions[i].y * toward.y > 0;

        if (is_nearer && leads_to_empty(state, state->kye, directions[i]))
            return input_toward(directions[i].x, directions[i].y);
    }
    return INPUT_STAY;
}

/* The way is over empty squares, but may end on anything that Kye eats. */
static gboolean is_walkable(KyeThing thing, gboolean is_goal)
{
    return thing == KYE_EMPTY || (is_goal && kye_is(thing, KYE_KIND_FOOD));
}

Input kye_walk(const State *game_state, Point target)
{
    const KyeState *state = (const KyeState *)game_state;
    KyeSquare goal = kye_square(target.x, target.y);
    Input first_input[KYE_SQUARES] = {0};
    KyeSquare queue[KYE_SQUARES] = {state->kye};
    int length = 1;

    for (int next = 0; next < length; next++) {
        KyeSquare from = queue[next];

        for (gsize i = 0; i < G_N_ELEMENTS(directions); i++) {
            KyeSquare to = from + kye_square(directions[i].x, directions[i].y);

            if (first_input[to] || !is_walkable(state->board[to], to == goal) ||
                kye_is_squeezed(state, from, directions[i]))
                continue;
            first_input[to] = first_input[from];
            if (from == state->kye)
                first_input[to] = input_toward(directions[i].x, directions[i].y);
            if (to == goal)
                return first_input[to];
            queue[length++] = to;
        }
    }
    return INPUT_STAY;
}
