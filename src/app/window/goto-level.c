/* Goto Level: any level by its name, or one that has been reached from a list. */
#include "private.h"

#include "app/widgets/text-list.h"

#define LIST_HEIGHT 180
#define LONGEST_NAME 80

typedef struct {
    LevelSet *set;
    GtkEditable *entry;
    GtkLabel *complaint;
    GtkSingleSelection *selection;
    GArray *suggested; /* each row's index in the set */
    guint chosen;
} Dialog;

static void free_dialog(gpointer data)
{
    Dialog *dialog = data;

    level_set_unref(dialog->set);
    g_array_unref(dialog->suggested);
    g_free(dialog);
}

static Dialog *dialog_of(KbAlert *alert)
{
    return g_object_get_data(G_OBJECT(alert), "goto");
}

static GListModel *list_suggestions(Dialog *dialog)
{
    GtkStringList *rows = gtk_string_list_new(NULL);

    progress_reload(kb_progress(), NULL);

    g_autofree Standing *standings = progress_list_standings(kb_progress(), dialog->set);

    for (guint i = 0; i < level_set_count(dialog->set); i++) {
        if (standings[i] == STANDING_UNSEEN)
            continue;

        g_autofree char *name =
            text_shorten(level_name(level_set_get(dialog->set, i)), LONGEST_NAME);

        gtk_string_list_take(rows, standings[i] == STANDING_WON
                                       ? g_strdup_printf(_("%u. %s (won)"), i + 1, name)
                                       : g_strdup_printf(_("%u. %s"), i + 1, name));
        g_array_append_val(dialog->suggested, i);
    }
    return G_LIST_MODEL(rows);
}

static const Level *selected_level(Dialog *dialog)
{
    guint row = gtk_single_selection_get_selected(dialog->selection);

    if (row == GTK_INVALID_LIST_POSITION)
        return NULL;
    dialog->chosen = g_array_index(dialog->suggested, guint, row);
    return level_set_get(dialog->set, dialog->chosen);
}

static void on_selected(KbAlert *alert)
{
    const Level *level = selected_level(dialog_of(alert));

    if (level)
        gtk_editable_set_text(dialog_of(alert)->entry, level_name(level));
}

static void on_row_activated(KbAlert *alert, guint row)
{
    gtk_single_selection_set_selected(dialog_of(alert)->selection, row);
    on_selected(alert);
    kb_alert_answer(alert, KB_ANSWER_ACCEPT);
}

/* Only one that is listed, since the others' names are passwords. */
static gboolean find_number(Dialog *dialog, const char *text)
{
    guint64 number = 0;

    g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT, &number, NULL);
    for (guint row = 0; row < dialog->suggested->len; row++) {
        dialog->chosen = g_array_index(dialog->suggested, guint, row);
        if (dialog->chosen + 1 == number)
            return TRUE;
    }
    return FALSE;
}

static gboolean find_level(KbAlert *alert)
{
    Dialog *dialog = dialog_of(alert);
    const char *name = gtk_editable_get_text(dialog->entry);
    const Level *selected = selected_level(dialog);

    /* The list can tell apart two levels of one name, so it comes first. */
    if ((selected && g_str_equal(level_name(selected), name)) ||
        level_set_find(dialog->set, name, &dialog->chosen) || find_number(dialog, name))
        return TRUE;

    gtk_widget_set_visible(GTK_WIDGET(dialog->complaint), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(dialog->entry));
    return FALSE;
}

static void on_answer(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT && dialog_of(alert)->set == kb_window_set(self))
        kb_window_show_level(self, dialog_of(alert)->chosen);
}

static void add_name_entry(KbAlert *alert, Dialog *dialog)
{
    dialog->entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
    dialog->complaint = g_object_new(GTK_TYPE_LABEL, "label", _("No level here has that name."),
                                     "xalign", 0.0, "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(dialog->complaint), "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(dialog->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Level name"), -1);
    kb_alert_add_control(alert, GTK_WIDGET(dialog->entry));
    kb_alert_add_control(alert, GTK_WIDGET(dialog->complaint));
    gtk_widget_grab_focus(GTK_WIDGET(dialog->entry));
}

static void add_suggestions(KbAlert *alert, Dialog *dialog)
{
    g_autoptr(GListModel) rows = list_suggestions(dialog);

    dialog->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
    gtk_single_selection_set_model(dialog->selection, rows);

    GtkListView *list =
        kb_text_list_new(GTK_SELECTION_MODEL(dialog->selection), _("Levels reached"));

    kb_connect(dialog->selection, "notify::selected", on_selected, alert);
    kb_connect(list, "activate", on_row_activated, alert);
    kb_alert_add_control(alert, kb_text_list_frame(list, LIST_HEIGHT));
}

void kb_window_goto_level(KbWindow *self)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("Goto Level"),
                                  _("Type a level's name, or pick one that you have reached."));
    Dialog *dialog = g_new0(Dialog, 1);

    dialog->set = level_set_ref(kb_window_set(self));
    dialog->suggested = g_array_new(FALSE, FALSE, sizeof(guint));
    g_object_set_data_full(G_OBJECT(alert), "goto", dialog, free_dialog);
    add_name_entry(alert, dialog);
    add_suggestions(alert, dialog);
    kb_alert_set_check(alert, find_level);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Go"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_answer);
}
