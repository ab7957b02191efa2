#include "property-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/text-field.h"
#include "core/edit/property-edits.h"
#include "picture-field.h"
#include "session/signals.h"
#include "square-picker.h"

enum {
    TEXT_WIDTH = 44,        /* in characters */
    NARROW_TEXT_WIDTH = 12, /* beside a picture of the level */
    LONGEST_CHOICE = 28,
    PROSE_LINES = 3,
    MOST_PROSE_LINES = 7,
};

/* One field's control, which changes the property as the user types or chooses. */
typedef struct {
    KbPropertyDialog *dialog;
    int index;
    const PropertyField *field;
    GtkWidget *label, *cell; /* NULL for a field that the picker sets */
    GtkWidget *control;      /* the cell, or a part of it */
    GPtrArray *values;       /* of a menu, in its order */
    const char *blank;       /* what the menu calls an empty value, if it offers one */
} Row;

struct _KbPropertyDialog {
    KbDialog parent;
    Level *level;
    guint place;
    Property *property;
    Row rows[PROPERTY_MAX_FIELDS];
    KbSquarePicker *picker; /* NULL if it has no square */
    gboolean is_updating;
    LevelSet *result; /* once it has been accepted */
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
    g_autofree char *typed = row->field->is_prose
                                 ? kb_text_field_copy_text(KB_TEXT_FIELD(row->control))
                                 : g_strdup(gtk_editable_get_text(GTK_EDITABLE(row->control)));
    g_autofree char *text = text_to_message(typed);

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
    gboolean is_blank =
        gtk_entry_get_placeholder_text(GTK_ENTRY(entry)) && gtk_list_box_row_get_index(row) == 0;

    gtk_editable_set_text(
        entry, is_blank ? "" : gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(list, GTK_TYPE_POPOVER)));
}

static GtkWidget *new_suggester(GtkWidget *entry, char **suggestions)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                     "max-content-height", 300, NULL);

    const char *blank = gtk_entry_get_placeholder_text(GTK_ENTRY(entry));

    if (blank)
        gtk_list_box_append(GTK_LIST_BOX(list),
                            g_object_new(GTK_TYPE_LABEL, "label", blank, "xalign", 0.0, NULL));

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
        GTK_TYPE_MENU_BUTTON, "label", _("Pick"), "sensitive", blank || *suggestions, "popover",
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL), NULL);
}

static GtkWidget *new_text(Row *row)
{
    g_autofree char *text = kb_text_for_entry(value_of(row));

    if (kb_describe_cut_entry(value_of(row)))
        kb_alert_set_text(KB_ALERT(row->dialog), kb_describe_cut_entry(value_of(row)));
    row->control = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, "hexpand",
                                TRUE, "placeholder-text",
                                property_name_blank(row->dialog->property, row->index), NULL);
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_typed), row);
    if (row->dialog->picker)
        g_object_set(row->control, "width-chars", NARROW_TEXT_WIDTH, "max-width-chars",
                     NARROW_TEXT_WIDTH, NULL);
    else if (!row->field->suggest)
        gtk_editable_set_width_chars(GTK_EDITABLE(row->control), TEXT_WIDTH);
    if (!row->field->suggest)
        return row->control;

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_auto(GStrv) suggestions = row->field->suggest(set_of(row), row->dialog->level);

    gtk_box_append(GTK_BOX(box), row->control);
    gtk_box_append(GTK_BOX(box), new_suggester(row->control, suggestions));
    return box;
}

static GtkWidget *new_prose(Row *row)
{
    row->control = GTK_WIDGET(
        kb_text_field_new(_(row->field->label), value_of(row), PROSE_LINES, MOST_PROSE_LINES));
    gtk_widget_set_valign(row->label, GTK_ALIGN_START);
    gtk_widget_set_margin_top(row->label, 3);
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_typed), row);
    return row->control;
}

