#include "deadlock.h"

#include <glib/gi18n.h>

#include "solving.h"

/* How long a move may take to do its harm, as a fuse burns or a rock falls. */
#define SECONDS_TO_TAKE_EFFECT 5

gboolean play_find_deadlock(const Play *play, Deadlock *deadlock)
{
    const GameSolving *solving = play_game(play)->solving;

    *deadlock = (Deadlock){0};
    return solving && solving->find_deadlock && play_outcome(play) == OUTCOME_PLAYING &&
           solving->find_deadlock(play_state(play), deadlock);
}

static gboolean is_deadlocked_at(Play *play, guint position)
{
    Deadlock deadlock;

    play_seek(play, position);
    return play_find_deadlock(play, &deadlock);
}

/* By bisection, from a start that is open and a present that is not. */
static guint find_last_open(Play *play, guint deadlocked)
{
    guint open = 0;

    while (deadlocked - open > 1) {
        guint middle = open + (deadlocked - open) / 2;

        if (is_deadlocked_at(play, middle))
            deadlocked = middle;
        else
            open = middle;
    }
    return open;
}

static gboolean is_lost_by_waiting(const Play *play, guint ticks)
{
    const Game *game = play_game(play);
    g_autofree State *state = g_memdup2(play_state(play), game->rules->state_size);
    Deadlock deadlock = {0};

    for (guint i = 0; i < ticks && game->rules->outcome(state) == OUTCOME_PLAYING; i++)
        game->rules->step(state, INPUT_STAY);
    if (game->rules->outcome(state) != OUTCOME_PLAYING)
        return game->rules->outcome(state) == OUTCOME_LOST;
    return game->solving->find_deadlock(state, &deadlock);
}

/*
 * The player may have walked on while the harm was on its way, so this looks for the latest move
 * before which it was safe to wait. Where that is never so, the last move takes the blame.
 */
static guint find_move_to_blame(Play *play, guint last_open)
{
    guint delay = SECONDS_TO_TAKE_EFFECT * play_game(play)->ticks_per_second;

    play_seek(play, last_open + 1);

    guint last_move = play_find_last_move(play);

    for (guint move = last_move;; move = play_find_last_move(play)) {
        play_seek(play, move);
        if (!is_lost_by_waiting(play, last_open - move + delay))
            return move;
        if (move == 0 || last_open - move > delay)
            return last_move;
    }
}

gboolean play_trace_deadlock(const Play *play, Deadlock *deadlock, DeadlockOrigin *origin)
{
    *origin = (DeadlockOrigin){0};
    if (!play_find_deadlock(play, deadlock))
        return FALSE;

    g_autoptr(Play) copy = play_copy(play);

    origin->is_from_start = is_deadlocked_at(copy, 0);
    if (!origin->is_from_start) {
        origin->last_open = find_last_open(copy, play_position(play));
        origin->before_move = find_move_to_blame(copy, origin->last_open);
    }
    return TRUE;
}

const char *deadlock_reason_at_start(const Deadlock *deadlock)
{
    return deadlock->reason_at_start ? deadlock->reason_at_start : deadlock->reason;
}

char *deadlock_describe(const Deadlock *deadlock, const DeadlockOrigin *origin)
{
    if (!origin->is_from_start)
        /* Translators: %s is a sentence that says why. */
        return g_strdup_printf(_("No way to win from here. %s"), deadlock->reason);
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf(_("This level has no way to win. %s"),
                           deadlock_reason_at_start(deadlock));
}

void deadlock_add_marks(const Deadlock *deadlock, Scene *scene)
{
    for (guint i = 0; i < deadlock->square_count; i++) {
        Point square = deadlock->squares[i];

        scene_add_mark(scene, MARK_FAULT, area_between(square, square), 0);
    }
}

static int distance(Point a, Point b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

void deadlock_add_square(Deadlock *deadlock, Point square, Point player)
{
    Point *farthest = deadlock->squares;

    if (deadlock->square_count < DEADLOCK_MAX_SQUARES) {
        deadlock->squares[deadlock->square_count++] = square;
        return;
    }
    for (guint i = 1; i < DEADLOCK_MAX_SQUARES; i++) {
        if (distance(deadlock->squares[i], player) > distance(*farthest, player))
            farthest = &deadlock->squares[i];
    }
    if (distance(square, player) < distance(*farthest, player))
        *farthest = square;
}
