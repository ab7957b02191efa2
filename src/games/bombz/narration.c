/* Goes through a win move by move, and tells the pushes, the matches, the fuses and the waits. */
#include "narration.h"

#include <glib/gi18n.h>

#include "art.h"
#include "burning.h"
#include "rules.h"

#define LONG_WAIT (BOMBZ_TICKS_PER_SECOND / 2)
#define LONGEST_WAY_ROUND (6 * BOMBZ_STEP_TICKS) /* between two pushes that are told as one */
#define MOST_STRETCHES 3

typedef struct {
    Play *win;
    GArray *instructions;
    guint start, end; /* of the move or the wait */
    BombzState before, after;
} Narrator;

static Instruction *find_push_to_go_on(const Narrator *narrator, Point from, Point to)
{
    GArray *all = narrator->instructions;
    Instruction *last = all->len ? &g_array_index(all, Instruction, all->len - 1) : NULL;

    if (!last || last->kind != INSTRUCTION_PUSH ||
        narrator->start - last->end > LONGEST_WAY_ROUND ||
        !point_equal(from, g_array_index(last->track, Point, last->track->len - 1)) ||
        narration_count_stretches(last->track, to) > MOST_STRETCHES)
        return NULL;
    return last;
}

static void push_bomb(const Narrator *narrator)
{
    Point from = bombz_point(narrator->after.pusher);
    Point to = bombz_point(bombz_beside(narrator->after.pusher, narrator->after.heading));
    Instruction *push = find_push_to_go_on(narrator, from, to);

    if (!push) {
        push = narration_add(narrator->instructions, INSTRUCTION_PUSH, narrator->start, 0, NULL);
        g_array_append_val(push->track, from);
    }
    g_array_append_val(push->track, to);

    g_autofree char *place = narration_square(g_array_index(push->track, Point, 0));
    g_autofree char *way = narration_track(push->track);

    g_free(push->sentence);
    push->sentence = g_strdup_printf(_("Push the bomb at %s %s."), place, way);
    push->end = narrator->end;
    push->nudge = _("Count the matches: which bombs must touch before you pick one up?");
}

/* Takes a sentence that has a place for the square. */
static Instruction *act_at(const Narrator *narrator, const char *format, BombzSquare square)
{
    g_autofree char *place = narration_square(bombz_point(square));

    return narration_add(narrator->instructions, INSTRUCTION_OTHER, narrator->end, narrator->end,
                         narration_fill(format, place, NULL));
}

static guint count_doomed_bombs(BombzState state)
{
    guint bombs = state.bombs;

    while (state.hot_rows)
        bombz_burn(&state);
    return bombs - state.bombs;
}

static void light_bomb(const Narrator *narrator)
{
    BombzSquare square = bombz_beside(narrator->after.pusher, narrator->after.heading);
    Point bomb = bombz_point(square);
    Instruction *lighting = act_at(narrator, _("Light the bomb at %s."), square);
    int others =
        (int)count_doomed_bombs(narrator->after) - (int)count_doomed_bombs(narrator->before) - 1;
    BombzDanger dangers[BOMBZ_SQUARES];

    if (others > 0) {
        g_autofree char *chain = g_strdup_printf(
            ngettext("That will set off %d more.", "That will set off %d more.", others), others);

        narration_append(lighting, chain);
    }
    bombz_forecast(&narrator->after, dangers);
    lighting->is_urgent = dangers[narrator->after.pusher].until > 0;
    if (lighting->is_urgent)
        narration_append(lighting, _("Go on at once."));
    lighting->weight = WEIGHT_KEY;
    g_array_append_val(lighting->track, bomb);
}

