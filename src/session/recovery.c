#include "recovery.h"

#include <glib/gi18n.h>

#include "background.h"
#include "core/files/level-file.h"
#include "draft-writer.h"

typedef struct {
    Draft *draft;
    Document *contents; /* NULL if it could not be read */
    GError *error;
    gboolean is_wanted;
} Orphan;

/* It is reference-counted. Drafts that are still in it at the end stay on disk for another day. */
typedef struct {
    KbSession *session;
    KbOpenElsewhereFunc open_elsewhere;
    gpointer data;
    char *folder;
    GArray *orphans;
    guint next;
} Recovery;

static void clear_orphan(gpointer data)
{
    Orphan *orphan = data;

    g_clear_pointer(&orphan->draft, draft_free);
    g_clear_pointer(&orphan->contents, document_free);
    g_clear_error(&orphan->error);
}

static void clear_recovery(gpointer data)
{
    Recovery *recovery = data;

    g_array_unref(recovery->orphans);
    g_free(recovery->folder);
}

static void release(gpointer recovery)
{
    g_rc_box_release_full(recovery, clear_recovery);
}

/* Whether a session shows only what it opened with, or the saved form of this same work. */
static gboolean can_give_way(KbSession *session, KbDocument *restored)
{
    if (!kb_session_is_in(session, KB_ANY_MODE))
        return FALSE;

    GFile *open = kb_document_get_file(kb_session_get_document(session));
    GFile *drafted = kb_document_get_file(restored);

    return open && !kb_session_get_editor(session) &&
           !kb_document_is_modified(kb_session_get_document(session)) &&
           (built_in_set_for(open) || (drafted && g_file_equal(open, drafted)));
}

static void restore(Recovery *recovery, Orphan *orphan)
{
    g_autoptr(KbDocument) document =
        kb_document_new(g_steal_pointer(&orphan->contents), g_steal_pointer(&orphan->draft));

    if (can_give_way(recovery->session, document))
        kb_session_change(recovery->session,
                          (KbChange){KB_CHANGE_OPEN, .document = g_steal_pointer(&document)});
    else
        recovery->open_elsewhere(recovery->data, document);
}

static void offer_next(Recovery *recovery);

static void on_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Recovery *recovery = data;
    Orphan *orphan = &g_array_index(recovery->orphans, Orphan, recovery->next++);

    orphan->is_wanted = answer == KB_ANSWER_ACCEPT;
    if (answer == KB_ANSWER_OTHER) {
        g_autoptr(KbDraftWriter) writer = kb_draft_writer_new(g_steal_pointer(&orphan->draft));

        kb_draft_writer_discard(writer);
    }
    offer_next(recovery);
}

static void offer(Recovery *recovery, const Orphan *orphan)
{
    g_autofree char *name = document_title(orphan->contents);
    g_autofree char *heading = g_strdup_printf(_("Restore your unsaved work on “%s”?"), name);
    KbQuestion *question = kb_question_new(
        KB_QUESTION_CAUTION, heading, _("Kyebox stopped before it was saved, but kept a draft."));

    kb_question_add_button(question, _("_Discard"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Later"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Restore"), KB_ANSWER_ACCEPT);
    kb_prompter_ask(kb_session_get_prompter(recovery->session), question, on_answered,
                    g_rc_box_acquire(recovery), release);
}

static void offer_next(Recovery *recovery)
{
    Orphan *orphans = (Orphan *)recovery->orphans->data;

    while (recovery->next < recovery->orphans->len && !orphans[recovery->next].contents)
        recovery->next++;
    if (recovery->next < recovery->orphans->len) {
        offer(recovery, &orphans[recovery->next]);
        return;
    }
    for (guint i = 0; i < recovery->orphans->len; i++) {
        if (orphans[i].is_wanted)
            restore(recovery, &orphans[i]);
    }
    for (guint i = 0; i < recovery->orphans->len; i++) {
        g_autofree char *text =
            orphans[i].error
                ? g_strdup_printf(_("A draft could not be read: %s"), orphans[i].error->message)
                : NULL;

        if (text)
            kb_prompter_show_notice(kb_session_get_prompter(recovery->session), text);
    }
}

static void read_orphans(gpointer data)
{
    Recovery *recovery = data;
    g_autoptr(GPtrArray) drafts = draft_claim_orphans(recovery->folder);

    while (drafts->len > 0) {
        Orphan orphan = {g_ptr_array_steal_index(drafts, 0)};

        orphan.contents = draft_recover(orphan.draft, &orphan.error);
        g_array_append_val(recovery->orphans, orphan);
    }
}

/* From here on, the session outlives the recovery, which only its questions hold. */
static void start_offering(gpointer data)
{
    Recovery *recovery = data;
    g_autoptr(KbSession) session = recovery->session;

    offer_next(recovery);
    release(recovery);
}

void kb_offer_drafts(KbSession *session, KbOpenElsewhereFunc open_elsewhere, gpointer data)
{
    Recovery recovery = {g_object_ref(session), open_elsewhere, data, kb_drafts_folder(),
                         g_array_new(FALSE, FALSE, sizeof(Orphan))};

    g_array_set_clear_func(recovery.orphans, clear_orphan);
    kb_background_run(KB_QUEUE_DRAFTS, read_orphans, start_offering,
                      g_rc_box_dup(sizeof recovery, &recovery));
}
