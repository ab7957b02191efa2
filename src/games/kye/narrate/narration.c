/* Goes through a win tick by tick, and tells each thing that changes the board. */
#include "narration.h"

#include <glib/gi18n.h>

#include "games/kye/player.h"
#include "games/kye/rules.h"

#define LONG_WAIT KYE_TICKS_PER_SECOND
#define LONGEST_WAY_ROUND 8 /* ticks between two pushes of a piece that are told as one */
#define MOST_STRETCHES 3
#define DAWDLE (2 * KYE_TICKS_PER_SECOND)
#define HURRIED_MOVES 5

typedef struct {
    Play *win;
    GArray *instructions;
    guint position;
    KyeState before, after; /* the tick at the position */

    /* The piece that the last instruction moves; 0 if it is of another kind. */
    guint piece_id;
    const char *phrase;
    gboolean has_resisted; /* Kye has pushed it in vain on the way */

    /* The row of soft blocks that the last instruction eats; KYE_NOWHERE if it does not. */
    KyeSquare first_bite;
} Narrator;

static Instruction *last_instruction(const Narrator *narrator)
{
    return &g_array_index(narrator->instructions, Instruction, narrator->instructions->len - 1);
}

static Instruction *add(Narrator *narrator, InstructionKind kind, char *sentence)
{
    guint end = narrator->position + 1;

    narrator->piece_id = 0;
    narrator->has_resisted = FALSE;
    narrator->first_bite = KYE_NOWHERE;
    return narration_add(narrator->instructions, kind, kind == INSTRUCTION_PUSH ? end - 1 : end,
                         end, sentence);
}

static guint count_beasts_at_large(const KyeState *state)
{
    guint16 queue[KYE_SQUARES] = {state->kye};
    guint8 seen[KYE_SQUARES] = {0};
    guint beasts = 0;

    if (kye_positions_next(state, &state->beasts, 0) < 0)
        return 0;
    for (int next = 0, count = 1; next < count; next++) {
        for (int heading = 0; heading < KYE_HEADINGS; heading++) {
            KyeSquare square = queue[next] + kye_steps[heading];

            if (!seen[square] && kye_is(state->board[square], KYE_KIND_EMPTY | KYE_KIND_BEAST)) {
                seen[square] = TRUE;
                queue[count++] = square;
                beasts += kye_is(state->board[square], KYE_KIND_BEAST);
            }
        }
    }
    return beasts;
}

/* NULL if the square holds nothing back. */
static const char *describe_release(const KyeState *state, KyeSquare square)
{
    const char *sentence = NULL;

    for (int heading = 0; heading < KYE_HEADINGS; heading++) {
        KyeThing thing = state->board[square - kye_steps[heading]];

        if (!kye_is(thing, KYE_KIND_SLIDER | KYE_KIND_ROCKY | KYE_KIND_BOUNCER) ||
            (int)kye_heading_of(thing) != heading)
            continue;
        if (sentence)
            return _("That frees some pieces.");
        sentence = _(kye_phrases(thing)->release);
    }
    return sentence;
}

static void achieve(Instruction *instruction, const char *sentence, const char *nudge)
{
    narration_append(instruction, sentence);
    instruction->weight = WEIGHT_KEY;
    instruction->nudge = nudge;
}

static void tell_of_beasts(const Narrator *narrator, Instruction *instruction)
{
    guint before = count_beasts_at_large(&narrator->before);
    guint after = count_beasts_at_large(&narrator->after);

    /* Kye in a doorway can be reached from both sides, which is no achievement. */
    if (after < before && instruction->kind == INSTRUCTION_PUSH)
        achieve(instruction, _("That shuts a beast away."), _("Could a beast be shut away?"));
    else if (after > before)
        narration_append(instruction, _("Now a beast can reach you."));
}

/* The sentence is written afresh each time that the piece goes farther. */
static Instruction *move_piece(Narrator *narrator, KyeSquare from, KyeSquare to, const char *phrase)
{
    KyeThing thing = narrator->before.board[from];
    guint id = narrator->before.pieces[narrator->before.position_at[from]].id;
    Point start = kye_point(from), end = kye_point(to);
    Instruction *push = narrator->piece_id == id ? last_instruction(narrator) : NULL;

    if (!push || narrator->phrase != phrase || narrator->position - push->end > LONGEST_WAY_ROUND ||
        !point_equal(start, g_array_index(push->track, Point, push->track->len - 1)) ||
        narration_count_stretches(push->track, end) > MOST_STRETCHES) {
        push = add(narrator, INSTRUCTION_PUSH, NULL);
        g_array_append_val(push->track, start);
    }
    g_array_append_val(push->track, end);
    narrator->piece_id = id;
    narrator->phrase = phrase;

    g_autofree char *place = narration_square(g_array_index(push->track, Point, 0));
    g_autofree char *way = narration_track(push->track);

    g_free(push->sentence);
    push->sentence = narration_fill(_(phrase), place, way);
    if (narrator->has_resisted)
        narration_append(push, _("When it sticks, keep pushing."));
    push->end = narrator->position + 1;
    push->nudge = _(kye_phrases(thing)->nudge);
    push->weight = kye_is(thing, KYE_KIND_BLOCK) ? WEIGHT_USEFUL : WEIGHT_KEY;
    return push;
}

