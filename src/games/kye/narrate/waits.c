/*
 * Why a win waits. The moves that follow are tried without the wait, and the square where that
 * first goes differently is the one to watch.
 */
#include <glib/gi18n.h>

#include "games/kye/pieces.h"
#include "games/kye/rules.h"
#include "narration.h"

#define HORIZON (8 * KYE_TICKS_PER_SECOND)
#define MOST_TO_COUNT 6 /* pieces, as they pass */
#define NEAR 4          /* squares */
#define SLIDING (KYE_KIND_SLIDER | KYE_KIND_ROCKY)

typedef struct {
    Play *win;
    guint start, end;
    KyeState before, after;

    /* What haste runs into. */
    KyeSquare trouble; /* KYE_NOWHERE if nothing */
    KyeThing obstacle;
    gboolean is_hurt;

    KyeSquare watched;
    Weight weight;
    const char *nudge;
    const char *fallback; /* what to do if chance makes the wait a vain one; may be NULL */
} Wait;

static void try_haste(Wait *wait)
{
    const char *inputs = play_inputs(wait->win) + wait->end;
    KyeState hasty = wait->before;
    KyeState patient = wait->after;

    for (int i = 0; i < HORIZON && inputs[i] && !wait->trouble; i++) {
        Point direction = input_direction(inputs[i]);
        KyeSquare next = hasty.kye + kye_square(direction.x, direction.y);
        KyeThing obstacle = hasty.board[next];
        Events differences = kye_step(&hasty, inputs[i]) ^ kye_step(&patient, inputs[i]);

        if (hasty.kye != patient.kye || differences & (KYE_EVENT_HURT | KYE_EVENT_PUSH)) {
            wait->trouble = next;
            wait->obstacle = obstacle;
            wait->is_hurt = hasty.lives < patient.lives;
        }
    }
}

static char *watch(Wait *wait, KyeSquare square)
{
    wait->watched = square;
    return narration_square(kye_point(square));
}

static char *until_timer(Wait *wait)
{
    KyeSquare square = kye_is(wait->obstacle, KYE_KIND_TIMER) ? wait->trouble : KYE_NOWHERE;
    const KyeState *late = kye_state_at(
        wait->win, MAX(wait->start + KYE_TICKS_PER_SECOND, wait->end) - KYE_TICKS_PER_SECOND);

    KYE_FOR_EACH (position, late, &late->timers) {
        KyeSquare timer = late->pieces[position].square;

        if (!square && !kye_is(wait->after.board[timer], KYE_KIND_TIMER) &&
            late->board[timer] == KYE_TIMER_0)
            square = timer;
    }
    if (!square)
        return NULL;

    g_autofree char *place = watch(wait, square);
    KyeThing thing = wait->after.board[square];

    wait->nudge = _("What will change when a timer runs out?");
    if (kye_is(thing, KYE_KIND_TIMER))
        return g_strdup_printf(_("Wait until the timer at %s shows %d."), place,
                               kye_things[thing].digit);
    return g_strdup_printf(_("Wait until the timer at %s is gone."), place);
}

static guint count_beasts(const KyeState *state)
{
    guint count = 0;

    KYE_FOR_EACH (position, state, &state->beasts)
        count++;
    return count;
}

static char *until_swallowed(Wait *wait)
{
    guint gone = count_beasts(&wait->before) - count_beasts(&wait->after);

    if (gone == 0)
        return NULL;
    wait->weight = WEIGHT_KEY;
    wait->nudge = _("A blacky can rid you of what is in the way.");
    return g_strdup_printf(ngettext("Wait until %u beast has wandered into a blacky.",
                                    "Wait until %u beasts have wandered into a blacky.", gone),
                           gone);
}

static gboolean is_pinned_beast(const KyeState *state, KyeSquare square)
{
    return kye_is(state->board[square], KYE_KIND_BEAST) && kye_is_held(state, square);
}

