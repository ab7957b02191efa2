/* The order of a search, its threads, and the sharing out of its time and memory. */
#include "search.h"

#include "tidy.h"
#include "worker.h"

#define LONGEST_SECONDS 1e7
#define SHARE_FOR_EXPLORING 0.95 /* so that even a late answer gets some tidying */
#define SHARE_FOR_RETRYING 0.5
#define LEAST_POSITIONS_TO_RETRY 20000
#define LEAST_MEMORY ((gsize)1024 * 1024)
#define MEMORY_BESIDE_STORE ((gsize)384 * 1024) /* a thread's stack, guide and trial */

struct Search {
    Job job;
    SearchLimits limits;
    atomic_int_least64_t began; /* 0 until it runs */
    Finding finding;            /* of the present phase */
    char *inputs;
};

typedef struct {
    Search *search;
    guint number;
    GThread *handle;
} Thread;

Search *search_new(const Play *from, SearchLimits limits)
{
    const Game *game = play_game(from);
    Search *search = g_new0(Search, 1);

    limits.seconds = limits.seconds > 0 ? MIN(limits.seconds, LONGEST_SECONDS) : 0;
    limits.memory = MAX(limits.memory ? limits.memory : SEARCH_DEFAULT_MEMORY, LEAST_MEMORY);
    limits.threads = limits.threads ? limits.threads : g_get_num_processors();
    limits.threads = MIN(limits.threads, limits.memory / LEAST_MEMORY);
    search->limits = limits;
    search->job.rules = game->rules;
    search->job.solving = game->solving;
    search->job.start = g_memdup2(play_state(from), game->rules->state_size);
    return search;
}

void search_free(Search *search)
{
    g_free(search->job.start);
    g_free(search->inputs);
    g_free(search);
}

/* It may take a share of the time that is left. */
static void begin_phase(Search *search, double share)
{
    gint64 now = g_get_monotonic_time();
    gint64 end = search->began + (gint64)(search->limits.seconds * G_USEC_PER_SEC);

    search->job.deadline = now + (gint64)(share * (double)(end - now));
    search->job.most_positions = G_MAXUINT64;
    search->job.is_settled = FALSE;
}

static gpointer work(gpointer data)
{
    Thread *thread = data;
    Search *search = thread->search;
    gsize memory = search->limits.memory / search->limits.threads - MEMORY_BESIDE_STORE;
    Finding finding = work_on(&search->job, memory, thread->number);

    if (finding_is_conclusive(finding) && !atomic_exchange(&search->job.is_settled, TRUE))
        search->finding = finding;
    else
        g_free(finding.inputs);
    return NULL;
}

/* The calling thread is the first of them, so the search goes on even if no other can be had. */
static void explore_on_all_threads(Search *search)
{
    g_autofree Thread *threads = g_new0(Thread, search->limits.threads);

    search->finding = (Finding){0};
    for (guint i = 0; i < search->limits.threads; i++) {
        threads[i] = (Thread){search, i};
        if (i > 0)
            threads[i].handle = g_thread_try_new("solver", work, &threads[i], NULL);
    }
    work(&threads[0]);
    for (guint i = 1; i < search->limits.threads; i++) {
        if (threads[i].handle)
            g_thread_join(threads[i].handle);
    }
}

/* Plays the inputs with nothing but the rules. They must win, and on their last tick. */
static gboolean wins(const Job *job, const char *inputs, Events *events)
{
    g_autofree State *state = g_memdup2(job->start, job->rules->state_size);

    for (; *inputs && job->rules->outcome(state) == OUTCOME_PLAYING; inputs++)
        *events |= job->rules->step(state, *inputs);
    return !*inputs && job->rules->outcome(state) == OUTCOME_WON;
}

/* Makes what was found, if anything, the answer. Returns the events of its play. */
static Events adopt_finding(Search *search)
{
    g_autofree char *rough = g_steal_pointer(&search->finding.inputs);
    Events events = 0, rough_events = 0;

    if (!rough || !wins(&search->job, rough, &rough_events))
        return 0;
    begin_phase(search, 1);

    g_autofree char *neat = tidy(&search->job, rough);

    if (!wins(&search->job, neat, &events))
        g_return_val_if_reached(0);
    g_free(search->inputs);
    search->inputs = g_steal_pointer(&neat);
    return events;
}

/* Tidying can't remove a mishap that all the rest depends on, but another answer may have none. */
static void retry_without_mishaps(Search *search)
{
    begin_phase(search, SHARE_FOR_RETRYING);
    search->job.most_positions = 3 * search->job.positions + LEAST_POSITIONS_TO_RETRY;
    search->job.forbidden = search->job.solving->mishaps;
    explore_on_all_threads(search);
    adopt_finding(search);
}

Verdict search_run(Search *search, GCancellable *cancellable)
{
    Job *job = &search->job;
    Outcome outcome = job->rules->outcome(job->start);

    g_return_val_if_fail(job->solving && !search->began, VERDICT_NOTHING_FOUND);
    search->began = g_get_monotonic_time();
    job->cancellable = cancellable;
    if (outcome == OUTCOME_WON) {
        search->inputs = g_strdup("");
        return VERDICT_WON;
    }
    if (outcome == OUTCOME_LOST)
        return VERDICT_IMPOSSIBLE;

    begin_phase(search, SHARE_FOR_EXPLORING);
    explore_on_all_threads(search);
    if (search->finding.is_impossible)
        return VERDICT_IMPOSSIBLE;
    if (adopt_finding(search) & job->solving->mishaps)
        retry_without_mishaps(search);
    return search->inputs ? VERDICT_WON : VERDICT_NOTHING_FOUND;
}

SearchProgress search_progress(Search *search)
{
    gint64 began = search->began;
    double seconds = began ? (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC : 0;

    return (SearchProgress){
        .fraction = seconds < search->limits.seconds ? seconds / search->limits.seconds : 1,
        .positions = search->job.positions,
    };
}

const char *search_inputs(const Search *search)
{
    return search->inputs;
}