static void push_piece(Narrator *narrator, KyeSquare from, KyeSquare to)
{
    Instruction *push =
        move_piece(narrator, from, to, kye_phrases(narrator->before.board[from])->push);

    if (kye_is(narrator->before.board[to], KYE_KIND_BLACKY))
        achieve(push, _("The blacky swallows the piece."),
                _("A blacky can rid you of what is in the way."));
    tell_of_beasts(narrator, push);
}

static gboolean lead_sticker(Narrator *narrator)
{
    const KyeState *before = &narrator->before, *after = &narrator->after;

    for (int heading = 0; heading < KYE_HEADINGS; heading++) {
        KyeSquare to = after->kye + kye_steps[heading];
        KyeSquare from = to + kye_steps[heading];
        KyeThing sticker = kye_is_vertical(heading) ? KYE_STICKER_VERTICAL : KYE_STICKER_HORIZONTAL;

        if (after->board[to] == sticker && before->board[from] == sticker &&
            after->pieces[after->position_at[to]].id ==
                before->pieces[before->position_at[from]].id) {
            move_piece(narrator, from, to, N_("Let the sticker at %s follow you %s."));
            return TRUE;
        }
    }
    return FALSE;
}

static const char *describe_approach(Input input)
{
    switch (input) {
    case '8':
        return _("Come from below.");
    case '2':
        return _("Come from above.");
    case '4':
        return _("Come from the right.");
    case '6':
        return _("Come from the left.");
    default:
        return _("Come diagonally.");
    }
}

static gboolean eat_on(Narrator *narrator, Input input)
{
    Instruction *row = narrator->first_bite ? last_instruction(narrator) : NULL;

    if (!row || row->kind != INSTRUCTION_OTHER || row->end != narrator->position ||
        play_inputs(narrator->win)[narrator->position - 1] != input)
        return FALSE;

    g_autofree char *first = narration_square(kye_point(narrator->first_bite));
    g_autofree char *last = narration_square(kye_point(narrator->after.kye));

    g_free(row->sentence);
    row->sentence = g_strdup_printf(_("Eat the soft blocks from %s to %s. That frees some pieces."),
                                    first, last);
    row->action = row->end = narrator->position + 1;
    return TRUE;
}

/* A bite from which Kye steps straight back was not merely on his way. */
static gboolean is_detour(const Narrator *narrator, Input input)
{
    const char *rest = play_inputs(narrator->win) + narrator->position + 1;
    Input next = rest[strspn(rest, (char[]){INPUT_STAY, 0})];
    Point there = input_direction(input);

    return next && point_equal(input_direction(next), (Point){-there.x, -there.y});
}

static void eat(Narrator *narrator, Input input)
{
    const KyeState *before = &narrator->before;
    KyeSquare square = narrator->after.kye;
    gboolean is_diamond = before->board[square] == KYE_DIAMOND;
    const char *release = describe_release(before, square);
    gboolean frees_piece = release != NULL;
    gboolean frees_beast = count_beasts_at_large(&narrator->after) > count_beasts_at_large(before);
    gboolean is_plain_bite = !is_diamond && frees_piece && !frees_beast;
    gboolean matters = frees_piece || frees_beast || (!is_diamond && is_detour(narrator, input));

    if (is_plain_bite && eat_on(narrator, input))
        return;
    if (narrator->after.outcome == OUTCOME_WON || !matters) {
        if (is_diamond)
            add(narrator, INSTRUCTION_WALK, NULL)->pickups = 1;
        return;
    }

    g_autofree char *place = narration_square(kye_point(square));
    Instruction *bite =
        add(narrator, INSTRUCTION_OTHER,
            g_strdup_printf(
                is_diamond ? _("Take the diamond at %s.") : _("Eat the soft block at %s."), place));

    narrator->first_bite = is_plain_bite ? square : KYE_NOWHERE;
    narration_append(bite, describe_approach(input));
    if (frees_piece) {
        narration_append(bite, release);
        bite->nudge = _("Some pieces are only held back: what happens when they are set free?");
    }
    tell_of_beasts(narrator, bite);
}

static void lose_life(Narrator *narrator)
{
    g_autofree char *from = narration_square(kye_point(narrator->after.hurt.square));
    g_autofree char *to = narration_square(kye_point(narrator->after.kye));
    Instruction *loss = add(narrator, INSTRUCTION_OTHER, NULL);
    g_autofree char *sentence =
        g_strdup_printf(_("Give up a life at %s. Kye comes back at %s."), from, to);

    loss->action = narrator->position;
    achieve(loss, sentence, _("Where does Kye come back, when he loses a life?"));
}

