#include "document.h"

#include <string.h>

#include "background.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "draft-writer.h"
#include "recent.h"
#include "signals.h"

struct _KbDocument {
    GObject parent;
    Document *contents;
    KbDraftWriter *draft;
    gboolean is_saving;
    GQueue waiting; /* of Waiter */

    /* As the watchers last heard. */
    LevelSet *set;
    guint index;
    char *title;
    gboolean is_modified;
};

typedef struct {
    void (*then)(gpointer data);
    gpointer data;
} Waiter;

enum {
    PROP_TITLE = 1,
    PROP_MODIFIED,
    PROP_LEVEL,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];
static guint saved_signal, draft_failed_signal, refused_signal;

G_DEFINE_FINAL_TYPE(KbDocument, kb_document, G_TYPE_OBJECT)

const Document *kb_document_peek(KbDocument *self)
{
    return self->contents;
}

const LevelSet *kb_document_get_set(KbDocument *self)
{
    return document_set(self->contents);
}

guint kb_document_get_index(KbDocument *self)
{
    return document_index(self->contents);
}

GFile *kb_document_get_file(KbDocument *self)
{
    return document_file(self->contents);
}

const char *kb_document_get_title(KbDocument *self)
{
    return self->title;
}

gboolean kb_document_is_modified(KbDocument *self)
{
    return self->is_modified;
}

Document *kb_document_begin_edit(KbDocument *self)
{
    return self->contents;
}

static void update(KbDocument *self, gboolean has_new_origin)
{
    g_autoptr(LevelSet) old_set = self->set;
    gboolean has_new_set = old_set != document_set(self->contents);
    gboolean was_modified = self->is_modified;

    g_object_freeze_notify(G_OBJECT(self));
    self->set = level_set_ref(document_set(self->contents));
    if (has_new_set || self->index != document_index(self->contents))
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LEVEL]);
    self->index = document_index(self->contents);
    if (has_new_origin) {
        g_free(self->title);
        self->title = document_title(self->contents);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
    }
    if (has_new_set || has_new_origin) {
        self->is_modified = document_is_modified(self->contents);
        if (self->is_modified)
            kb_draft_writer_update(self->draft, self->contents);
        else
            kb_draft_writer_discard(self->draft);
    }
    if (self->is_modified != was_modified)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
    g_object_thaw_notify(G_OBJECT(self));
}

void kb_document_end_edit(KbDocument *self)
{
    g_autoptr(GError) refusal = document_take_refusal(self->contents);

    update(self, FALSE);
    if (refusal)
        g_signal_emit(self, refused_signal, 0, refusal);
}

void kb_document_go_to(KbDocument *self, guint index)
{
    document_go_to(self->contents, index);
    update(self, FALSE);
}

void kb_document_flush_draft(KbDocument *self)
{
    kb_draft_writer_flush(self->draft);
}

void kb_document_discard_draft(KbDocument *self)
{
    kb_draft_writer_discard(self->draft);
}

static void on_draft_failed(KbDocument *self, const char *cause)
{
    g_signal_emit(self, draft_failed_signal, 0, cause);
}

KbDocument *kb_document_new(Document *contents, Draft *draft)
{
    KbDocument *self = g_object_new(KB_TYPE_DOCUMENT, NULL);

    self->contents = contents;
    self->draft = kb_draft_writer_new(draft);
    kb_connect(self->draft, "failed", on_draft_failed, self);
    update(self, TRUE);
    return self;
}

typedef struct {
    KbDocument *document;
    KbSaveKind kind;
    GFile *file;
    KbSavedFunc on_saved;
    gpointer data;
    Document *snapshot;
    KbSaveOutcome outcome;
    GError *error;
} Save;

void kb_document_when_idle(KbDocument *self, void (*then)(gpointer data), gpointer data)
{
    if (self->is_saving)
        g_queue_push_tail(&self->waiting, g_memdup2(&(Waiter){then, data}, sizeof(Waiter)));
    else
        then(data);
}

