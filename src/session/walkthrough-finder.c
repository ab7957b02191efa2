#include "walkthrough-finder.h"

#include <glib/gi18n.h>

#include "background.h"
#include "options.h"

enum {
    SEED = 1,
    FIRST_SECONDS = 10,
    GROWTH = 3,
    LONGEST_SECONDS = 3600,
};

typedef struct {
    KbFinder *finder; /* the main thread's; NULL once the result is not wanted */
    KbRecords *records;
    GCancellable *cancellable;
    Play *start;
    Search *search; /* NULL if it only recalls a win */

    Verdict verdict;
    Play *win;
    Walkthrough *walkthrough;
} Task;

struct KbFinder {
    KbRecords *records;
    Setup setup; /* it holds a reference to the set */
    void (*on_changed)(gpointer data);
    gpointer data;

    KbFinderState state;
    Task *task;  /* NULL unless it is busy */
    int seconds; /* of the longest search that ran its course */
    Walkthrough *walkthrough;
};

static void start_task(KbFinder *finder, KbFinderState state);

static int next_seconds(const KbFinder *finder)
{
    return CLAMP(finder->seconds * GROWTH, FIRST_SECONDS, LONGEST_SECONDS);
}

static void run_task(gpointer data)
{
    Task *task = data;
    const Setup *setup = play_setup(task->start);

    if (task->search)
        task->verdict = search_run(task->search, task->cancellable);
    else
        task->win =
            replay_store_any_win(kb_records_get_replays(task->records), setup->set, setup->level);

    if (task->search && task->verdict == VERDICT_WON) {
        task->win = play_copy(task->start);
        play_run(task->win, search_inputs(task->search));
        play_mark_shown(task->win);
    }
    if (task->win)
        task->walkthrough = walkthrough_new(task->win, task->cancellable);
}

static void take_result(KbFinder *finder, Task *task)
{
    finder->task = NULL;
    if (task->walkthrough) {
        if (task->search)
            kb_records_keep_replay(finder->records, REPLAY_PROOF, task->win);
        finder->walkthrough = g_steal_pointer(&task->walkthrough);
        finder->state = KB_FINDER_FOUND;
    } else if (task->search) {
        finder->seconds = next_seconds(finder);
        finder->state =
            task->verdict == VERDICT_IMPOSSIBLE ? KB_FINDER_IMPOSSIBLE : KB_FINDER_NOTHING_FOUND;
    } else if (finder->setup.set->game->solving) {
        start_task(finder, KB_FINDER_SEARCHING);
    } else {
        finder->state = KB_FINDER_CANNOT_SEARCH;
    }
    finder->on_changed(finder->data);
}

static void finish_task(gpointer data)
{
    g_autofree Task *task = data;

    if (task->finder)
        take_result(task->finder, task);
    g_clear_pointer(&task->walkthrough, walkthrough_free);
    g_clear_pointer(&task->win, play_free);
    g_clear_pointer(&task->search, search_free);
    play_free(task->start);
    g_object_unref(task->cancellable);
    g_object_unref(task->records);
}

static void start_task(KbFinder *finder, KbFinderState state)
{
    /* A core is left for the player, who may go on meanwhile. */
    SearchLimits limits = {next_seconds(finder), MAX(g_get_num_processors(), 2) - 1};
    Task *task = g_new(Task, 1);

    *task = (Task){
        .finder = finder,
        .records = g_object_ref(finder->records),
        .cancellable = g_cancellable_new(),
        .start = play_new(&finder->setup),
    };
    if (state == KB_FINDER_SEARCHING)
        task->search = search_new(task->start, limits);
    finder->task = task;
    finder->state = state;
    kb_background_run(KB_QUEUE_READING, run_task, finish_task, task);
}

void kb_finder_start(KbFinder *finder)
{
    if (!finder->task && !finder->walkthrough)
        start_task(finder, KB_FINDER_RECALLING);
}

void kb_finder_cancel(KbFinder *finder)
{
    Task *task = g_steal_pointer(&finder->task);

    if (task) {
        task->finder = NULL;
        g_cancellable_cancel(task->cancellable);
        finder->state = KB_FINDER_IDLE;
    }
}

KbFinderState kb_finder_get_state(const KbFinder *finder)
{
    return finder->state;
}

gboolean kb_finder_is_busy(const KbFinder *finder)
{
    return finder->task != NULL;
}

SearchProgress kb_finder_get_progress(const KbFinder *finder)
{
    return finder->state == KB_FINDER_SEARCHING ? search_progress(finder->task->search)
                                                : (SearchProgress){0};
}

char *kb_finder_describe_failure(const KbFinder *finder)
{
    switch (finder->state) {
    case KB_FINDER_NOTHING_FOUND:
        return g_strdup_printf(
            ngettext("No way to win was found in %d second. There may still be one.",
                     "No way to win was found in %d seconds. There may still be one.",
                     finder->seconds),
            finder->seconds);
    case KB_FINDER_IMPOSSIBLE:
        return g_strdup(_("This level cannot be won."));
    case KB_FINDER_CANNOT_SEARCH:
        return g_strdup(
            _("Kyebox knows no way to win this, and cannot look for one in this game."));
    default:
        return NULL;
    }
}

const Walkthrough *kb_finder_get_walkthrough(const KbFinder *finder)
{
    return finder->walkthrough;
}

KbFinder *kb_finder_new(KbRecords *records, const LevelSet *set, guint index,
                        void (*on_changed)(gpointer data), gpointer data)
{
    KbFinder *finder = g_new(KbFinder, 1);

    *finder = (KbFinder){g_object_ref(records), setup_for(level_set_ref(set), index, SEED),
                         on_changed, data};
    kb_options_recall(&finder->setup);
    return finder;
}

void kb_finder_free(KbFinder *finder)
{
    kb_finder_cancel(finder);
    g_clear_pointer(&finder->walkthrough, walkthrough_free);
    level_set_unref((LevelSet *)finder->setup.set);
    g_object_unref(finder->records);
    g_free(finder);
}
