/* The alerts that edit a level's name, hint and congratulation. */
#include "private.h"

#include "core/edit/faults.h"
#include "core/edit/set-edits.h"

typedef struct {
    const Game *game;
    Field field;
    GtkEditable *entry;
    GtkLabel *note;
} Question;

static Question *question_of(KbAlert *alert)
{
    return g_object_get_data(G_OBJECT(alert), "question");
}

static void note_length(KbAlert *alert)
{
    Question *question = question_of(alert);
    g_autofree char *clause =
        describe_long_text(question->game, question->field, gtk_editable_get_text(question->entry));
    g_autofree char *sentence = text_to_sentence(clause ? clause : "");

    gtk_label_set_text(question->note, sentence);
}

static void on_answer(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;
    edit_text(self->document, question_of(alert)->field,
              gtk_editable_get_text(question_of(alert)->entry));
    kb_window_refresh(self);
}

static void ask(KbWindow *self, Field field, const char *heading, const char *text)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading, text);
    Question question = {
        .game = kb_window_game(self),
        .field = field,
        .entry = g_object_new(GTK_TYPE_ENTRY, "text", document_level(self->document)->fields[field],
                              "activates-default", TRUE, "width-chars", 52, NULL),
        .note =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 52, NULL),
    };

    g_object_set_data_full(G_OBJECT(alert), "question", g_memdup2(&question, sizeof question),
                           g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(question.entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   heading, -1);
    gtk_widget_add_css_class(GTK_WIDGET(question.note), "caption");
    kb_connect(question.entry, "changed", note_length, alert);
    note_length(alert);
    kb_alert_add_control(alert, GTK_WIDGET(question.entry));
    kb_alert_add_control(alert, GTK_WIDGET(question.note));
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_grab_focus(GTK_WIDGET(question.entry));
    kb_window_ask(self, alert, on_answer);
}

void kb_window_edit_name(KbWindow *self)
{
    if (kb_window_game(self)->story)
        ask(self, FIELD_NAME, _("Room Name"), _("Every way that leads here follows the change."));
    else
        ask(self, FIELD_NAME, _("Level Name"), _("It is also the password for Goto Level."));
}

void kb_window_edit_hint(KbWindow *self)
{
    ask(self, FIELD_HINT, _("Hint"), _("It is shown below the board."));
}

void kb_window_edit_congratulation(KbWindow *self)
{
    ask(self, FIELD_CONGRATULATION, _("Congratulation"), _("It is shown when the level is won."));
}