static void add_choice(Row *row, GtkStringList *labels, const char *label, const char *value)
{
    gtk_string_list_take(labels, kb_text_for_display(label, LONGEST_CHOICE));
    g_ptr_array_add(row->values, g_strdup(value));
}

static void add_choices(Row *row, GtkStringList *labels)
{
    g_auto(GStrv) names =
        row->field->suggest ? row->field->suggest(set_of(row), row->dialog->level) : NULL;

    for (char **name = names; name && *name; name++)
        add_choice(row, labels, *name, *name);
    for (guint i = 0; row->field->type == PROPERTY_LEVEL && i < level_set_count(set_of(row)); i++) {
        const char *name = level_name(level_set_get(set_of(row), i));

        add_choice(row, labels, name, name);
    }
    for (const GameChoice *choice = row->field->choices; choice && choice->id; choice++) {
        g_autofree char *name = game_choice_name(choice);

        add_choice(row, labels, name, choice->id);
    }
    if (row->blank)
        add_choice(row, labels, row->blank, "");
}

/* A value that is not among the choices is kept until one is chosen, unless it is empty. */
static void fill_menu(Row *row)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    guint selected = 0;

    row->blank = property_name_blank(row->dialog->property, row->index);
    g_ptr_array_set_size(row->values, 0);
    add_choices(row, labels);
    if (row->values->len == 0 && !*value_of(row)) {
        add_choice(row, labels, _("None here yet"), "");
    } else if (!g_ptr_array_find_with_equal_func(row->values, value_of(row), g_str_equal,
                                                 &selected) &&
               *value_of(row)) {
        selected = row->values->len;
        add_choice(row, labels, row->field->choices ? _("Your own") : value_of(row), value_of(row));
    }
    property_set(row->dialog->property, row->index, row->values->pdata[selected]);
    gtk_drop_down_set_model(GTK_DROP_DOWN(row->control), G_LIST_MODEL(labels));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), selected);
}

/* One value can change which fields apply, what a menu offers, and what is in the picture. */
static void update(KbPropertyDialog *self)
{
    self->is_updating = TRUE;
    for (Row *row = self->rows; row < self->rows + PROPERTY_MAX_FIELDS; row++) {
        if (!row->cell)
            continue;

        gboolean applies = property_applies(self->property, row->index);

        gtk_widget_set_visible(row->label, applies);
        gtk_widget_set_visible(row->cell, applies);
        if (applies && row->values &&
            (row->values->len == 0 ||
             g_strcmp0(row->blank, property_name_blank(self->property, row->index)) != 0))
            fill_menu(row);
    }
    self->is_updating = FALSE;
    if (self->picker)
        kb_square_picker_update(self->picker);
}

static void on_chosen(Row *row)
{
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control));

    if (row->dialog->is_updating || selected >= row->values->len)
        return;
    property_set(row->dialog->property, row->index, row->values->pdata[selected]);
    update(row->dialog);
}

/* It is filled once its field applies. */
static GtkWidget *new_menu(Row *row)
{
    row->values = g_ptr_array_new_with_free_func(g_free);
    row->control = gtk_drop_down_new(NULL, NULL);
    gtk_widget_set_halign(row->control, GTK_ALIGN_START);
    g_signal_connect_swapped(row->control, "notify::selected", G_CALLBACK(on_chosen), row);
    return row->control;
}

static void on_picture_changed(Row *row)
{
    property_set(row->dialog->property, row->index,
                 kb_picture_field_get_value(KB_PICTURE_FIELD(row->control)));
    update(row->dialog);
}

static GtkWidget *new_picture(Row *row)
{
    row->control =
        kb_picture_field_new(kb_dialog_get_session(row->dialog), row->field, value_of(row));
    g_signal_connect_swapped(row->control, "changed", G_CALLBACK(on_picture_changed), row);
    return row->control;
}

