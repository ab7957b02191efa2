#include "fault-counts.h"

#include "background.h"
#include "core/edit/faults.h"
#include "core/model/game-story.h"
#include "signals.h"

typedef struct {
    guint index;
    guint count;
} Result;

typedef struct {
    guint count;
    gboolean is_asked; /* since the set last changed */
} Known;

struct _KbFaultCounts {
    GObject parent;
    LevelSet *set;
    GArray *known;  /* of Known, for each level */
    GArray *wanted; /* of Result */

    /* The other thread's, while there is a set. */
    LevelSet *running_set;
    GArray *running;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbFaultCounts, kb_fault_counts, G_TYPE_OBJECT)

static guint count_faults(const LevelSet *set, guint index)
{
    g_autoptr(Problems) faults = find_faults(set, index, level_set_get(set, index));
    guint count = 0;

    if (set->game->story)
        set->game->story->find_faults(set, index, faults);
    for (guint i = 0; i < problems_count(faults); i++)
        count += !fault_is_repeat(faults, i);
    return count;
}

static void run_check(gpointer data)
{
    KbFaultCounts *self = data;

    for (guint i = 0; i < self->running->len; i++) {
        Result *result = &g_array_index(self->running, Result, i);

        result->count = count_faults(self->running_set, result->index);
    }
}

static void start_check(KbFaultCounts *self);

static void finish_check(gpointer data)
{
    g_autoptr(KbFaultCounts) self = data;
    g_autoptr(LevelSet) checked = g_steal_pointer(&self->running_set);
    g_autoptr(GArray) results = g_steal_pointer(&self->running);

    for (guint i = 0; checked == self->set && i < results->len; i++) {
        Result result = g_array_index(results, Result, i);

        g_array_index(self->known, Known, result.index).count = result.count;
    }
    start_check(self);
    g_signal_emit(self, changed_signal, 0);
}

/* One at a time, so that quick strokes don't each start a check. */
static void start_check(KbFaultCounts *self)
{
    if (self->running_set || self->wanted->len == 0)
        return;
    self->running_set = level_set_ref(self->set);
    self->running = g_array_copy(self->wanted);
    g_array_set_size(self->wanted, 0);
    kb_background_run(KB_QUEUE_READING, run_check, finish_check, g_object_ref(self));
}

guint kb_fault_counts_ask(KbFaultCounts *self, guint index)
{
    if (index >= self->known->len)
        return 0;

    Known *known = &g_array_index(self->known, Known, index);

    if (!known->is_asked) {
        known->is_asked = TRUE;
        g_array_append_vals(self->wanted, &(Result){index}, 1);
        start_check(self);
    }
    return known->count;
}

/* A change to one level can give another a fault, such as a name that is no longer its own. */
void kb_fault_counts_follow(KbFaultCounts *self, const LevelSet *set)
{
    if (set == self->set)
        return;
    g_clear_pointer(&self->set, level_set_unref);
    self->set = level_set_ref(set);
    g_array_set_size(self->wanted, 0);
    g_array_set_size(self->known, level_set_count(set));
    for (guint i = 0; i < self->known->len; i++)
        g_array_index(self->known, Known, i).is_asked = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

KbFaultCounts *kb_fault_counts_new(void)
{
    return g_object_new(KB_TYPE_FAULT_COUNTS, NULL);
}

static void finalize(GObject *object)
{
    KbFaultCounts *self = KB_FAULT_COUNTS(object);

    g_clear_pointer(&self->set, level_set_unref);
    g_array_unref(self->known);
    g_array_unref(self->wanted);
    G_OBJECT_CLASS(kb_fault_counts_parent_class)->finalize(object);
}

static void kb_fault_counts_class_init(KbFaultCountsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_fault_counts_init(KbFaultCounts *self)
{
    self->known = g_array_new(FALSE, TRUE, sizeof(Known));
    self->wanted = g_array_new(FALSE, FALSE, sizeof(Result));
}