static void narrate_tick(Narrator *narrator, Input input)
{
    Point direction = input_direction(input);
    int step = kye_square(direction.x, direction.y);
    KyeSquare next = narrator->before.kye + step;
    Events events = kye_step(&narrator->after, input);

    if (events & KYE_EVENT_PUSH) {
        push_piece(narrator, next, next + step);
        if (events & KYE_EVENT_HURT) {
            narration_append(last_instruction(narrator), _("That costs a life."));
            narrator->piece_id = 0;
        }
    } else if (events & KYE_EVENT_HURT) {
        lose_life(narrator);
    } else if (!lead_sticker(narrator) && events & (KYE_EVENT_DIAMOND | KYE_EVENT_SOFT_BLOCK)) {
        eat(narrator, input);
    } else if (narrator->after.kye == narrator->before.kye &&
               kye_is(narrator->before.board[next], KYE_KINDS_PIECE) && step != 0) {
        narrator->has_resisted = TRUE;
    }
}

/* How long Kye now stands still, and unhurt. */
static guint measure_wait(const Narrator *narrator)
{
    const char *inputs = play_inputs(narrator->win) + narrator->position;
    KyeState state = narrator->after;
    guint length = 0;

    while ((inputs[length] == INPUT_STAY || inputs[length] == INPUT_BUTTON) &&
           !(kye_step(&state, INPUT_STAY) & KYE_EVENT_HURT))
        length++;
    return length;
}

/* Whether the next few moves would go wrong after a short rest. */
static gboolean is_urgent(Play *win, guint position)
{
    const char *inputs = play_inputs(win) + position;
    KyeState prompt = *kye_state_at(win, position);
    KyeState late = prompt;

    if (strspn(inputs, (char[]){INPUT_STAY, 0}) >= LONG_WAIT || !*inputs)
        return FALSE;
    for (int i = 0; i < DAWDLE && late.outcome == OUTCOME_PLAYING; i++)
        kye_step(&late, INPUT_STAY);
    for (int i = 0; i < HURRIED_MOVES && inputs[i] && late.outcome == OUTCOME_PLAYING; i++) {
        kye_step(&prompt, inputs[i]);
        kye_step(&late, inputs[i]);
    }
    return late.kye != prompt.kye || late.lives < prompt.lives;
}

static void narrate(Play *win, GArray *instructions)
{
    Narrator narrator = {win, instructions, .after = *kye_state_at(win, 0)};

    while (narrator.position < play_length(win)) {
        guint wait = measure_wait(&narrator);

        if (wait >= LONG_WAIT) {
            kye_narrate_wait(win, instructions, narrator.position, narrator.position + wait);
            narrator.position += wait;
            narrator.after = *kye_state_at(win, narrator.position);
            narrator.piece_id = 0;
            continue;
        }
        narrator.before = narrator.after;
        narrate_tick(&narrator, play_inputs(win)[narrator.position]);
        narrator.position++;
    }
    for (guint i = 0; i < instructions->len; i++) {
        Instruction *instruction = &g_array_index(instructions, Instruction, i);

        if (instruction->kind == INSTRUCTION_PUSH)
            kye_narrate_meeting(win, instruction);
        instruction->is_urgent =
            instruction->kind != INSTRUCTION_WALK && is_urgent(win, instruction->end);
        if (instruction->is_urgent)
            narration_append(instruction, _("Go on at once."));
    }
}

static char *describe_walk(guint pickups, const char *destination)
{
    if (pickups == 0)
        return g_strdup_printf(_("Go to %s."), destination);
    if (pickups == 1)
        return g_strdup_printf(_("Take the diamond at %s."), destination);
    return g_strdup_printf(
        ngettext("Take %u diamond, ending at %s.", "Take %u diamonds, ending at %s.", pickups),
        pickups, destination);
}

static const char *caveat(const Play *win)
{
    g_autoptr(Play) copy = play_copy(win);
    const KyeState *state = kye_state_at(copy, 0);
    guint32 first_random = state->random_state;

    if (kye_positions_next(state, &state->beasts, 0) >= 0)
        return _("Beasts move by chance, so yours will not be just where these are. Keep to the "
                 "order of the steps, but dodge and wait as you must.");
    if (kye_state_at(copy, play_length(copy))->random_state != first_random)
        return _("A rocky that can roll either way chooses by chance, so yours may land a little "
                 "differently.");
    return NULL;
}

static gboolean is_wall(const State *state, Point square)
{
    return kye_is(((const KyeState *)state)->board[kye_square(square.x, square.y)], KYE_KIND_WALL);
}

static guint8 round_corners(const State *state, Point square)
{
    static const KyeCorners clockwise[] = {KYE_TOP_LEFT, KYE_TOP_RIGHT, KYE_BOTTOM_RIGHT,
                                           KYE_BOTTOM_LEFT};
    KyeThing thing = ((const KyeState *)state)->board[kye_square(square.x, square.y)];
    guint8 bits = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(clockwise); i++) {
        if (kye_things[thing].round_corners & clockwise[i])
            bits |= 1 << i;
    }
    return bits;
}

const GameNarration kye_narration = {
    .narrate = narrate,
    .describe_walk = describe_walk,
    .caveat = caveat,
    .is_wall = is_wall,
    .round_corners = round_corners,
    .lists_moves = TRUE,
    .lists_pauses = TRUE,
};
