#include "pusher.h"

#include "burning.h"

static gboolean has_room_for_bomb(const BombzState *state, BombzSquare square)
{
    return square != BOMBZ_NOWHERE &&
           (state->board[square] == BOMBZ_EMPTY || bombz_is_deadly(state->board[square]));
}

BombzMove bombz_judge_move(const BombzState *state, BombzHeading heading)
{
    BombzSquare next = bombz_beside(state->pusher, heading);

    if (next == BOMBZ_NOWHERE)
        return state->bombs == 0 ? BOMBZ_MOVE_LEAVE : BOMBZ_MOVE_NOTHING;

    BombzThing thing = state->board[next];

    if (thing == BOMBZ_BOMB && state->has_match)
        return BOMBZ_MOVE_LIGHT;
    if (thing == BOMBZ_BOMB && has_room_for_bomb(state, bombz_beside(next, heading)))
        return BOMBZ_MOVE_PUSH;
    if (thing == BOMBZ_METAL || thing == BOMBZ_FENCE || bombz_is_bomb(thing))
        return BOMBZ_MOVE_NOTHING;
    return BOMBZ_MOVE_STEP;
}

static Events start_step(BombzState *state, BombzHeading heading, BombzMove move)
{
    BombzSquare next = bombz_beside(state->pusher, heading);

    state->heading = heading;
    if (move == BOMBZ_MOVE_LIGHT) {
        state->has_match = FALSE;
        bombz_light(state, next);
        return BOMBZ_EVENT_LIGHT;
    }
    state->stride = 1;
    state->moves++;
    if (move != BOMBZ_MOVE_PUSH)
        return 0;
    state->is_pushing = TRUE;
    state->board[next] = BOMBZ_EMPTY;
    return BOMBZ_EVENT_PUSH;
}

/* Of two directions, the one that is a turn is tried first, so a diagonal makes a staircase. */
static Events follow_input(BombzState *state, Point held)
{
    gboolean faces_sideways = bombz_directions[state->heading].x != 0;
    BombzHeading sideways = held.x > 0 ? BOMBZ_RIGHT : BOMBZ_LEFT;
    BombzHeading upright = held.y > 0 ? BOMBZ_DOWN : BOMBZ_UP;
    BombzMove sideways_move = held.x ? bombz_judge_move(state, sideways) : BOMBZ_MOVE_NOTHING;
    BombzMove upright_move = held.y ? bombz_judge_move(state, upright) : BOMBZ_MOVE_NOTHING;

    if (upright_move && (faces_sideways || !sideways_move))
        return start_step(state, upright, upright_move);
    return sideways_move ? start_step(state, sideways, sideways_move) : 0;
}

/* On leaving the board, the player keeps the square of the way out. */
static Events arrive(BombzState *state)
{
    BombzSquare next = bombz_beside(state->pusher, state->heading);

    if (next == BOMBZ_NOWHERE) {
        state->outcome = OUTCOME_WON;
        return BOMBZ_EVENT_WON;
    }

    BombzThing thing = state->board[next];

    state->pusher = next;
    if (thing != BOMBZ_EARTH && thing != BOMBZ_MATCH)
        return 0;
    state->board[next] = BOMBZ_EMPTY;
    state->has_match |= thing == BOMBZ_MATCH;
    return thing == BOMBZ_MATCH ? BOMBZ_EVENT_MATCH : BOMBZ_EVENT_DIG;
}

static void finish_step(BombzState *state)
{
    if (state->is_pushing)
        state->board[bombz_beside(state->pusher, state->heading)] = BOMBZ_BOMB;
    state->is_pushing = FALSE;
    state->stride = 0;
}

Events bombz_move_pusher(BombzState *state, Input input)
{
    if (bombz_is_deadly(state->board[state->pusher])) {
        state->outcome = OUTCOME_LOST;
        return BOMBZ_EVENT_LOST;
    }
    if (state->stride == 0)
        return follow_input(state, input_direction(input));
    if (++state->stride == BOMBZ_ARRIVAL_TICK)
        return arrive(state);
    if (state->stride == BOMBZ_STEP_TICKS)
        finish_step(state);
    return 0;
}
