/* The alert that edits a level's details. */
#include "private.h"

#include "app/edit/form.h"

static void on_answer(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        document_commit_level(self->document, g_object_get_data(G_OBJECT(alert), "level"));
    kb_window_refresh(self);
}

void kb_window_edit_details(KbWindow *self)
{
    Level *level = level_copy(document_level(self->document));
    Detail *detail = level_detail(level, 0);
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _(detail->form->name), NULL);
    GtkWidget *form = kb_form_new(detail);

    g_object_set_data_full(G_OBJECT(alert), "level", level, (GDestroyNotify)level_unref);
    kb_alert_add_control(alert, form);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_child_focus(form, GTK_DIR_TAB_FORWARD);
    kb_window_ask(self, alert, on_answer);
}