/* Not over a file that the chooser never asked about, nor in a sandbox, which grants one name. */
static void add_extension(GFile **file, const char *extension)
{
    g_autofree char *name = g_file_get_basename(*file);
    g_autofree char *uri = g_file_get_uri(*file);
    g_autofree char *longer_uri = g_strconcat(uri, ".", extension, NULL);
    g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);

    if (!strchr(name, '.') && !g_file_query_exists(*file, NULL) &&
        !g_file_query_exists(longer, NULL) && !g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
        g_set_object(file, longer);
}

static void write_snapshot(gpointer data)
{
    Save *save = data;
    const LevelSet *set = document_set(save->snapshot);

    if (save->kind != KB_SAVE_AS)
        g_set_object(&save->file, document_file(save->snapshot));
    else if (!level_set_needs_folder(set))
        add_extension(&save->file, set->game->extension);

    if (save->kind != KB_SAVE_AS && (!document_stamp(save->snapshot) ||
                                     (level_set_needs_folder(set) && !file_is_folder(save->file))))
        save->outcome = KB_SAVE_NEEDS_FILE;
    else if (save->kind == KB_SAVE_IN_PLACE && document_has_changed_on_disk(save->snapshot))
        save->outcome = KB_SAVE_CONFLICTS;
    else if (!document_save(save->snapshot, save->file, &save->error))
        save->outcome = KB_SAVE_FAILED;
}

static void finish_save(gpointer data)
{
    g_autofree Save *save = data;
    g_autoptr(KbDocument) self = save->document;

    self->is_saving = FALSE;
    if (save->outcome == KB_SAVED) {
        document_adopt_saved(self->contents, save->snapshot);
        kb_recent_add(save->file);
        update(self, TRUE);
        g_signal_emit(self, saved_signal, 0);
    }
    save->on_saved(save->data, save->outcome, save->file, save->error);
    while (!self->is_saving && self->waiting.length > 0) {
        g_autofree Waiter *waiter = g_queue_pop_head(&self->waiting);

        waiter->then(waiter->data);
    }
    document_free(save->snapshot);
    g_clear_object(&save->file);
    g_clear_error(&save->error);
}

static void start_save(gpointer data)
{
    Save *save = data;

    save->document->is_saving = TRUE;
    save->snapshot = document_snapshot(save->document->contents);
    kb_background_run_awaited(KB_QUEUE_SAVING, write_snapshot, finish_save, save);
}

void kb_document_save(KbDocument *self, KbSaveKind kind, GFile *file, KbSavedFunc on_saved,
                      gpointer data)
{
    Save save = {g_object_ref(self), kind, file ? g_object_ref(file) : NULL, on_saved, data};

    kb_document_when_idle(self, start_save, g_memdup2(&save, sizeof save));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    KbDocument *self = KB_DOCUMENT(object);

    if (id == PROP_TITLE)
        g_value_set_string(value, self->title);
    else if (id == PROP_MODIFIED)
        g_value_set_boolean(value, self->is_modified);
    else
        g_value_set_pointer(value, (gpointer)document_level(self->contents));
}

static void finalize(GObject *object)
{
    KbDocument *self = KB_DOCUMENT(object);

    kb_draft_writer_flush(self->draft);
    g_object_unref(self->draft);
    document_free(self->contents);
    level_set_unref(self->set);
    g_free(self->title);
    G_OBJECT_CLASS(kb_document_parent_class)->finalize(object);
}

static void kb_document_class_init(KbDocumentClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    properties[PROP_TITLE] = kb_string_property("title");
    properties[PROP_MODIFIED] = kb_boolean_property("modified");
    properties[PROP_LEVEL] = kb_pointer_property("level");
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
    saved_signal = kb_signal_new(class, "saved");
    draft_failed_signal = kb_signal_new_with(class, "draft-failed", G_TYPE_STRING);
    refused_signal = kb_signal_new_with(class, "refused", G_TYPE_ERROR);
}

static void kb_document_init(KbDocument *self)
{
}
