#include "story-faults.h"

#include "background.h"
#include "core/model/game-story.h"
#include "signals.h"

typedef struct {
    LevelSet *set;
    guint index;
    Problems *faults;
} Check;

struct _KbStoryFaults {
    GObject parent;
    KbDocument *document;
    Check running; /* the other thread's, while it has a set */
    Problems *faults;
    guint index; /* of the level that those are for */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbStoryFaults, kb_story_faults, G_TYPE_OBJECT)

static void start_check(KbStoryFaults *self);

static void run_check(gpointer data)
{
    Check *check = &((KbStoryFaults *)data)->running;

    check->set->game->story->find_faults(check->set, check->index, check->faults);
}

static void finish_check(gpointer data)
{
    g_autoptr(KbStoryFaults) self = data;
    g_autoptr(LevelSet) checked = g_steal_pointer(&self->running.set);

    g_clear_pointer(&self->faults, problems_free);
    self->faults = self->running.faults;
    self->index = self->running.index;
    if (checked != kb_document_get_set(self->document) ||
        self->index != kb_document_get_index(self->document))
        start_check(self);
    g_signal_emit(self, changed_signal, 0);
}

/* One at a time, so that quick strokes don't each start a search. */
static void start_check(KbStoryFaults *self)
{
    const LevelSet *set = kb_document_get_set(self->document);

    if (self->running.set || !set->game->story)
        return;
    self->running =
        (Check){level_set_ref(set), kb_document_get_index(self->document), problems_new()};
    kb_background_run(KB_QUEUE_READING, run_check, finish_check, g_object_ref(self));
}

void kb_story_faults_add_to(KbStoryFaults *self, Problems *faults)
{
    if (!self->faults || self->index != kb_document_get_index(self->document))
        return;
    for (guint i = 0; i < problems_count(self->faults); i++) {
        const Problem *fault = problems_get(self->faults, i);

        problems_mark(faults, fault->squares, "%s", fault->text);
    }
}

KbStoryFaults *kb_story_faults_new(KbDocument *document)
{
    KbStoryFaults *self = g_object_new(KB_TYPE_STORY_FAULTS, NULL);

    self->document = g_object_ref(document);
    kb_connect(document, "notify::level", start_check, self);
    start_check(self);
    return self;
}

static void finalize(GObject *object)
{
    KbStoryFaults *self = KB_STORY_FAULTS(object);

    g_clear_pointer(&self->faults, problems_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kb_story_faults_parent_class)->finalize(object);
}

static void kb_story_faults_class_init(KbStoryFaultsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_story_faults_init(KbStoryFaults *self)
{
}
