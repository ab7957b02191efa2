/* The phases of a search (solve, optimise, retry), its threads, and its time and memory budgets. */
#include "search.h"

#include "optimiser-passes.h"
#include "touching.h"
#include "worker.h"

#define LONGEST_SECONDS 1e7
#define SHARE_FOR_FIRST_SEARCH 0.95 /* so that even a late solution is optimised a little */
#define SHARE_FOR_RETRYING 0.5
#define MIN_MEMORY ((gsize)1024 * 1024)
#define MEMORY_FOR_COUNTING ((gsize)64 * 1024 * 1024)
#define MEMORY_BESIDE_STORE ((gsize)384 * 1024) /* a thread's stack, scratch and trial */

enum {
    MAX_RETRIES = 8,
    CHEAP_POSITIONS = 20000,
    CHEAP_OPTIMISING_TICKS = 300000,
    EFFORT_TO_AVOID_PENALTY = 3, /* as a multiple of the positions tried so far */
};

struct Search {
    Job job;
    GameRules guarded_rules; /* the job's, if anything is to be left untouched */
    SearchLimits limits;
    atomic_int_least64_t began; /* 0 until it runs */
    JobResult result;           /* of the present phase */
    guint threads_started;      /* so that each gets a random seed of its own */

    Solution best;
    Events events; /* all that happen when it is played */
    guint64 optimising_ticks;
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
    limits.memory = MAX(limits.memory ? limits.memory : SEARCH_DEFAULT_MEMORY, MIN_MEMORY);
    limits.threads = limits.threads ? limits.threads : g_get_num_processors();
    limits.threads = MIN(limits.threads, limits.memory / MIN_MEMORY);
    search->limits = limits;
    search->job.rules = game->rules;
    search->job.solving = game->solving;
    search->job.start = g_memdup2(play_state(from), game->rules->state_size);
    return search;
}

Search *search_new_untouched(const Play *from, SearchLimits limits, const Point *squares,
                             guint count)
{
    Search *search = search_new(from, limits);

    if (count > 0) {
        search->guarded_rules = guarded_rules(play_game(from));
        search->job.rules = &search->guarded_rules;
        g_free(search->job.start);
        search->job.start = guarded_state_new(play_game(from), play_state(from), squares, count);
    }
    return search;
}

void search_free(Search *search)
{
    g_free(search->job.start);
    g_free(search->best.inputs);
    g_free(search);
}

/* The phase may take this share of the time that is left. */
static void begin_phase(Search *search, double share)
{
    gint64 now = g_get_monotonic_time();
    gint64 end = search->began + (gint64)(search->limits.seconds * G_USEC_PER_SEC);

    search->job.deadline = now + (gint64)(share * (double)(end - now));
    search->job.max_positions = G_MAXUINT64;
    search->job.is_settled = FALSE;
}

static gpointer work(gpointer data)
{
    Thread *thread = data;
    Search *search = thread->search;
    gsize memory = search->limits.memory / search->limits.threads - MEMORY_BESIDE_STORE;
    JobResult result = worker_run(&search->job, memory, thread->number);

    if (job_result_is_conclusive(result) && !atomic_exchange(&search->job.is_settled, TRUE))
        search->result = result;
    else
        g_free(result.inputs);
    return NULL;
}

/* The calling thread is the first of them, so the search goes on even if no other can be had. */
static void search_on_all_threads(Search *search)
{
    g_autofree Thread *threads = g_new0(Thread, search->limits.threads);

    search->result = (JobResult){0};
    for (guint i = 0; i < search->limits.threads; i++) {
        threads[i] = (Thread){search, search->threads_started++};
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

    *events = 0;
    for (; *inputs && job->rules->outcome(state) == OUTCOME_PLAYING; inputs++)
        *events |= job->rules->step(state, *inputs);
    return !*inputs && judge_outcome(job->rules, state) == OUTCOME_WON;
}

/*
 * Optimises the phase's solution, and keeps it if it is the best so far. FALSE if there was none.
 */
static gboolean consider_result(Search *search)
{
    g_autofree char *raw = g_steal_pointer(&search->result.inputs);
    Events events = 0;

    if (!raw || !wins(&search->job, raw, &events))
        return FALSE;
    begin_phase(search, 1);

    Solution solution = optimise_solution(&search->job, raw);
    gboolean is_better = !search->best.inputs || solution.cost < search->best.cost;

    search->optimising_ticks += solution.ticks_simulated;
    if (is_better && wins(&search->job, solution.inputs, &events)) {
        g_free(search->best.inputs);
        search->best = solution;
        search->events = events;
    } else {
        g_free(solution.inputs);
    }
    return TRUE;
}

/*
 * Local optimisation can't mend a bad plan, but another search may find a better one. That is worth
 * trying while it is cheap, and worth more if the best solution has a penalty event.
 */
static gboolean retry(Search *search, gboolean is_first)
{
    Job *job = &search->job;
    gboolean has_penalty = is_first && search->events & job->solving->penalty_events;

    if (!has_penalty &&
        (job->positions >= CHEAP_POSITIONS || search->optimising_ticks >= CHEAP_OPTIMISING_TICKS))
        return FALSE;
    begin_phase(search, SHARE_FOR_RETRYING);
    job->max_positions =
        CHEAP_POSITIONS + (has_penalty ? EFFORT_TO_AVOID_PENALTY * job->positions : 0);
    job->forbidden = job->solving->penalty_events;
    search_on_all_threads(search);
    return consider_result(search);
}

Verdict search_run(Search *search, GCancellable *cancellable)
{
    Job *job = &search->job;
    Outcome outcome = judge_outcome(job->rules, job->start);

    g_return_val_if_fail(job->solving && !search->began, VERDICT_NOTHING_FOUND);
    search->began = g_get_monotonic_time();
    job->cancellable = cancellable;
    if (outcome == OUTCOME_WON) {
        search->best.inputs = g_strdup("");
        return VERDICT_WON;
    }
    if (outcome == OUTCOME_LOST)
        return VERDICT_IMPOSSIBLE;

    begin_phase(search, SHARE_FOR_FIRST_SEARCH);
    search_on_all_threads(search);
    if (search->result.is_impossible)
        return VERDICT_IMPOSSIBLE;
    if (!consider_result(search))
        return VERDICT_NOTHING_FOUND;
    for (int retries = 0; retries < MAX_RETRIES && retry(search, retries == 0);)
        retries++;
    return search->best.inputs ? VERDICT_WON : VERDICT_NOTHING_FOUND;
}

guint64 search_count_positions(const Play *from, guint seed, guint64 most,
                               GCancellable *cancellable)
{
    g_autoptr(Search) search =
        search_new(from, (SearchLimits){LONGEST_SECONDS, 1, MEMORY_FOR_COUNTING});

    if (play_outcome(from) != OUTCOME_PLAYING)
        return play_counts_as_won(from) ? 0 : most;
    search->began = g_get_monotonic_time();
    search->threads_started = seed;
    search->job.cancellable = cancellable;
    begin_phase(search, 1);
    search->job.max_positions = most;
    search_on_all_threads(search);

    g_autofree char *inputs = search->result.inputs;

    return inputs ? search->job.positions : most;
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
    return search->best.inputs;
}
