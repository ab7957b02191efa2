#include "walkthrough-moves.h"

#define FEWEST_REPEATS 3
#define MOST_TRIAL_TICKS 100000 /* after these, a very long win keeps the rest of its pauses */

/* The win, played again with some of its pauses left out. */
typedef struct {
    Play *play;
    const char *inputs;
    Point *squares; /* where each input of the win leaves the player */
    gboolean *is_listed;
    guint ticks;
} Trial;

static gboolean is_pause(Input input)
{
    return point_equal(input_direction(input), (Point){0});
}

static Point player_square(const Play *play)
{
    return play_game(play)->rules->player_square(play_state(play));
}

/* Whether the inputs from a position on still go the same way, and win. */
static gboolean wins_from(Trial *trial, guint position)
{
    guint start = play_position(trial->play);
    gboolean is_on_course = TRUE;

    for (; trial->inputs[position] && is_on_course; position++) {
        play_step(trial->play, trial->inputs[position]);
        is_on_course = point_equal(player_square(trial->play), trial->squares[position]);
        trial->ticks++;
    }
    is_on_course &= play_outcome(trial->play) == OUTCOME_WON;
    play_seek(trial->play, start);
    return is_on_course;
}

/* A wait that is told stays whole, to agree with its sentence. */
static void drop_idle_pauses(Trial *trial, const Instruction *instruction)
{
    guint limit = instruction->kind == INSTRUCTION_WAIT ? instruction->action : instruction->end;

    for (guint at = instruction->start; at < instruction->end && trial->ticks < MOST_TRIAL_TICKS;) {
        guint end = at;

        while (end < limit && is_pause(trial->inputs[end]))
            end++;

        gboolean is_idle = end > at && wins_from(trial, end);

        for (end = MAX(end, at + 1); at < end; at++) {
            trial->is_listed[at] = !is_idle;
            if (!is_idle)
                play_step(trial->play, trial->inputs[at]);
        }
    }
}

/* A move that gets nowhere is listed too, since it may light a fuse or cost a life on purpose. */
gboolean *walkthrough_choose_moves(const Play *win, const GArray *instructions)
{
    const GameNarration *narration = play_game(win)->narration;
    guint length = play_length(win);
    gboolean *is_listed = g_new0(gboolean, length + 1);

    if (!narration || !narration->lists_moves)
        return is_listed;

    g_autofree Point *squares = g_new0(Point, length + 1);
    g_autoptr(Play) play = play_new(play_setup(win));
    Trial trial = {play, play_inputs(win), squares, is_listed};

    for (guint at = 0; at < length; at++) {
        is_listed[at] =
            !play_is_mid_move(play) && (narration->lists_pauses || !is_pause(trial.inputs[at]));
        play_step(play, trial.inputs[at]);
        squares[at] = player_square(play);
    }
    play_seek(play, 0);
    for (guint i = 0; narration->lists_pauses && i < instructions->len; i++)
        drop_idle_pauses(&trial, &g_array_index(instructions, Instruction, i));
    return is_listed;
}

static GPtrArray *count_runs(const char *inputs)
{
    static const char *const arrows[] = {"•", "↙", "↓", "↘", "←", "•", "→", "↖", "↑", "↗"};
    GPtrArray *runs = g_ptr_array_new_with_free_func(g_free);

    while (*inputs) {
        guint length = (guint)strspn(inputs, (char[]){*inputs, 0});
        const char *arrow = arrows[*inputs - '0'];

        g_ptr_array_add(runs,
                        length > 1 ? g_strdup_printf("%s%u", arrow, length) : g_strdup(arrow));
        inputs += length;
    }
    return runs;
}

/* A pair of runs that comes again and again is written once, as in "(→ •)×7". */
static char *write_runs(const GPtrArray *runs)
{
    char **run = (char **)runs->pdata;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < runs->len;) {
        guint end = i + 2;

        while (end < runs->len && g_str_equal(run[end], run[end - 2]))
            end++;

        guint times = (end - i) / 2;

        if (i > 0)
            g_string_append_c(text, ' ');
        if (times >= FEWEST_REPEATS) {
            g_string_append_printf(text, "(%s\u00a0%s)×%u", run[i], run[i + 1], times);
            i += 2 * times;
        } else {
            g_string_append(text, run[i++]);
        }
    }
    return g_string_free(text, FALSE);
}

char *walkthrough_write_moves(const Play *win, const gboolean *is_listed,
                              const Instruction *instruction)
{
    g_autoptr(GString) inputs = g_string_new(NULL);

    for (guint at = instruction->start; at < instruction->end; at++) {
        if (is_listed[at])
            g_string_append_c(inputs, play_inputs(win)[at]);
    }

    g_autoptr(GPtrArray) runs = count_runs(inputs->str);

    return write_runs(runs);
}
