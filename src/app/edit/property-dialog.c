#include "property-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "picture-field.h"
#include "session/signals.h"
#include "square-picker.h"

enum {
    TEXT_WIDTH = 44, /* in characters */
    LONGEST_CHOICE = 40,
};

/* One field's control, which changes the property as the user types or chooses. */
typedef struct {
    KbPropertyDialog *dialog;
    int index;
    const PropertyField *field;
    GtkWidget *control;
    GPtrArray *values; /* of a menu, in its order */
} Row;

struct _KbPropertyDialog {
    KbDialog parent;
    Level *level;
    guint place;
    Property *property;
    Row rows[PROPERTY_MAX_FIELDS];
    Row *picker_row; /* NULL if it has no square */
};

static guint committed_signal;

G_DEFINE_FINAL_TYPE(KbPropertyDialog, kb_property_dialog, KB_TYPE_DIALOG)

static const LevelSet *set_of(const Row *row)
{
    return kb_session_get_set(kb_dialog_get_session(row->dialog));
}

static const char *value_of(const Row *row)
{
    return row->dialog->property->values[row->index];
}

static void on_typed(Row *row)
{
    Property *property = row->dialog->property;
    g_autofree char *text = text_to_message(gtk_editable_get_text(GTK_EDITABLE(row->control)));

    property_set(property, row->index, g_strstrip(text));
    if (row->field->type == PROPERTY_NUMBER)
        property_set_number(property, row->index, property_number(property, row->index));
}

static GtkWidget *new_number(Row *row)
{
    row->control = gtk_spin_button_new_with_range(row->field->least, row->field->most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->control),
                              property_number(row->dialog->property, row->index));
    gtk_widget_set_halign(row->control, GTK_ALIGN_START);
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_typed), row);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(row->control)), "activate",
                     G_CALLBACK(gtk_widget_activate_default), NULL);
    return row->control;
}

static void on_suggested(GtkEditable *entry, GtkListBoxRow *row, GtkWidget *list)
{
    gtk_editable_set_text(entry, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(list, GTK_TYPE_POPOVER)));
}

static GtkWidget *new_suggester(GtkWidget *entry, char **suggestions)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                     "max-content-height", 300, NULL);

    /* A name too long for an entry can't be picked. */
    for (char **text = suggestions; *text; text++) {
        if (!kb_describe_cut_entry(*text))
            gtk_list_box_append(GTK_LIST_BOX(list),
                                g_object_new(GTK_TYPE_LABEL, "label", *text, "xalign", 0.0,
                                             "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                             LONGEST_CHOICE, NULL));
    }
    kb_connect(list, "row-activated", on_suggested, entry);
    return g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Pick"), "sensitive", *suggestions != NULL, "popover",
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL), NULL);
}

static GtkWidget *new_text(Row *row)
{
    g_autofree char *text = kb_text_for_entry(value_of(row));

    if (kb_describe_cut_entry(value_of(row)))
        kb_alert_set_text(KB_ALERT(row->dialog), kb_describe_cut_entry(value_of(row)));
    row->control = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, "hexpand",
                                TRUE, NULL);
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_typed), row);
    if (!row->field->suggest) {
        gtk_editable_set_width_chars(GTK_EDITABLE(row->control), TEXT_WIDTH);
        return row->control;
    }

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_auto(GStrv) suggestions = row->field->suggest(set_of(row));

    gtk_box_append(GTK_BOX(box), row->control);
    gtk_box_append(GTK_BOX(box), new_suggester(row->control, suggestions));
    return box;
}

/* A square is on the level that the field before it names, or else on this one. */
static void show_picker(Row *row)
{
    const Level *level = row->dialog->level;
    guint index = 0;

    if (row->index > 0 && row[-1].field->type == PROPERTY_LEVEL &&
        level_set_find(set_of(row), value_of(row - 1), &index))
        level = level_set_get(set_of(row), index);
    kb_square_picker_show(KB_SQUARE_PICKER(row->control), set_of(row)->game, level,
                          property_square(row->dialog->property, row->index));
}

static void on_picked(Row *row)
{
    property_set_square(row->dialog->property, row->index,
                        kb_square_picker_get_square(KB_SQUARE_PICKER(row->control)));
}

static GtkWidget *new_square(Row *row)
{
    row->control = g_object_new(KB_TYPE_SQUARE_PICKER, NULL);
    row->dialog->picker_row = row;
    show_picker(row);
    g_signal_connect_swapped(row->control, "picked", G_CALLBACK(on_picked), row);
    return row->control;
}

/* A choice can change which level is in the picture, or how the property looks there. */
static void on_chosen(Row *row)
{
    property_set(row->dialog->property, row->index,
                 row->values->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control))]);
    if (row->dialog->picker_row)
        show_picker(row->dialog->picker_row);
}

static void on_picture_changed(Row *row)
{
    property_set(row->dialog->property, row->index,
                 kb_picture_field_get_value(KB_PICTURE_FIELD(row->control)));
    if (row->dialog->picker_row)
        show_picker(row->dialog->picker_row);
}

