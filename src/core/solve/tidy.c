/*
 * Each attempt changes one stretch of the answer, acts out the rest, and is kept if it still wins
 * and is less fuss. The big changes are tried first, since they make all the others cheaper.
 */
#include "tidy.h"

#include "actor.h"

enum {
    FUSS_OF_TICK = 2,
    FUSS_OF_MOVING = 2,
    FUSS_OF_TURN = 1,
    FUSS_OF_DEED = 12,
    FUSS_OF_MISHAP = 500,
};

enum {
    MOST_WORK = 2000000, /* in ticks, so that a long time limit does not mean a long wait */
    MOST_DEEDS_DROPPED = 64,
    LONGEST_SHORT_CUT = 256,
    LONGEST_GAP_IN_RUN = 2,
};

typedef struct {
    const Job *job;
    Actor *actor;
    Script *script;
    guint fuss;

    guint mark; /* the step at which attempts begin */
    State *state_at_mark;
} Tidier;

static guint fuss_of_inputs(const char *inputs, guint first, guint end)
{
    guint fuss = 0;

    for (guint i = first; i < end; i++) {
        fuss += FUSS_OF_TICK + (inputs[i] != INPUT_STAY ? FUSS_OF_MOVING : 0);
        fuss += i > 0 && inputs[i] != inputs[i - 1] ? FUSS_OF_TURN : 0;
    }
    return fuss;
}

static gboolean is_prize(const Tidier *tidier, const Step *step)
{
    return (step->events & tidier->job->solving->prizes) != 0;
}

static guint fuss_of_steps(const Tidier *tidier, const Script *script, guint first, guint end)
{
    guint fuss = fuss_of_inputs(script->inputs, script->steps[first].tick, script->steps[end].tick);

    for (const Step *step = script->steps + first; step < script->steps + end; step++) {
        fuss += step->is_deed && !is_prize(tidier, step) ? FUSS_OF_DEED : 0;
        fuss += step->events & tidier->job->solving->mishaps ? FUSS_OF_MISHAP : 0;
    }
    return fuss;
}

static gboolean can_go_on(const Tidier *tidier)
{
    return tidier->actor->trial->work < MOST_WORK && !job_is_over(tidier->job);
}

/* Brings the trial to just before a step. */
static void begin_attempt(Tidier *tidier, guint step)
{
    Trial *trial = tidier->actor->trial;

    if (step < tidier->mark) {
        trial_begin(trial, tidier->job->start);
        tidier->mark = 0;
    } else {
        trial_go_back(trial, tidier->state_at_mark, tidier->script->steps[tidier->mark].tick);
    }
    actor_recite(tidier->actor, tidier->script, tidier->mark, step);
    memcpy(tidier->state_at_mark, trial->state, tidier->job->rules->state_size);
    tidier->mark = step;
}

/* Whether what the trial has played since the mark is less fuss than the script's way to a step. */
static gboolean is_promising(const Tidier *tidier, guint end)
{
    const Trial *trial = tidier->actor->trial;

    return fuss_of_inputs(trial->inputs, tidier->script->steps[tidier->mark].tick, trial->length) <
           fuss_of_steps(tidier, tidier->script, tidier->mark, end);
}

/* Acts out the script from a step to its end, and adopts the result if it is better. */
static gboolean finish_attempt(Tidier *tidier, guint step)
{
    Trial *trial = tidier->actor->trial;

    actor_perform(tidier->actor, tidier->script, step, tidier->script->count);
    if (trial->outcome != OUTCOME_WON)
        return FALSE;

    g_autofree char *inputs = g_strndup(trial->inputs, trial->length);
    g_autoptr(Script) script = script_new(tidier->job, trial, inputs);
    guint fuss = fuss_of_steps(tidier, script, 0, script->count);

    if (fuss >= tidier->fuss)
        return FALSE;
    script_free(tidier->script);
    tidier->script = g_steal_pointer(&script);
    tidier->fuss = fuss;
    return TRUE;
}

/* The step after so many more deeds. */
static guint skip_deeds(const Script *script, guint step, guint count)
{
    for (; count > 0 && step < script->count; count--)
        step = MIN(script_next_deed(script, step) + 1, script->count);
    return step;
}

/* Goes straight from prize to prize, doing nothing else. */
static gboolean try_dropping(Tidier *tidier, guint first, guint end)
{
    const Script *script = tidier->script;

    begin_attempt(tidier, first);
    for (guint i = first; i < end; i++) {
        if (is_prize(tidier, &script->steps[i]) && !actor_do(tidier->actor, script, i))
            return FALSE;
    }
    return is_promising(tidier, end) && finish_attempt(tidier, end);
}