/* Beasts are caught in any order, so several are told by their number, not their squares. */
static char *until_pinned(Wait *wait)
{
    KyeSquare caught = KYE_NOWHERE;
    guint held = 0;

    KYE_FOR_EACH (position, &wait->after, &wait->after.beasts) {
        KyeSquare square = wait->after.pieces[position].square;

        if (!is_pinned_beast(&wait->after, square))
            continue;
        held++;
        if (!is_pinned_beast(&wait->before, square))
            caught = square;
    }
    if (!caught)
        return NULL;
    wait->weight = WEIGHT_KEY;
    wait->nudge = _("Could a beast be shut away?");
    wait->fallback = _("If it takes longer, walk to and fro to draw the beasts past the stickers.");
    if (held > 1)
        return g_strdup_printf(ngettext("Wait until %u beast in all is stuck to a sticker.",
                                        "Wait until %u beasts in all are stuck to stickers.", held),
                               held);

    g_autofree char *place = watch(wait, caught);

    return g_strdup_printf(_("Wait until a sticker holds a beast at %s."), place);
}

static char *until_safe(Wait *wait)
{
    if (!wait->is_hurt || kye_is(wait->obstacle, KYE_KIND_BLACKY))
        return NULL;

    g_autofree char *place = watch(wait, wait->trouble);

    wait->nudge = _("Beasts come towards you, so where should you stand to draw them off?");
    return g_strdup_printf(_("Wait until no beast is near %s."), place);
}

/* 0 if there is no piece. */
static guint id_at(const KyeState *state, KyeSquare square)
{
    return kye_is(state->board[square], KYE_KINDS_PIECE)
               ? state->pieces[state->position_at[square]].id
               : 0;
}

static char *until_clear(Wait *wait)
{
    guint last = 0, passed = 0;

    if (!wait->trouble || !kye_is(wait->obstacle, KYE_KINDS_PIECE) ||
        id_at(&wait->after, wait->trouble))
        return NULL;
    for (guint position = wait->start; position <= wait->end; position++) {
        guint id = id_at(kye_state_at(wait->win, position), wait->trouble);

        passed += last && id != last;
        last = id;
    }
    if (passed == 0)
        return NULL;

    g_autofree char *place = watch(wait, wait->trouble);

    if (passed > MOST_TO_COUNT)
        return g_strdup_printf(_("Wait until the stream of pieces has left %s clear."), place);
    return g_strdup_printf(ngettext("Wait until %u piece has moved off %s.",
                                    "Wait until %u pieces have moved off %s.", passed),
                           passed, place);
}

/* The piece nearest to the trouble that is not where it was. */
static KyeSquare find_mover(const Wait *wait, const KyeState *from, const KyeState *to,
                            KyeKinds kinds)
{
    Point focus = kye_point(wait->trouble ? wait->trouble : to->kye);
    KyeSquare nearest = KYE_NOWHERE;
    int least = G_MAXINT;

    for (int position = 0; position < to->piece_count; position++) {
        KyeSquare square = to->pieces[position].square;
        int distance = ABS(kye_x(square) - focus.x) + ABS(kye_y(square) - focus.y);

        if (kye_is(to->board[square], kinds) && id_at(from, square) != id_at(to, square) &&
            distance < least) {
            least = distance;
            nearest = square;
        }
    }
    return nearest;
}

static char *until_still(Wait *wait)
{
    guint lately = wait->end - MIN(wait->end - wait->start, 2 * KYE_TICKS_PER_SECOND);
    KyeState later = wait->after;

    for (int i = 0; i < KYE_TICKS_PER_SECOND; i++)
        kye_step(&later, INPUT_STAY);
    if (find_mover(wait, &wait->after, &later, SLIDING) ||
        !find_mover(wait, kye_state_at(wait->win, lately), &wait->after, SLIDING))
        return NULL;
    return g_strdup(_("Wait until nothing slides or rolls any more."));
}

static guint count_beasts_near(const KyeState *state, KyeSquare square)
{
    guint count = 0;

    KYE_FOR_EACH (position, state, &state->beasts) {
        KyeSquare beast = state->pieces[position].square;

        count +=
            ABS(kye_x(beast) - kye_x(square)) <= NEAR && ABS(kye_y(beast) - kye_y(square)) <= NEAR;
    }
    return count;
}

