#include "goto-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/text-list.h"
#include "session/level-list.h"
#include "session/signals.h"

#define LIST_HEIGHT 180
#define LONGEST_NAME 80

struct _KbGotoDialog {
    KbDialog parent;
    GtkEditable *entry;
    GtkWidget *complaint;
    GtkSingleSelection *selection; /* of KbLevelItem */
    Standing *standings;
    guint chosen;
};

G_DEFINE_FINAL_TYPE(KbGotoDialog, kb_goto_dialog, KB_TYPE_DIALOG)

static const LevelSet *set_of(KbGotoDialog *self)
{
    return kb_session_get_set(kb_dialog_get_session(self));
}

static char *describe_level(gpointer item, gpointer data)
{
    KbGotoDialog *self = data;
    guint index = KB_LEVEL_ITEM(item)->index;
    g_autofree char *name = text_shorten(level_name(kb_level_item_get_level(item)), LONGEST_NAME);

    return self->standings[index] == STANDING_WON
               ? g_strdup_printf(_("%u. %s (won)"), index + 1, name)
               : g_strdup_printf(_("%u. %s"), index + 1, name);
}

static void on_selected(KbGotoDialog *self)
{
    KbLevelItem *item = gtk_single_selection_get_selected_item(self->selection);
    g_autofree char *name =
        item ? kb_text_for_entry(level_name(kb_level_item_get_level(item))) : NULL;

    if (name)
        gtk_editable_set_text(self->entry, name);
}

static void on_row_activated(KbGotoDialog *self, guint row)
{
    gtk_single_selection_set_selected(self->selection, row);
    on_selected(self);
    kb_alert_answer(KB_ALERT(self), KB_ANSWER_ACCEPT);
}

static gboolean find_number(KbGotoDialog *self, const char *text)
{
    guint64 number = 0;

    if (!g_ascii_string_to_unsigned(text, 10, 1, level_set_count(set_of(self)), &number, NULL))
        return FALSE;
    self->chosen = number - 1;
    return TRUE;
}

static gboolean can_accept(KbAlert *alert)
{
    KbGotoDialog *self = KB_GOTO_DIALOG(alert);
    const char *name = gtk_editable_get_text(self->entry);
    KbLevelItem *selected = gtk_single_selection_get_selected_item(self->selection);
    const char *listed = selected ? level_name(kb_level_item_get_level(selected)) : NULL;

    /* The list can tell apart two levels of one name, so it comes first. */
    if (listed && kb_entry_get_whole_text(self->entry, listed) == listed) {
        self->chosen = selected->index;
        return TRUE;
    }
    if (level_set_find(set_of(self), name, &self->chosen) || find_number(self, name))
        return TRUE;
    gtk_widget_set_visible(self->complaint, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return FALSE;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    if (answer == KB_ANSWER_ACCEPT)
        kb_session_show_level(kb_dialog_get_session(alert), KB_GOTO_DIALOG(alert)->chosen);
}

static void add_name_entry(KbGotoDialog *self)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
    self->complaint =
        g_object_new(GTK_TYPE_LABEL, "label", _("No level here has that name or number."), "xalign",
                     0.0, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->complaint, "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Level name or number"), -1);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->entry));
    kb_alert_add_control(KB_ALERT(self), self->complaint);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void add_reached_levels(KbGotoDialog *self)
{
    g_autoptr(GListStore) reached = kb_level_list_new();

    for (guint i = 0; i < level_set_count(set_of(self)); i++) {
        if (self->standings[i] != STANDING_UNSEEN)
            kb_level_list_append(reached, set_of(self), i);
    }
    self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(reached));

    GtkListView *list = kb_text_list_new_full(GTK_SELECTION_MODEL(self->selection),
                                              _("Levels reached"), describe_level, self);

    kb_connect(self->selection, "notify::selected", on_selected, self);
    kb_connect(list, "activate", on_row_activated, self);
    kb_alert_add_control(KB_ALERT(self), kb_text_list_frame(list, LIST_HEIGHT));
}

KbAlert *kb_goto_dialog_new(KbSession *session)
{
    KbGotoDialog *self =
        kb_dialog_new(KB_TYPE_GOTO_DIALOG, session, _("Goto Level"),
                      _("Type any level's name or number, or pick one that you have reached."));

    self->standings = progress_list_standings(
        kb_records_get_progress(kb_session_get_records(session)), set_of(self));
    add_name_entry(self);
    add_reached_levels(self);
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(KB_ALERT(self), _("_Go"), KB_ANSWER_ACCEPT);
    kb_connect(session, "notify::level", kb_alert_dismiss, self);
    return KB_ALERT(self);
}

static void finalize(GObject *object)
{
    g_free(KB_GOTO_DIALOG(object)->standings);
    G_OBJECT_CLASS(kb_goto_dialog_parent_class)->finalize(object);
}

static void kb_goto_dialog_class_init(KbGotoDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    KB_ALERT_CLASS(class)->can_accept = can_accept;
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_goto_dialog_init(KbGotoDialog *self)
{
}