static GtkWidget *new_picture(Row *row)
{
    row->control =
        kb_picture_field_new(kb_dialog_get_session(row->dialog), row->field, value_of(row));
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_picture_changed), row);
    return row->control;
}

static void add_choice(Row *row, GtkStringList *labels, const char *label, const char *value)
{
    gtk_string_list_take(labels, kb_text_for_display(label, LONGEST_CHOICE));
    g_ptr_array_add(row->values, g_strdup(value));
}

static GtkWidget *new_menu(Row *row)
{
    gboolean lists_levels = row->field->type == PROPERTY_LEVEL;
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint selected = 0;

    row->values = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; lists_levels && i < level_set_count(set_of(row)); i++) {
        const char *name = level_name(level_set_get(set_of(row), i));

        add_choice(row, labels, name, name);
    }
    for (const GameChoice *choice = row->field->choices; choice && choice->id; choice++) {
        g_autofree char *name = game_choice_name(choice);

        add_choice(row, labels, name, choice->id);
    }
    if (!g_ptr_array_find_with_equal_func(row->values, value_of(row), g_str_equal, &selected)) {
        selected = row->values->len;
        add_choice(row, labels, lists_levels ? value_of(row) : _("Your own"), value_of(row));
    }
    row->control = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), selected);
    gtk_widget_set_halign(row->control, GTK_ALIGN_START);
    g_signal_connect_swapped(row->control, "notify::selected", G_CALLBACK(on_chosen), row);
    return row->control;
}

static GtkWidget *new_control(Row *row)
{
    switch (row->field->type) {
    case PROPERTY_NUMBER:
        return new_number(row);
    case PROPERTY_TEXT:
        return new_text(row);
    case PROPERTY_SQUARE:
        return new_square(row);
    case PROPERTY_PICTURE:
        return new_picture(row);
    default:
        return new_menu(row);
    }
}

/* The keyboard goes to the first field that takes words, or else to the first of all. */
static void add_form(KbPropertyDialog *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);
    const PropertyField *fields = self->property->schema->fields;
    const Row *focus = self->rows;

    for (int i = 0; fields[i].label; i++) {
        Row *row = &self->rows[i];

        *row = (Row){self, i, &fields[i]};
        gtk_grid_attach(
            grid, g_object_new(GTK_TYPE_LABEL, "label", _(fields[i].label), "xalign", 1.0, NULL), 0,
            i, 1, 1);
        gtk_grid_attach(grid, new_control(row), 1, i, 1, 1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(fields[i].label), -1);
        if (fields[i].type == PROPERTY_TEXT && focus->field->type != PROPERTY_TEXT)
            focus = row;
    }
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(grid));
    if (focus->control)
        gtk_widget_grab_focus(KB_IS_SQUARE_PICKER(focus->control)
                                  ? gtk_widget_get_first_child(focus->control)
                                  : focus->control);
}

/* The form stays, so that what was typed can be mended. */
static gboolean can_accept(KbAlert *alert)
{
    KbPropertyDialog *self = KB_PROPERTY_DIALOG(alert);
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(self));
    g_autoptr(GError) error = NULL;

    if (document_check_level(kb_document_peek(document), self->level, &error))
        return TRUE;

    g_autofree char *sentence = text_to_sentence(error->message);

    kb_alert_set_text(alert, sentence);
    gtk_widget_error_bell(GTK_WIDGET(self));
    return FALSE;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbPropertyDialog *self = KB_PROPERTY_DIALOG(alert);

    if (answer != KB_ANSWER_ACCEPT)
        return;

    /* A copy, since a control may still change the dialog's own as it is taken down. */
    g_autoptr(Level) level = level_copy(self->level);

    kb_document_commit_level(kb_session_get_document(kb_dialog_get_session(self)), level);
    g_signal_emit(self, committed_signal, 0, self->place);
}

KbAlert *kb_property_dialog_new(KbSession *session, Level *level, guint place)
{
    Property *property = level_property(level, place);
    KbPropertyDialog *self =
        kb_dialog_new(KB_TYPE_PROPERTY_DIALOG, session, _(property->schema->name), NULL);

    self->level = level;
    self->place = place;
    self->property = property;
    add_form(self);
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    kb_connect(session, "notify::level", kb_alert_dismiss, self);
    return KB_ALERT(self);
}

static void finalize(GObject *object)
{
    KbPropertyDialog *self = KB_PROPERTY_DIALOG(object);

    for (int i = 0; i < PROPERTY_MAX_FIELDS; i++)
        g_clear_pointer(&self->rows[i].values, g_ptr_array_unref);
    level_unref(self->level);
    G_OBJECT_CLASS(kb_property_dialog_parent_class)->finalize(object);
}

static void kb_property_dialog_class_init(KbPropertyDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    KB_ALERT_CLASS(class)->can_accept = can_accept;
    KB_ALERT_CLASS(class)->answered = answered;
    committed_signal = kb_signal_new_with(class, "committed", G_TYPE_UINT);
}

static void kb_property_dialog_init(KbPropertyDialog *self)
{
}
