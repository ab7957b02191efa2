/* The solve command. */
#include <glib/gi18n.h>

#include "core/files/replay.h"
#include "core/solve/touching.h"
#include "output.h"
#include "searching.h"

static char *output;
static char **untouched_options;
static gboolean solves_all;

static Status read_square(const char *text, const Play *play, Point *square)
{
    const Setup *setup = play_setup(play);
    Area board = grid_area(level_set_get(setup->set, setup->level)->layers[0]);
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    gint64 x = 0, y = 0;

    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_signed(parts[0], 10, G_MININT, G_MAXINT, &x, NULL) ||
        !g_ascii_string_to_signed(parts[1], 10, G_MININT, G_MAXINT, &y, NULL))
        return tool_complain(STATUS_USAGE, _("--untouched takes a square as X,Y, not “%s”"), text);
    *square = (Point){(int)x, (int)y};
    if (!area_contains(board, *square))
        return tool_complain(STATUS_USAGE,
                             _("--untouched %s is off the board, which runs from 0,0 to %d,%d"),
                             text, board.width - 1, board.height - 1);
    if (play_game(play)->solving->touching->classify(play_state(play), *square) ==
        TOUCHABLE_NOTHING)
        return tool_complain(STATUS_USAGE,
                             _("--untouched %s holds nothing that the player could touch"), text);
    return STATUS_YES;
}

static Status save_replay(Play *play, const char *inputs)
{
    play_mark_shown(play);
    play_run(play, inputs);

    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);

    return output_check(output) == STATUS_YES ? output_write(output, bytes) : STATUS_NO;
}

static Status solve_level(const Setup *setup, SearchLimits limits)
{
    g_autoptr(Play) play = play_new(setup);
    guint count = untouched_options ? g_strv_length(untouched_options) : 0;
    g_autofree Point *squares = g_new(Point, count);

    for (guint i = 0; i < count; i++) {
        if (read_square(untouched_options[i], play, &squares[i]) != STATUS_YES)
            return STATUS_USAGE;
    }

    g_autoptr(Search) search = search_new_untouched(play, limits, squares, count);
    Verdict verdict = tool_run_search(search);

    if (verdict == VERDICT_IMPOSSIBLE && count > 0)
        return tool_complain(STATUS_NO,
                             _("this level cannot be won with those squares left untouched"));
    if (verdict == VERDICT_IMPOSSIBLE)
        return tool_complain(STATUS_NO, _("this level cannot be won"));
    if (verdict == VERDICT_NOTHING_FOUND)
        return tool_complain(STATUS_NO, _("found no way to win in %g s; there may still be one"),
                             limits.seconds);
    if (!output || !output_is_stdout(output)) /* the replay has the moves in it */
        tool_print("%s\n", search_inputs(search));
    return output ? save_replay(play, search_inputs(search)) : STATUS_YES;
}

/* The words are for scripts to match, so they are not translated. */
static Status solve_all(Setup setup, SearchLimits limits)
{
    static const char *const words[] = {
        [VERDICT_WON] = "won",
        [VERDICT_NOTHING_FOUND] = "unknown",
        [VERDICT_IMPOSSIBLE] = "impossible",
    };
    Status status = STATUS_YES;

    for (setup.level = 0; setup.level < level_set_count(setup.set); setup.level++) {
        g_autoptr(Play) play = play_new(&setup);
        g_autoptr(Search) search = search_new(play, limits);
        Verdict verdict = tool_run_search(search);

        tool_print("%u\t%s\t%s\n", setup.level + 1, words[verdict],
                   verdict == VERDICT_WON ? search_inputs(search) : "");
        if (fflush(stdout) != 0)
            return STATUS_NO;
        if (verdict != VERDICT_WON)
            status = STATUS_NO;
    }
    return status;
}

static Status solve(char **files)
{
    if (solves_all && (tool_names_a_level() || untouched_options || output))
        return tool_complain(STATUS_USAGE,
                             _("--all cannot be used with --level, --untouched or --output"));

    g_autoptr(LevelSet) set = NULL;
    Setup setup;
    SearchLimits limits;
    Status status = tool_prepare_search(files[0], &set, &setup, &limits);

    if (status != STATUS_YES)
        return status;
    return solves_all ? solve_all(setup, limits) : solve_level(&setup, limits);
}

const Command solve_command = {
    .name = "solve",
    .arguments = "FILE",
    .summary = N_("Look for a way to win a level, and print its moves"),
    .least_files = 1,
    .most_files = 1,
    .takes_setup = TRUE,
    .searches = TRUE,
    .options =
        (const GOptionEntry[]){
            {"all", 0, 0, G_OPTION_ARG_NONE, &solves_all,
             N_("Solve every level, and print a line for each"), NULL},
            {"untouched", 0, 0, G_OPTION_ARG_STRING_ARRAY, &untouched_options,
             N_("Never touch what starts on this square, counted from 0,0"), "X,Y"},
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Save the win as a replay too"),
             N_("REPLAY")},
            {0},
        },
    .run = solve,
};
