/* The ways to tidy. The big changes come first, since they make all the others cheaper to try. */
#include "optimiser-passes.h"

#include "optimiser.h"

enum {
    MOST_DEEDS_DROPPED = 64,
    LONGEST_SHORT_CUT = 1024,
    LONGEST_TURNING = 12,
    LONGEST_GAP_IN_RUN = 2,
};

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

    tidier_begin_attempt(tidier, first);
    for (guint i = first; i < end; i++) {
        if (tidier_is_prize(tidier, &script->steps[i]) && !actor_do(tidier->actor, script, i))
            return FALSE;
    }
    return tidier_is_promising(tidier, end) && tidier_finish_attempt(tidier, end);
}

static void drop_deeds(Tidier *tidier, guint count)
{
    for (guint first = 0; first < tidier->script->count && tidier_can_go_on(tidier);) {
        if (!try_dropping(tidier, first, skip_deeds(tidier->script, first, count)))
            first = skip_deeds(tidier->script, first, (count + 1) / 2);
    }
}

static void wait_until(Trial *trial, guint tick)
{
    while (trial->length < tick && trial_step(trial, INPUT_STAY))
        continue;
}

/* Sets off at a given tick, and on arriving waits until the script would have. */
static gboolean try_keeping_time(Tidier *tidier, guint first, guint end, guint departure)
{
    Actor *actor = tidier->actor;
    const Step *goal = &tidier->script->steps[end];

    tidier_begin_attempt(tidier, first);
    wait_until(actor->trial, departure);
    if (!actor_walk(actor, goal->square))
        return FALSE;
    wait_until(actor->trial, goal->tick);
    return tidier_is_promising(tidier, end) && tidier_finish_attempt(tidier, end);
}

static int gap(Point a, Point b)
{
    return MAX(ABS(a.x - b.x), ABS(a.y - b.y));
}

/* If the way is not open yet, or arriving early spoils the timing, the player waits at one end. */
static gboolean try_short_cut(Tidier *tidier, guint first, guint end)
{
    Actor *actor = tidier->actor;
    Step start = tidier->script->steps[first], goal = tidier->script->steps[end];

    tidier_begin_attempt(tidier, first);

    gboolean arrives = actor_walk(actor, goal.square);
    guint ticks =
        arrives ? actor->trial->length - start.tick : (guint)gap(start.square, goal.square);

    if (arrives && !tidier_is_promising(tidier, end))
        return FALSE;
    if (arrives && tidier_finish_attempt(tidier, end))
        return TRUE;
    if (start.tick + ticks >= goal.tick)
        return FALSE;
    return (arrives && try_keeping_time(tidier, first, end, start.tick)) ||
           try_keeping_time(tidier, first, end, goal.tick - ticks);
}

static guint next_prize(const Tidier *tidier, guint step, guint end)
{
    while (step < end && !tidier_is_prize(tidier, &tidier->script->steps[step]))
        step++;
    return step;
}

/* A short cut ends at a deed if it can, since that is where the player was making for. */
static void take_short_cuts(Tidier *tidier, guint length)
{
    for (guint first = 0; first < tidier->script->count && tidier_can_go_on(tidier);) {
        const Script *script = tidier->script;
        guint limit = next_prize(tidier, first, MIN(first + length, script->count - 1));
        guint end = MIN(script_next_deed(script, MIN(first + length / 2, limit)), limit);

        if (end - first > length / 4 && try_short_cut(tidier, first, end))
            continue;
        first = MIN(first + (length + 1) / 2, script_next_deed(script, first) + 1);
    }
}

static Input input_of(const Script *script, guint step)
{
    return script->inputs[script->steps[step].tick];
}

static guint end_of_straight(const Script *script, guint first)
{
    guint end = first;

    while (end < script->count && input_of(script, end) == input_of(script, first))
        end++;
    return end;
}

/* The step at which the player soon heads back the way that he came; the count if he does not. */
static guint find_return(const Script *script, guint first, guint end)
{
    Point out = input_direction(input_of(script, first));

    for (guint step = end; step < MIN(end + LONGEST_TURNING, script->count); step++) {
        if (input_of(script, step) == input_toward(-out.x, -out.y))
            return step;
    }
    return script->count;
}

/* Takes something less far out, and so less far back, turning it round in just the same way. */
static gboolean try_turning_sooner(Tidier *tidier, guint first, guint end)
{
    const Script *script = tidier->script;
    guint back = find_return(script, first, end);

    for (guint saved = MIN(end - first, end_of_straight(script, back) - back); saved > 0;
         saved /= 2) {
        tidier_begin_attempt(tidier, end - saved);
        actor_recite(tidier->actor, script, end, back);
        if (tidier_finish_attempt(tidier, back + saved))
            return TRUE;
    }
    return FALSE;
}

static void turn_sooner(Tidier *tidier)
{
    for (guint first = 0; first < tidier->script->count && tidier_can_go_on(tidier);) {
        guint end = end_of_straight(tidier->script, first);
        const Step *last = &tidier->script->steps[end - 1];

        if (!last->is_deed || tidier_is_prize(tidier, last) ||
            !try_turning_sooner(tidier, first, end))
            first = end;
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
    const Step *deed = &script->steps[script_next_deed(script, to)];

    return to == script->count ? 0 : gap(script->steps[from].square, deed->square);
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
    tidier_begin_attempt(tidier, now);
    return actor_perform(tidier->actor, script, first, end) &&
           actor_perform(tidier->actor, script, now, first) && tidier_finish_attempt(tidier, end);
}

static void reorder(Tidier *tidier)
{
    for (guint now = 0; now < tidier->script->count; now = end_of_run(tidier->script, now)) {
        guint first = end_of_run(tidier->script, now);

        while (first < tidier->script->count && tidier_can_go_on(tidier)) {
            guint end = end_of_run(tidier->script, first);

            if (try_doing_sooner(tidier, now, first, end))
                break;
            first = end;
        }
    }
}

Answer tidy(const Job *job, const char *inputs)
{
    g_autoptr(Tidier) tidier = tidier_new(job, inputs);

    for (guint before = G_MAXUINT; tidier->fuss < before && tidier_can_go_on(tidier);) {
        before = tidier->fuss;
        for (guint count = MOST_DEEDS_DROPPED; count > 0; count /= 2)
            drop_deeds(tidier, count);
        for (guint length = LONGEST_SHORT_CUT; length > 0; length /= 2)
            take_short_cuts(tidier, length);
        turn_sooner(tidier);
        reorder(tidier);
    }
    return (Answer){g_strdup(tidier->script->inputs), tidier->fuss, tidier->actor->trial->work};
}