/* A piece that has only just come is a better sign than one that came long ago. */
static char *until_arrival(Wait *wait)
{
    const KyeState *lately =
        kye_state_at(wait->win, wait->end - MIN(wait->end - wait->start, KYE_TICKS_PER_SECOND));
    KyeSquare square = find_mover(wait, lately, &wait->after, KYE_KINDS_PIECE);

    if (!square)
        square = find_mover(wait, &wait->before, &wait->after, KYE_KINDS_PIECE);
    if (!square)
        return NULL;

    g_autofree char *place = watch(wait, square);
    guint herd = count_beasts_near(&wait->after, square);

    /* The first beast to come is no sign that the others have left the way clear. */
    if (kye_is(wait->after.board[square], KYE_KIND_BEAST) && herd > 1) {
        if (herd == count_beasts(&wait->after))
            return g_strdup_printf(_("Wait until all the beasts have come near %s."), place);
        return g_strdup_printf(ngettext("Wait until %u beast has come near %s.",
                                        "Wait until %u beasts have come near %s.", herd),
                               herd, place);
    }
    return narration_fill(_(kye_phrases(wait->after.board[square])->arrival), place, NULL);
}

void kye_narrate_wait(Play *win, GArray *instructions, guint start, guint end)
{
    static char *(*const signs[])(Wait *) = {until_swallowed, until_pinned, until_timer,
                                             until_safe,      until_clear,  until_still,
                                             until_arrival};
    Wait wait = {win, start, end, .weight = WEIGHT_USEFUL,
                 .nudge = _("Stand still for a while, and watch what changes.")};
    char *until = NULL;

    wait.before = *kye_state_at(win, start);
    wait.after = *kye_state_at(win, end);
    try_haste(&wait);
    for (gsize i = 0; i < G_N_ELEMENTS(signs) && !until; i++)
        until = signs[i](&wait);

    Instruction *instruction =
        narration_add_wait(instructions, win, start, end, kye_point(wait.before.kye),
                           until ? until : g_strdup(_("Stand still.")));
    Point watched = kye_point(wait.watched);

    if (wait.fallback)
        narration_append(instruction, wait.fallback);
    instruction->weight = wait.weight;
    instruction->nudge = wait.nudge;
    if (wait.watched)
        g_array_append_val(instruction->track, watched);
}

static gboolean is_about_to_leave(KyeState state, KyeSquare square)
{
    guint id = id_at(&state, square);

    for (int i = 0; i < KYE_TICKS_PER_SECOND && id_at(&state, square) == id; i++)
        kye_step(&state, INPUT_STAY);
    return id_at(&state, square) != id;
}

void kye_narrate_meeting(Play *win, Instruction *push)
{
    Point point = g_array_index(push->track, Point, 0);
    KyeSquare square = kye_square(point.x, point.y);
    KyeState met = *kye_state_at(win, push->action);
    KyeState state = *kye_state_at(win, push->start);
    gboolean has_walked = state.kye != met.kye;
    guint position = push->start;

    while (position < push->action && id_at(&state, square) == id_at(&met, square))
        kye_step(&state, play_inputs(win)[position++]);
    if (id_at(&state, square) == id_at(&met, square) || kye_is(met.board[square], KYE_KIND_BEAST))
        return;

    g_autofree char *place = narration_square(point);
    g_autofree char *stand = narration_square(kye_point(met.kye));
    g_autofree char *until =
        narration_fill(_(kye_phrases(met.board[square])->arrival), place, NULL);
    g_autofree char *deed = g_steal_pointer(&push->sentence);

    if (has_walked)
        push->sentence = g_strdup_printf(_("Go to %s."), stand);
    narration_append(push, until);
    if (is_about_to_leave(met, square))
        narration_append(push, _("You have only a moment."));
    narration_append(push, deed);
}
