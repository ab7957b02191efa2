#include "search-dialog.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 100

struct _KbSearchDialog {
    KbQuestionDialog parent;
    GtkProgressBar *bar;
    guint timer;
};

G_DEFINE_FINAL_TYPE(KbSearchDialog, kb_search_dialog, KB_TYPE_QUESTION_DIALOG)

static gboolean show_progress(gpointer data)
{
    KbSearchDialog *self = data;
    SearchProgress progress = search_progress(kb_question_dialog_get_question(self)->search);
    g_autofree char *text = g_strdup_printf(_("Positions tried: %.0f"), (double)progress.positions);

    gtk_progress_bar_set_fraction(self->bar, progress.fraction);
    gtk_progress_bar_set_text(self->bar, text);
    return G_SOURCE_CONTINUE;
}

/* It leaves the screen as its question closes, after which the search may be gone. */
static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&KB_SEARCH_DIALOG(widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS(kb_search_dialog_parent_class)->unmap(widget);
}

KbAlert *kb_search_dialog_new(KbQuestion *question)
{
    KbSearchDialog *self = kb_question_dialog_new(KB_TYPE_SEARCH_DIALOG, question);

    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text", " ", NULL);
    self->timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->bar));
    return KB_ALERT(self);
}

static void kb_search_dialog_class_init(KbSearchDialogClass *class)
{
    GTK_WIDGET_CLASS(class)->unmap = unmap;
}

static void kb_search_dialog_init(KbSearchDialog *self)
{
}
