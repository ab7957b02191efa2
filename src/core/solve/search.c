/* The order of a search, its threads, and the sharing out of its time and memory. */
#include "search.h"

#include "explore.h"

#define LONGEST_SECONDS 1e7
#define SHARE_FOR_EXPLORING 0.95 /* the rest tidies an answer, or tries to show there is none */
#define LEAST_MEMORY ((gsize)1024 * 1024)
#define MEMORY_BESIDE_STORE ((gsize)256 * 1024) /* a thread's stack, guide and trial */

struct Search {
    Job job;
    SearchLimits limits;
    atomic_int_least64_t began; /* 0 until it runs */
    char *inputs;
};

typedef struct {
    Search *search;
    guint number;
    GThread *thread;
} Worker;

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

static void allow_until(Search *search, double share)
{
    search->job.deadline =
        search->began + (gint64)(share * search->limits.seconds * G_USEC_PER_SEC);
}

static gpointer work(gpointer data)
{
    Worker *worker = data;
    Search *search = worker->search;
    gsize memory = search->limits.memory / search->limits.threads - MEMORY_BESIDE_STORE;
    char *inputs = explore(&search->job, memory, worker->number);

    if (inputs && !atomic_exchange(&search->job.is_settled, TRUE))
        search->inputs = inputs;
    else
        g_free(inputs);
    return NULL;
}

/* The calling thread is the first worker, so the search goes on even if no other can be had. */
static void explore_on_all_threads(Search *search)
{
    g_autofree Worker *workers = g_new0(Worker, search->limits.threads);

    for (guint i = 0; i < search->limits.threads; i++) {
        workers[i] = (Worker){search, i};
        if (i > 0)
            workers[i].thread = g_thread_try_new("solver", work, &workers[i], NULL);
    }
    work(&workers[0]);
    for (guint i = 1; i < search->limits.threads; i++) {
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
    }
}

static gboolean wins(const Job *job, const char *inputs)
{
    g_autofree State *state = g_memdup2(job->start, job->rules->state_size);

    for (; *inputs && job->rules->outcome(state) == OUTCOME_PLAYING; inputs++)
        job->rules->step(state, *inputs);
    return !*inputs && job->rules->outcome(state) == OUTCOME_WON;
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

    allow_until(search, SHARE_FOR_EXPLORING);
    explore_on_all_threads(search);
    return search->inputs && wins(job, search->inputs) ? VERDICT_WON : VERDICT_NOTHING_FOUND;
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