static GtkWidget *new_control(Row *row)
{
    switch (row->field->type) {
    case PROPERTY_NUMBER:
        return new_number(row);
    case PROPERTY_TEXT:
        if (row->field->is_prose)
            return new_prose(row);
        return row->field->is_only_picked ? new_menu(row) : new_text(row);
    case PROPERTY_PICTURE:
        return new_picture(row);
    default:
        return new_menu(row);
    }
}

static GtkWidget *new_fields(KbPropertyDialog *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);
    const PropertyField *fields = self->property->schema->fields;

    for (int i = 0; fields[i].label; i++) {
        Row *row = &self->rows[i];

        if (fields[i].type == PROPERTY_SQUARE || fields[i].type == PROPERTY_PATH)
            continue;
        *row = (Row){self, i, &fields[i]};
        row->label = g_object_new(GTK_TYPE_LABEL, "label", _(fields[i].label), "xalign", 1.0, NULL);
        row->cell = new_control(row);
        gtk_grid_attach(grid, row->label, 0, i, 1, 1);
        gtk_grid_attach(grid, row->cell, 1, i, 1, 1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(fields[i].label), -1);
    }
    gtk_widget_set_visible(GTK_WIDGET(grid), gtk_widget_get_first_child(GTK_WIDGET(grid)) != NULL);
    return GTK_WIDGET(grid);
}

static gboolean takes_words(GtkWidget *control)
{
    return GTK_IS_ENTRY(control) || KB_IS_TEXT_FIELD(control);
}

/* The keyboard goes to the first field that takes words, unless a picture comes before it. */
static void focus_first(KbPropertyDialog *self)
{
    GtkWidget *focus = NULL;

    for (const Row *row = self->rows; row < self->rows + PROPERTY_MAX_FIELDS; row++) {
        if (row->cell && gtk_widget_get_visible(row->cell) &&
            (!focus || (takes_words(row->control) && !takes_words(focus) && !self->picker)))
            focus = row->control;
        if (row->cell && row->field->type == PROPERTY_PICTURE)
            break;
    }
    if (focus)
        gtk_widget_grab_focus(focus);
    else if (self->picker)
        kb_square_picker_focus(self->picker);
}

/* The picture goes beside the fields, since a small screen has more room across than down. */
static void add_form(KbPropertyDialog *self)
{
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 16);

    if (property_find_field(self->property, PROPERTY_SQUARE) >= 0) {
        self->picker = kb_square_picker_new(kb_session_get_set(kb_dialog_get_session(self)),
                                            self->level, self->place);
        kb_connect(self->picker, "picked", update, self);
        gtk_box_append(GTK_BOX(columns), GTK_WIDGET(self->picker));
    }
    gtk_box_prepend(GTK_BOX(columns), new_fields(self));
    kb_alert_add_control(KB_ALERT(self), columns);
    update(self);
    focus_first(self);
}

/* The form stays, so that what was typed can be mended. */
static gboolean can_accept(KbAlert *alert)
{
    KbPropertyDialog *self = KB_PROPERTY_DIALOG(alert);
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(self));
    g_autoptr(GError) error = NULL;
    int field = -1;

    self->result =
        property_try(kb_document_peek(document), self->level, self->place, &field, &error);
    if (self->result)
        return TRUE;

    g_autofree char *sentence = text_to_sentence(error->message);

    kb_alert_set_text(alert, sentence);
    gtk_widget_error_bell(GTK_WIDGET(self));
    if (field >= 0 && self->rows[field].control)
        gtk_widget_grab_focus(self->rows[field].control);
    return FALSE;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbPropertyDialog *self = KB_PROPERTY_DIALOG(alert);
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(self));

    if (answer != KB_ANSWER_ACCEPT)
        return;
    edit_property(kb_document_begin_edit(document), self->result, self->place);
    kb_document_end_edit(document);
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
    g_clear_pointer(&self->result, level_set_unref);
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
