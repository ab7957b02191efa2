/* The solve command. */
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/files/replay.h"
#include "core/solve/search.h"
#include "output.h"

enum {
    DEFAULT_SECONDS = 10,
    MOST_SECONDS = 1000000,
    MOST_THREADS = 1024,
    MOST_MEGABYTES = 1024 * 1024,
    MEGABYTE = 1024 * 1024,
    PROGRESS_INTERVAL = G_USEC_PER_SEC / 4,
};

static char *seconds_option, *threads_option, *memory_option, *output;

static Status read_count(const char *name, const char *text, guint most, guint64 *count)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, 1, most, count, NULL))
        return STATUS_YES;
    return tool_complain(STATUS_USAGE, _("%s takes a whole number from 1 to %u, not “%s”"), name,
                         most, text);
}

static Status read_limits(SearchLimits *limits)
{
    char *end = NULL;
    double seconds = seconds_option ? g_ascii_strtod(seconds_option, &end) : DEFAULT_SECONDS;
    guint64 threads = 0, megabytes = 0;

    if ((end && *end) || !(seconds > 0 && seconds <= MOST_SECONDS))
        return tool_complain(STATUS_USAGE,
                             _("--seconds takes a number above 0 and up to %d, not “%s”"),
                             MOST_SECONDS, seconds_option);
    if (read_count("--threads", threads_option, MOST_THREADS, &threads) != STATUS_YES ||
        read_count("--memory", memory_option, MOST_MEGABYTES, &megabytes) != STATUS_YES)
        return STATUS_USAGE;
    *limits = (SearchLimits){seconds, threads, MIN(megabytes * MEGABYTE, G_MAXSIZE)};
    return STATUS_YES;
}

typedef struct {
    Search *search;
    GAsyncQueue *stop;
} Meter;

static gpointer show_progress(gpointer data)
{
    Meter *meter = data;

    while (!g_async_queue_timeout_pop(meter->stop, PROGRESS_INTERVAL)) {
        SearchProgress progress = search_progress(meter->search);

        fputc('\r', stderr);
        fprintf(stderr, _("%.0f%% of the time; positions tried: %.0f"), 100 * progress.fraction,
                (double)progress.positions);
    }
    fputs("\r\033[K", stderr);
    return NULL;
}

/* Only a terminal is shown progress, since a log would fill with it. */
static Verdict run_search(Search *search)
{
    if (!isatty(STDERR_FILENO))
        return search_run(search, NULL);

    g_autoptr(GAsyncQueue) stop = g_async_queue_new();
    Meter meter = {search, stop};
    GThread *thread = g_thread_new("progress", show_progress, &meter);
    Verdict verdict = search_run(search, NULL);

    g_async_queue_push(stop, &meter);
    g_thread_join(thread);
    return verdict;
}

static Status save_replay(Play *play, const char *inputs)
{
    play_mark_helped(play);
    play_run(play, inputs);

    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);

    return output_check(output) == STATUS_YES ? output_write(output, bytes) : STATUS_NO;
}

static Status solve_level(const Setup *setup, SearchLimits limits)
{
    g_autoptr(Play) play = play_new(setup);
    g_autoptr(Search) search = search_new(play, limits);
    Verdict verdict = run_search(search);

    if (verdict == VERDICT_IMPOSSIBLE)
        return tool_complain(STATUS_NO, _("this level cannot be won"));
    if (verdict == VERDICT_NOTHING_FOUND)
        return tool_complain(STATUS_NO, _("found no way to win in %g s; there may still be one"),
                             limits.seconds);
    if (!output || !output_is_stdout(output)) /* the replay has the moves in it */
        tool_print("%s\n", search_inputs(search));
    return output ? save_replay(play, search_inputs(search)) : STATUS_YES;
}

static Status solve(char **files)
{
    SearchLimits limits = {0};

    if (read_limits(&limits) != STATUS_YES)
        return STATUS_USAGE;

    g_autoptr(LevelSet) set = tool_load(files[0]);
    Setup setup;
    Status status = set ? tool_read_setup(set, &setup) : STATUS_NO;

    if (status != STATUS_YES)
        return status;
    if (!set->game->solving)
        return tool_complain(STATUS_NO, _("there is no solver for %s"), _(set->game->name));
    return solve_level(&setup, limits);
}

const Command solve_command = {
    .name = "solve",
    .arguments = "FILE",
    .summary = N_("Look for a way to win a level, and print its moves"),
    .least_files = 1,
    .most_files = 1,
    .takes_setup = TRUE,
    .options =
        (const GOptionEntry[]){
            {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option,
             N_("The most time to take (10)"), "S"},
            {"threads", 0, 0, G_OPTION_ARG_STRING, &threads_option,
             N_("How many threads to use (one for each core)"), "N"},
            {"memory", 0, 0, G_OPTION_ARG_STRING, &memory_option,
             N_("The most memory to search with, in megabytes (512)"), "MB"},
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Save the win as a replay too"),
             N_("REPLAY")},
            {0},
        },
    .run = solve,
};
