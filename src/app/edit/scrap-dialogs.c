#include "scrap-dialogs.h"

#include <glib/gi18n.h>

#define KB_TYPE_SCRAP_DIALOG kb_scrap_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbScrapDialog, kb_scrap_dialog, KB, SCRAP_DIALOG, KbDialog)

struct _KbScrapDialog {
    KbDialog parent;
    KbScrapbook *book;
    char *name;
    GtkEditable *entry; /* NULL when it asks whether to delete */
    GtkLabel *complaint;
};

G_DEFINE_FINAL_TYPE(KbScrapDialog, kb_scrap_dialog, KB_TYPE_DIALOG)

static gboolean apply_name(KbScrapDialog *self, GError **error)
{
    const char *typed = gtk_editable_get_text(self->entry);

    return self->name ? kb_scrapbook_rename(self->book, self->name, typed, error)
                      : kb_scrapbook_keep_selection(self->book, typed, error);
}

static gboolean can_accept(KbAlert *alert)
{
    KbScrapDialog *self = KB_SCRAP_DIALOG(alert);
    g_autoptr(GError) error = NULL;

    if (!self->entry || apply_name(self, &error))
        return TRUE;

    g_autofree char *complaint = text_to_sentence(error->message);

    gtk_label_set_text(self->complaint, complaint);
    gtk_widget_set_visible(GTK_WIDGET(self->complaint), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return FALSE;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbScrapDialog *self = KB_SCRAP_DIALOG(alert);

    if (answer == KB_ANSWER_OTHER)
        kb_scrapbook_remove(self->book, self->name);
}

static KbScrapDialog *new_dialog(KbSession *session, KbScrapbook *book, const char *name,
                                 const char *heading, const char *text)
{
    KbScrapDialog *self = kb_dialog_new(KB_TYPE_SCRAP_DIALOG, session, heading, text);

    self->book = g_object_ref(book);
    self->name = g_strdup(name);
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    return self;
}

KbAlert *kb_scrap_name_dialog_new(KbSession *session, KbScrapbook *book, const char *name)
{
    KbScrapDialog *self = new_dialog(session, book, name, _("Name the Scrap"), NULL);

    self->entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length",
                               SCRAPBOOK_LONGEST_NAME, "text", name ? name : "", NULL);
    self->complaint = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars",
                                   1, "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->complaint), "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Name"), -1);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->entry));
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->complaint));
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return KB_ALERT(self);
}

KbAlert *kb_scrap_delete_dialog_new(KbSession *session, KbScrapbook *book, const char *name)
{
    g_autofree char *heading = g_strdup_printf(_("Delete “%s” from the scrapbook?"), name);
    KbScrapDialog *self = new_dialog(session, book, name, heading, _("This can't be undone."));

    kb_alert_set_icon(KB_ALERT(self), kb_alert_icon_new(KB_ALERT_CAUTION));

    /* Not the default button, so that a stray Return loses nothing. */
    kb_alert_add_button(KB_ALERT(self), _("_Delete"), KB_ANSWER_OTHER);
    return KB_ALERT(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_SCRAP_DIALOG(object)->book);
    g_free(KB_SCRAP_DIALOG(object)->name);
    G_OBJECT_CLASS(kb_scrap_dialog_parent_class)->finalize(object);
}

static void kb_scrap_dialog_class_init(KbScrapDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    KB_ALERT_CLASS(class)->can_accept = can_accept;
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_scrap_dialog_init(KbScrapDialog *self)
{
}
