#include "searching.h"

#include <glib/gi18n.h>
#include <unistd.h>

enum {
    DEFAULT_SECONDS = 10,
    MOST_SECONDS = 1000000,
    MOST_THREADS = 1024,
    MOST_MEGABYTES = 1024 * 1024,
    MEGABYTE = 1024 * 1024,
    PROGRESS_INTERVAL = G_USEC_PER_SEC / 4,
};

static char *seconds_option, *threads_option, *memory_option;

const GOptionEntry tool_search_options[] = {
    {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option, N_("The most time to take (10)"), "S"},
    {"threads", 0, 0, G_OPTION_ARG_STRING, &threads_option,
     N_("How many threads to use (one for each core)"), "N"},
    {"memory", 0, 0, G_OPTION_ARG_STRING, &memory_option,
     N_("The most memory to search with, in megabytes (512)"), "MB"},
    {0},
};

static Status read_count(const char *name, const char *text, guint most, guint64 *count)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, 1, most, count, NULL))
        return STATUS_YES;
    return tool_complain(STATUS_USAGE, _("%s takes a whole number from 1 to %u, not “%s”"), name,
                         most, text);
}

Status tool_read_limits(SearchLimits *limits)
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

gboolean tool_limits_the_search(void)
{
    return seconds_option || threads_option || memory_option;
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
Verdict tool_run_search(Search *search)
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

Status tool_prepare_search(const char *path, LevelSet **set, Setup *setup, SearchLimits *limits)
{
    if (tool_read_limits(limits) != STATUS_YES)
        return STATUS_USAGE;
    *set = tool_load(path);

    Status status = *set ? tool_read_setup(*set, setup) : STATUS_NO;

    if (status == STATUS_YES && !(*set)->game->solving)
        return tool_complain(STATUS_NO, _("there is no solver for %s"), _((*set)->game->name));
    return status;
}
