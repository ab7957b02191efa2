/* Saving, reverting, and asking before unsaved work is given up. */
#include "private.h"

#include "app/sound.h"
#include "app/widgets/file-dialog.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "session/recent.h"

static void give_up_waiting(KbWindow *self)
{
    self->when_safe = NULL;
    g_clear_object(&self->next.file);
}

static void carry_on(KbWindow *self)
{
    KbWindowFunc then = self->when_safe;

    self->when_safe = NULL;
    if (then)
        then(self);
}

static void on_failure_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        kb_window_save_as(self);
    else
        give_up_waiting(self);
}

static void report_failure(KbWindow *self, GFile *file, const GError *error)
{
    g_autofree char *name = level_file_title(file);
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be saved."), name);
    g_autofree char *cause = text_to_sentence(error->message);
    g_autofree char *text = g_strdup_printf(_("%s Your changes are still here."), cause);
    KbAlert *alert = kb_alert_new(KB_ALERT_STOP, heading, text);

    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("Save _As…"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_failure_seen);
}

static void write_to(KbWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;

    if (!document_save(self->document, file, &error)) {
        report_failure(self, file, error);
        return;
    }
    kb_play_sound("save");
    kb_recent_add(file);
    kb_window_refresh(self);
    carry_on(self);
}

/* Not over a file that the chooser never asked about, nor in a sandbox, which grants one name. */
static GFile *with_extension(GFile *file, const char *extension)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *longer_uri = g_strconcat(uri, ".", extension, NULL);
    g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);
    gboolean stays = strchr(name, '.') || g_file_query_exists(file, NULL) ||
                     g_file_query_exists(longer, NULL) ||
                     g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);

    return g_object_ref(stays ? file : longer);
}

static void on_place_chosen(gpointer self, GFile *chosen)
{
    g_autoptr(GFile) file = chosen ? with_extension(chosen, kb_window_game(self)->extension) : NULL;

    kb_window_resume(self);
    if (file)
        write_to(self, file);
    else
        give_up_waiting(self);
}

void kb_window_save_as(KbWindow *self)
{
    g_autofree char *title = document_title(self->document);
    g_autofree char *name = document_stamp(self->document)
                                ? g_strdup(title)
                                : g_strconcat(title, ".", kb_window_game(self)->extension, NULL);

    kb_window_interrupt(self);
    if (level_set_needs_folder(kb_window_set(self)))
        kb_ask_for_empty_folder(GTK_WINDOW(self), document_file(self->document), on_place_chosen,
                                self);
    else
        kb_ask_where_to_save(GTK_WINDOW(self), _("Save Levels"), document_file(self->document),
                             name, on_place_chosen, self);
}

static void on_conflict_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_OTHER)
        write_to(self, document_file(self->document));
    else
        on_failure_seen(self, answer, alert);
}

static void ask_about_conflict(KbWindow *self)
{
    g_autofree char *name = document_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("Something else has changed “%s”."), name);
    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, heading,
                                  _("If you replace it, those changes will be lost."));

    kb_alert_add_button(alert, _("_Replace"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("Save _As…"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_conflict_answered);
}

void kb_window_save(KbWindow *self)
{
    if (!document_stamp(self->document) || (level_set_needs_folder(kb_window_set(self)) &&
                                            !file_is_folder(document_file(self->document))))
        kb_window_save_as(self);
    else if (document_has_changed_on_disk(self->document))
        ask_about_conflict(self);
    else
        write_to(self, document_file(self->document));
}

static void on_unsaved_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        kb_window_save(self);
    else if (answer == KB_ANSWER_OTHER)
        carry_on(self);
    else
        give_up_waiting(self);
}

void kb_window_when_work_is_safe(KbWindow *self, KbWindowFunc then)
{
    gboolean is_already_asking = self->when_safe != NULL;

    kb_window_end_gesture(self);
    self->when_safe = then;
    if (is_already_asking)
        return;
    if (!self->document || !document_is_modified(self->document)) {
        carry_on(self);
        return;
    }

    g_autofree char *name = document_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), name);
    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, heading, _("If you don't, they will be lost."));

    kb_alert_add_button(alert, _("_Don't Save"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Save"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_unsaved_answered);
}

static void on_revert_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    g_autoptr(Problems) problems = problems_new();

    if (answer != KB_ANSWER_ACCEPT)
        return;
    if (document_revert(self->document, problems))
        kb_window_show_level(self, kb_window_start_index(self));
    else
        kb_window_report_unreadable(self, problems);
}

void kb_window_revert(KbWindow *self)
{
    g_autofree char *name = document_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("Go back to the saved “%s”?"), name);
    KbAlert *alert =
        kb_alert_new(KB_ALERT_CAUTION, heading, _("In the editor, Undo brings your changes back."));

    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Revert"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_revert_answered);
}
