#include "text-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "core/edit/faults.h"
#include "core/edit/set-edits.h"
#include "session/signals.h"

#define WIDTH 52 /* in characters */

struct _KbTextDialog {
    KbDialog parent;
    Field field;
    GtkEditable *entry;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(KbTextDialog, kb_text_dialog, KB_TYPE_DIALOG)

static void note_length(KbTextDialog *self)
{
    g_autofree char *clause = describe_long_text(kb_session_get_game(kb_dialog_get_session(self)),
                                                 self->field, gtk_editable_get_text(self->entry));
    g_autofree char *sentence = text_to_sentence(clause ? clause : "");

    gtk_label_set_text(self->note, sentence);
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbTextDialog *self = KB_TEXT_DIALOG(alert);
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(self));

    if (answer != KB_ANSWER_ACCEPT)
        return;

    const Level *level = kb_session_get_level(kb_dialog_get_session(self));

    edit_text(kb_document_begin_edit(document), self->field,
              kb_entry_get_whole_text(self->entry, level->fields[self->field]));
    kb_document_end_edit(document);
}

KbAlert *kb_text_dialog_new(KbSession *session, Field field)
{
    const KbSequence *sequence = kb_session_get_sequence(session);
    const char *const words[FIELD_COUNT][2] = {
        [FIELD_NAME] = {sequence->name_heading, sequence->name_note},
        [FIELD_HINT] = {N_("Hint"), N_("It is shown below the board.")},
        [FIELD_CONGRATULATION] = {N_("Congratulation"), N_("It is shown when the level is won.")},
    };
    const char *whole = kb_session_get_level(session)->fields[field];
    const char *warning = kb_describe_cut_entry(whole);
    g_autofree char *text = kb_text_for_entry(whole);
    KbTextDialog *self = kb_dialog_new(KB_TYPE_TEXT_DIALOG, session, _(words[field][0]),
                                       warning ? warning : _(words[field][1]));

    self->field = field;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE,
                               "width-chars", WIDTH, NULL);
    self->note =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", WIDTH, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(words[field][0]), -1);
    gtk_widget_add_css_class(GTK_WIDGET(self->note), "caption");
    kb_connect(self->entry, "changed", note_length, self);
    kb_connect(session, "notify::level", kb_alert_dismiss, self);
    note_length(self);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->entry));
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->note));
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return KB_ALERT(self);
}

static void kb_text_dialog_class_init(KbTextDialogClass *class)
{
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_text_dialog_init(KbTextDialog *self)
{
}