/* With nothing burning, a pause is only thought. A short one counts if it keeps out of a fire. */
static gboolean is_needed_wait(const Narrator *narrator)
{
    Point at = bombz_point(narrator->before.pusher);
    BombzDanger dangers[BOMBZ_SQUARES];

    if (!narrator->before.hot_rows)
        return FALSE;
    if (narrator->end - narrator->start >= LONG_WAIT)
        return TRUE;

    Point direction = input_direction(play_inputs(narrator->win)[narrator->end]);
    BombzSquare next = bombz_square(at.x + direction.x, at.y + direction.y);

    bombz_forecast(&narrator->before, dangers);
    return next != BOMBZ_NOWHERE && dangers[next].until > 0 &&
           dangers[next].until <= narrator->end - narrator->start + BOMBZ_ARRIVAL_TICK;
}

static const char *describe_wait(const Narrator *narrator)
{
    gboolean has_fire = narrator->after.bombs < narrator->before.bombs;

    if (!narrator->after.hot_rows)
        return _("Wait until the fire is out.");
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        has_fire |= bombz_is_deadly(narrator->before.board[square]);
    return has_fire ? _("Wait until the blast has passed and your way is free of fire.")
                    : _("Stand still.");
}

static void wait_for_fire(const Narrator *narrator)
{
    const char *until = describe_wait(narrator);
    char *sentence = narrator->start
                         ? g_strdup(until)
                         : g_strjoin(" ", _("Press Space to start the clock."), until, NULL);

    narration_add_wait(narrator->instructions, narrator->win, narrator->start, narrator->end,
                       bombz_point(narrator->before.pusher), sentence)
        ->nudge = _("Before you light a bomb, find where you will shelter.");
}

/* Plays one move to its end, or all the ticks in which the player does nothing. */
static Events advance(Narrator *narrator, gboolean *is_idle)
{
    const char *inputs = play_inputs(narrator->win);
    BombzState *state = &narrator->after;
    Events events = 0;

    narrator->start = narrator->end;
    narrator->before = *state;
    for (; inputs[narrator->end]; narrator->end++) {
        BombzState next = *state;

        if (bombz_step(&next, inputs[narrator->end]) & BOMBZ_EVENT_LIGHT || next.stride)
            break;
        *state = next;
    }
    *is_idle = narrator->end > narrator->start;
    while (!*is_idle && inputs[narrator->end] &&
           (narrator->end == narrator->start || state->stride))
        events |= bombz_step(state, inputs[narrator->end++]);
    return events;
}

static void narrate(Play *win, GArray *instructions)
{
    Narrator narrator = {win, instructions};

    play_seek(win, 0);
    narrator.after = *(const BombzState *)play_state(win);
    while (narrator.end < play_length(win)) {
        gboolean is_idle;
        Events events = advance(&narrator, &is_idle);

        if (is_idle && is_needed_wait(&narrator))
            wait_for_fire(&narrator);
        else if (events & BOMBZ_EVENT_WON)
            act_at(&narrator, _("Walk off the board at %s."), narrator.after.pusher)->weight =
                WEIGHT_SLIGHT;
        else if (events & BOMBZ_EVENT_PUSH)
            push_bomb(&narrator);
        else if (events & BOMBZ_EVENT_LIGHT)
            light_bomb(&narrator);
        else if (events & BOMBZ_EVENT_MATCH)
            act_at(&narrator, _("Pick up the match at %s."), narrator.after.pusher)->weight =
                WEIGHT_SLIGHT;
    }
}

static char *describe_walk(guint pickups, const char *destination)
{
    return g_strdup_printf(_("Go to %s."), destination);
}

static const char *caveat(const Play *win)
{
    return _("Keep to the line, since earth that you dig and matches that you pick up change what "
             "can be pushed. To light a bomb, walk into it with a match; but read ahead first.");
}

static gboolean is_wall(const State *state, Point square)
{
    return ((const BombzState *)state)->board[bombz_square(square.x, square.y)] == BOMBZ_METAL;
}

const GameNarration bombz_narration = {
    .narrate = narrate,
    .describe_walk = describe_walk,
    .caveat = caveat,
    .is_wall = is_wall,
    .ornament_bits = BOMBZ_SCORCH_BITS, /* on paper, soot would pass for metal */
    .lists_moves = TRUE,
};
