#include "draft-writer.h"

#include "background.h"
#include "clock.h"
#include "core/files/locations.h"
#include "signals.h"

#define DELAY G_TIME_SPAN_SECOND

struct _KbDraftWriter {
    GObject parent;
    Draft *draft;        /* used only by the queue's thread */
    Document *unwritten; /* a snapshot */
    KbTimer *timer;
};

typedef struct {
    KbDraftWriter *writer;
    Draft *draft;
    Document *snapshot;
    GError *error;
} Write;

static guint failed_signal;

G_DEFINE_FINAL_TYPE(KbDraftWriter, kb_draft_writer, G_TYPE_OBJECT)

char *kb_drafts_folder(void)
{
    return locate_user_data("drafts");
}

static void write_draft(gpointer data)
{
    Write *write = data;

    draft_write(write->draft, write->snapshot, &write->error);
}

static void finish_write(gpointer data)
{
    g_autofree Write *write = data;

    if (write->error)
        g_signal_emit(write->writer, failed_signal, 0, write->error->message);
    g_clear_error(&write->error);
    document_free(write->snapshot);
    g_object_unref(write->writer);
}

void kb_draft_writer_flush(KbDraftWriter *self)
{
    if (!self->unwritten)
        return;

    g_autofree char *folder = kb_drafts_folder();

    if (!self->draft)
        self->draft = draft_new(folder);

    Write write = {g_object_ref(self), self->draft, g_steal_pointer(&self->unwritten)};

    kb_timer_set(self->timer, KB_NEVER);
    kb_background_run(KB_QUEUE_DRAFTS, write_draft, finish_write, g_memdup2(&write, sizeof write));
}

/* The timer is not put back by later changes, so steady drawing can't hold a draft off. */
void kb_draft_writer_update(KbDraftWriter *self, const Document *document)
{
    g_clear_pointer(&self->unwritten, document_free);
    self->unwritten = document_snapshot(document);
    if (!kb_timer_is_set(self->timer))
        kb_timer_set(self->timer, kb_now() + DELAY);
}

static void delete_draft(gpointer draft)
{
    draft_discard(draft);
    draft_free(draft);
}

void kb_draft_writer_discard(KbDraftWriter *self)
{
    kb_timer_set(self->timer, KB_NEVER);
    g_clear_pointer(&self->unwritten, document_free);
    if (self->draft)
        kb_background_run(KB_QUEUE_DRAFTS, delete_draft, NULL, g_steal_pointer(&self->draft));
}

KbDraftWriter *kb_draft_writer_new(Draft *draft)
{
    KbDraftWriter *self = g_object_new(KB_TYPE_DRAFT_WRITER, NULL);

    self->draft = draft;
    return self;
}

static void finalize(GObject *object)
{
    KbDraftWriter *self = KB_DRAFT_WRITER(object);

    kb_timer_free(self->timer);
    g_clear_pointer(&self->unwritten, document_free);
    g_clear_pointer(&self->draft, draft_free); /* every write held a reference, so none is left */
    G_OBJECT_CLASS(kb_draft_writer_parent_class)->finalize(object);
}

static void kb_draft_writer_class_init(KbDraftWriterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    failed_signal = kb_signal_new_with(class, "failed", G_TYPE_STRING);
}

static void on_time(gpointer self)
{
    kb_draft_writer_flush(self);
}

static void kb_draft_writer_init(KbDraftWriter *self)
{
    self->timer = kb_timer_new(on_time, self);
}
