#include "scrapbook.h"

#include <glib/gi18n.h>

#include "background.h"
#include "core/model/game-mechanisms.h"
#include "signals.h"

struct _KbScrapbook {
    GObject parent;
    KbSession *session;
    const Game *game;
    char *folder;
    GPtrArray *scraps;
    GError *fault;
};

/* At most one change, and then a fresh reading. */
typedef struct {
    KbScrapbook *book;
    Scrap *added;
    char *old_name; /* with no new name, it is removed */
    char *new_name;
    GError *error, *fault;
    GPtrArray *own;
} Errand;

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbScrapbook, kb_scrapbook, G_TYPE_OBJECT)

static GPtrArray *list_mechanisms(const Game *game)
{
    GPtrArray *scraps = g_ptr_array_new_with_free_func((GDestroyNotify)scrap_free);

    for (const Mechanism *mechanism = game->mechanisms; mechanism && mechanism->id; mechanism++)
        g_ptr_array_add(scraps, scrap_new_mechanism(game, mechanism));
    return scraps;
}

static void run_errand(gpointer data)
{
    Errand *errand = data;
    const char *folder = errand->book->folder;
    const Game *game = errand->book->game;

    if (errand->added)
        scrapbook_add(folder, errand->added, &errand->error);
    else if (errand->new_name)
        scrapbook_rename(folder, game, errand->old_name, errand->new_name, &errand->error);
    else if (errand->old_name)
        scrapbook_remove(folder, game, errand->old_name, &errand->error);
    errand->own = scrapbook_load(folder, game, &errand->fault);
}

static guint find_own(const GPtrArray *scraps, const char *name)
{
    for (guint i = 0; i < scraps->len; i++) {
        const Scrap *scrap = scraps->pdata[i];

        if (!scrap->mechanism && g_strcmp0(scrap->name, name) == 0)
            return i;
    }
    return G_MAXUINT;
}

static void finish_errand(gpointer data)
{
    g_autofree Errand *errand = data;
    g_autoptr(KbScrapbook) self = errand->book;
    g_autoptr(GPtrArray) old = self->scraps;

    self->scraps = list_mechanisms(self->game);
    g_ptr_array_extend_and_steal(self->scraps, errand->own);
    g_clear_error(&self->fault);
    self->fault = errand->fault;
    g_signal_emit(self, changed_signal, 0, find_own(self->scraps, errand->new_name));
    if (errand->error)
        kb_prompter_report(kb_session_get_prompter(self->session),
                           _("The scrapbook could not be changed."), errand->error);
    g_clear_error(&errand->error);
    g_clear_pointer(&errand->added, scrap_free);
    g_free(errand->old_name);
    g_free(errand->new_name);
}

static void start_errand(KbScrapbook *self, Errand errand)
{
    errand.book = g_object_ref(self);
    kb_background_run(KB_QUEUE_RECORDS, run_errand, finish_errand,
                      g_memdup2(&errand, sizeof errand));
}

gboolean kb_scrapbook_keep_selection(KbScrapbook *self, const char *typed, GError **error)
{
    Editor *editor = kb_editor_peek(kb_session_get_editor(self->session));
    g_autofree char *name = scrapbook_tidy_name(typed);
    g_autofree char *rows = editor_copy_layer(editor);
    Scrap *scrap = scrapbook_check_name(self->scraps, name, NULL, error)
                       ? scrap_new(self->game, name, editor_brush(editor).item->layer, rows, error)
                       : NULL;

    if (scrap)
        start_errand(self, (Errand){.added = scrap, .new_name = g_strdup(name)});
    return scrap != NULL;
}

gboolean kb_scrapbook_rename(KbScrapbook *self, const char *name, const char *typed, GError **error)
{
    g_autofree char *new_name = scrapbook_tidy_name(typed);

    if (!scrapbook_check_name(self->scraps, new_name, name, error))
        return FALSE;
    start_errand(self, (Errand){.old_name = g_strdup(name), .new_name = g_strdup(new_name)});
    return TRUE;
}

void kb_scrapbook_remove(KbScrapbook *self, const char *name)
{
    start_errand(self, (Errand){.old_name = g_strdup(name)});
}

void kb_scrapbook_stamp(KbScrapbook *self, const Scrap *scrap)
{
    KbEditor *editor = kb_session_get_editor(self->session);
    KbPrompter *prompter = kb_session_get_prompter(self->session);
    g_autoptr(GError) error = NULL;

    scrap_stamp(scrap, kb_editor_begin_edit(editor), &error);
    kb_editor_end_edit(editor);
    if (error)
        kb_prompter_report(prompter, _("Nothing was pasted."), error);
    else
        kb_prompter_play_sound(prompter, "paste");
}

const GPtrArray *kb_scrapbook_get_scraps(KbScrapbook *self)
{
    return self->scraps;
}

const GError *kb_scrapbook_get_fault(KbScrapbook *self)
{
    return self->fault;
}

KbScrapbook *kb_scrapbook_new(KbSession *session)
{
    KbScrapbook *self = g_object_new(KB_TYPE_SCRAPBOOK, NULL);

    self->session = g_object_ref(session);
    self->game = kb_session_get_game(session);
    self->folder = g_strdup(kb_records_get_folder(kb_session_get_records(session)));
    self->scraps = list_mechanisms(self->game);
    start_errand(self, (Errand){0});
    return self;
}

static void finalize(GObject *object)
{
    KbScrapbook *self = KB_SCRAPBOOK(object);

    g_object_unref(self->session);
    g_free(self->folder);
    g_ptr_array_unref(self->scraps);
    g_clear_error(&self->fault);
    G_OBJECT_CLASS(kb_scrapbook_parent_class)->finalize(object);
}

static void kb_scrapbook_class_init(KbScrapbookClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new_with(class, "changed", G_TYPE_UINT);
}

static void kb_scrapbook_init(KbScrapbook *self)
{
}
