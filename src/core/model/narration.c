#include <glib/gi18n.h>

#include "game-narration.h"

static void clear_instruction(gpointer data)
{
    Instruction *instruction = data;

    g_free(instruction->sentence);
    g_free(instruction->moves);
    g_clear_pointer(&instruction->track, g_array_unref);
    g_clear_pointer(&instruction->route, g_array_unref);
}

GArray *narration_new(void)
{
    GArray *instructions = g_array_new(FALSE, FALSE, sizeof(Instruction));

    g_array_set_clear_func(instructions, clear_instruction);
    return instructions;
}

guint narration_end(const GArray *instructions)
{
    return instructions->len ? g_array_index(instructions, Instruction, instructions->len - 1).end
                             : 0;
}

Instruction *narration_add(GArray *instructions, InstructionKind kind, guint action, guint end,
                           char *sentence)
{
    Instruction instruction = {
        .kind = kind,
        .weight = kind == INSTRUCTION_WALK ? WEIGHT_SLIGHT : WEIGHT_USEFUL,
        .start = narration_end(instructions),
        .action = action,
        .end = end,
        .track = g_array_new(FALSE, FALSE, sizeof(Point)),
    };

    instruction.sentence = sentence;
    g_array_append_val(instructions, instruction);
    return &g_array_index(instructions, Instruction, instructions->len - 1);
}

void narration_append(Instruction *instruction, const char *sentence)
{
    g_autofree char *before = instruction->sentence;

    instruction->sentence = before ? g_strjoin(" ", before, sentence, NULL) : g_strdup(sentence);
}

/* The sentences come from tables, so it is msgfmt that checks them, and not the compiler. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
char *narration_fill(const char *sentence, const char *first, const char *second)
{
    return g_strdup_printf(sentence, first, second);
}
#pragma GCC diagnostic pop

char *narration_square(Point square)
{
    return g_strdup_printf("(%d,\u00a0%d)", square.x, square.y);
}

static Input heading_at(const GArray *track, guint i)
{
    Point from = g_array_index(track, Point, i - 1);
    Point to = g_array_index(track, Point, i);

    return input_toward(to.x - from.x, to.y - from.y);
}

static const char *describe_one_square(Input heading)
{
    switch (heading) {
    case '8':
        /* Translators: these follow "Push the block at (3, 4)". */
        return _("one square up");
    case '2':
        return _("one square down");
    case '4':
        return _("one square left");
    case '6':
        return _("one square right");
    default:
        return _("one square diagonally");
    }
}

static char *describe_stretch(Input heading, guint n)
{
    if (n == 1)
        return g_strdup(describe_one_square(heading));
    switch (heading) {
    case '8':
        /* Translators: these follow "Push the block at (3, 4)". */
        return g_strdup_printf(ngettext("%u square up", "%u squares up", n), n);
    case '2':
        return g_strdup_printf(ngettext("%u square down", "%u squares down", n), n);
    case '4':
        return g_strdup_printf(ngettext("%u square left", "%u squares left", n), n);
    case '6':
        return g_strdup_printf(ngettext("%u square right", "%u squares right", n), n);
    default:
        return g_strdup_printf(ngettext("%u square diagonally", "%u squares diagonally", n), n);
    }
}

char *narration_track(const GArray *track)
{
    char *text = NULL;

    for (guint first = 1, end = 1; first < track->len; first = end) {
        while (end < track->len && heading_at(track, end) == heading_at(track, first))
            end++;

        g_autofree char *before = text;
        g_autofree char *stretch = describe_stretch(heading_at(track, first), end - first);

        /* Translators: as in "3 squares up, then one square left". */
        text = before ? g_strdup_printf(_("%s, then %s"), before, stretch) : g_strdup(stretch);
    }
    return text;
}

guint narration_count_stretches(const GArray *track, Point next)
{
    Point last = g_array_index(track, Point, track->len - 1);
    Input heading = input_toward(next.x - last.x, next.y - last.y);
    guint count = 1;

    for (guint i = track->len - 1; i > 0; i--) {
        count += heading_at(track, i) != heading;
        heading = heading_at(track, i);
    }
    return count;
}

static gboolean has_moves(const Play *win, guint start, guint end)
{
    for (guint position = start; position < end; position++) {
        if (play_inputs(win)[position] != INPUT_STAY)
            return TRUE;
    }
    return FALSE;
}

Instruction *narration_add_wait(GArray *instructions, const Play *win, guint action, guint end,
                                Point square, char *until)
{
    guint rate = play_game(win)->ticks_per_second;
    guint seconds = MAX(1, (end - action + rate / 2) / rate);
    g_autofree char *sign = until;
    g_autofree char *place = narration_square(square);
    g_autofree char *length = g_strdup_printf(
        ngettext("That takes about %u second.", "That takes about %u seconds.", seconds), seconds);
    Instruction *wait = narration_add(instructions, INSTRUCTION_WAIT, action, end, NULL);

    if (has_moves(win, wait->start, action))
        wait->sentence = g_strdup_printf(_("Go to %s."), place);
    narration_append(wait, sign);
    narration_append(wait, seconds == 1 ? _("That takes about a second.") : length);
    return wait;
}
