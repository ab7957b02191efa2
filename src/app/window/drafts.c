/* Keeping a draft of unsaved work, and offering back the ones that a crash left. */
#include "private.h"

#include "core/files/level-file.h"
#include "core/files/locations.h"

#define DRAFT_DELAY_MS 1000

static char *drafts_folder(void)
{
    return locate_user_data("drafts");
}

static void forget_what_was_drafted(KbWindow *self)
{
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    g_clear_pointer(&self->drafted, level_set_unref);
}

static gboolean check_draft(gpointer data)
{
    KbWindow *self = data;
    g_autofree char *cause = draft_take_failure(self->draft);
    g_autofree char *text =
        cause ? g_strdup_printf(_("No draft can be kept, so save your work often: %s"), cause)
              : NULL;

    self->draft_timer = 0;
    if (text)
        kb_window_show_notice(self, text, FALSE);
    kb_window_update_draft(self);
    return G_SOURCE_REMOVE;
}

static gboolean keep_draft(gpointer data)
{
    KbWindow *self = data;
    g_autofree char *folder = drafts_folder();

    self->draft_timer = 0;
    forget_what_was_drafted(self);
    self->drafted = level_set_ref(kb_window_set(self));
    if (!self->draft)
        self->draft = draft_new(folder);
    draft_keep(self->draft, self->document);
    self->draft_timer = g_timeout_add(DRAFT_DELAY_MS, check_draft, self);
    return G_SOURCE_REMOVE;
}

/* The timer is not put back by later changes, so steady drawing can't hold a draft off. */
void kb_window_update_draft(KbWindow *self)
{
    if (!document_is_modified(self->document))
        kb_window_discard_draft(self);
    else if (self->drafted != kb_window_set(self) && !self->draft_timer)
        self->draft_timer = g_timeout_add(DRAFT_DELAY_MS, keep_draft, self);
}

void kb_window_discard_draft(KbWindow *self)
{
    forget_what_was_drafted(self);
    if (self->draft)
        draft_discard(self->draft);
    g_clear_pointer(&self->draft, draft_free);
}

static void restore(KbWindow *self, Draft *draft, Document *document)
{
    KbWindow *target = self;
    GFile *open = document_file(self->document);
    GFile *drafted = document_file(document);

    if (self->editor || !(built_in_set_for(open) || (drafted && g_file_equal(open, drafted))))
        target = kb_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    kb_window_take_document(target, document, NULL);
    target->draft = draft;
    gtk_window_present(GTK_WINDOW(target));
}

static void offer_next(KbWindow *self, GPtrArray *orphans);

static void on_offer_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    GPtrArray *orphans = g_object_get_data(G_OBJECT(alert), "orphans");
    g_autoptr(Draft) draft = g_ptr_array_steal_index(orphans, 0);

    if (answer == KB_ANSWER_ACCEPT)
        restore(self, g_steal_pointer(&draft), g_object_steal_data(G_OBJECT(alert), "document"));
    else if (answer == KB_ANSWER_OTHER)
        draft_discard(draft);
    offer_next(self, orphans);
}

static void offer(KbWindow *self, GPtrArray *orphans, Document *document)
{
    g_autofree char *name = document_title(document);
    g_autofree char *heading = g_strdup_printf(_("Restore your unsaved work on “%s”?"), name);
    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, heading,
                                  _("Kyebox stopped before it was saved, but kept a draft."));

    g_object_set_data_full(G_OBJECT(alert), "orphans", g_ptr_array_ref(orphans),
                           (GDestroyNotify)g_ptr_array_unref);
    g_object_set_data_full(G_OBJECT(alert), "document", document, (GDestroyNotify)document_free);
    kb_alert_add_button(alert, _("_Discard"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("_Later"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Restore"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_offer_answered);
}

static void offer_next(KbWindow *self, GPtrArray *orphans)
{
    for (; orphans->len > 0; g_ptr_array_remove_index(orphans, 0)) {
        g_autoptr(GError) error = NULL;
        Document *document = draft_recover(orphans->pdata[0], &error);

        if (document) {
            offer(self, orphans, document);
            return;
        }

        g_autofree char *text = g_strdup_printf(_("A draft could not be read: %s"), error->message);

        kb_window_show_notice(self, text, FALSE);
    }
}

void kb_window_offer_drafts(KbWindow *self)
{
    g_autofree char *folder = drafts_folder();
    g_autoptr(GPtrArray) orphans = draft_claim_orphans(folder);

    offer_next(self, orphans);
}