static void drop_deeds(Tidier *tidier, guint count)
{
    for (guint first = 0; first < tidier->script->count && can_go_on(tidier);) {
        if (!try_dropping(tidier, first, skip_deeds(tidier->script, first, count)))
            first = skip_deeds(tidier->script, first, (count + 1) / 2);
    }
}

static void wait_until(Trial *trial, guint tick)
{
    while (trial->length < tick && trial_step(trial, INPUT_STAY))
        continue;
}

/* If arriving early spoils the timing, the player waits instead: at the far end, or at the near. */
static gboolean try_short_cut(Tidier *tidier, guint first, guint end)
{
    Actor *actor = tidier->actor;
    Step goal = tidier->script->steps[end];

    begin_attempt(tidier, first);
    if (!actor_walk(actor, goal.square) || !is_promising(tidier, end))
        return FALSE;

    guint spare = goal.tick - MIN(actor->trial->length, goal.tick);

    if (finish_attempt(tidier, end))
        return TRUE;
    for (int waits_first = FALSE; spare > 0 && waits_first <= TRUE; waits_first++) {
        begin_attempt(tidier, first);
        wait_until(actor->trial, actor->trial->length + (waits_first ? spare : 0));
        if (!actor_walk(actor, goal.square))
            continue;
        wait_until(actor->trial, goal.tick);
        if (is_promising(tidier, end) && finish_attempt(tidier, end))
            return TRUE;
    }
    return FALSE;
}

static guint next_prize(const Tidier *tidier, guint step, guint end)
{
    while (step < end && !is_prize(tidier, &tidier->script->steps[step]))
        step++;
    return step;
}

/* A short cut ends at a deed if it can, since that is where the player was making for. */
static void take_short_cuts(Tidier *tidier, guint length)
{
    for (guint first = 0; first < tidier->script->count && can_go_on(tidier);) {
        const Script *script = tidier->script;
        guint limit = next_prize(tidier, first, MIN(first + length, script->count - 1));
        guint end = MIN(script_next_deed(script, MIN(first + length / 2, limit)), limit);

        if (end - first > length / 4 && try_short_cut(tidier, first, end))
            continue;
        first = MIN(first + (length + 1) / 2, script_next_deed(script, first) + 1);
    }
}

/* A run is deeds that follow closely on each other. This is the step after its last. */
static guint end_of_run(const Script *script, guint step)
{
    guint end = skip_deeds(script, step, 1);

    while (end < script->count && script_next_deed(script, end) - end <= LONGEST_GAP_IN_RUN)
        end = skip_deeds(script, end, 1);
    return end;
}

/* As the crow flies, from where one step begins to the first deed at or after another. */
static int flight(const Script *script, guint from, guint to)
{
    Point a = script->steps[from].square, b = script->steps[script_next_deed(script, to)].square;

    return to == script->count ? 0 : MAX(ABS(a.x - b.x), ABS(a.y - b.y));
}

/* Does the run from `first` to `end` early, before the step `now`. */
static gboolean try_doing_sooner(Tidier *tidier, guint now, guint first, guint end)
{
    const Script *script = tidier->script;
    int old_way =
        flight(script, now, now) + flight(script, first, first) + flight(script, end, end);
    int new_way =
        flight(script, now, first) + flight(script, end, now) + flight(script, first, end);

    if (new_way >= old_way)
        return FALSE;
    begin_attempt(tidier, now);
    return actor_perform(tidier->actor, script, first, end) &&
           actor_perform(tidier->actor, script, now, first) && finish_attempt(tidier, end);
}

static void reorder(Tidier *tidier)
{
    for (guint now = 0; now < tidier->script->count; now = end_of_run(tidier->script, now)) {
        guint first = end_of_run(tidier->script, now);

        while (first < tidier->script->count && can_go_on(tidier)) {
            guint end = end_of_run(tidier->script, first);

            if (try_doing_sooner(tidier, now, first, end))
                break;
            first = end;
        }
    }
}

char *tidy(const Job *job, const char *inputs)
{
    g_autoptr(Actor) actor = actor_new(job, 0);
    g_autofree State *state = g_memdup2(job->start, job->rules->state_size);
    Tidier tidier = {job, actor, script_new(job, actor->trial, inputs), .state_at_mark = state};

    tidier.fuss = fuss_of_steps(&tidier, tidier.script, 0, tidier.script->count);
    for (guint before = G_MAXUINT; tidier.fuss < before && can_go_on(&tidier);) {
        before = tidier.fuss;
        for (guint count = MOST_DEEDS_DROPPED; count > 0; count /= 2)
            drop_deeds(&tidier, count);
        for (guint length = LONGEST_SHORT_CUT; length > 0; length /= 2)
            take_short_cuts(&tidier, length);
        reorder(&tidier);
    }

    g_autoptr(Script) best = tidier.script;

    return g_strdup(best->inputs);
}
