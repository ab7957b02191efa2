#include "form.h"

#include <glib/gi18n.h>

#include "session/signals.h"
#include "square-picker.h"

enum {
    TEXT_WIDTH = 44, /* in characters */
    LONGEST_CHOICE = 40,
};

/* What a control is bound to. */
typedef struct {
    Property *property;
    int field;
    const LevelSet *set;
    const Level *level;
} Slot;

static Slot *slot_of(gpointer control)
{
    return g_object_get_data(control, "slot");
}

static gpointer bind(gpointer control, Slot slot)
{
    g_object_set_data_full(control, "slot", g_memdup2(&slot, sizeof slot), g_free);
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(slot.property->schema->fields[slot.field].label), -1);
    return control;
}

static const PropertyField *blank_in(Slot slot)
{
    return &slot.property->schema->fields[slot.field];
}

static void on_typed(GtkEditable *control)
{
    Slot *slot = slot_of(control);
    g_autofree char *text = text_to_message(gtk_editable_get_text(control));

    property_set(slot->property, slot->field, g_strstrip(text));
    if (blank_in(*slot)->type == PROPERTY_NUMBER)
        property_set_number(slot->property, slot->field,
                            property_number(slot->property, slot->field));
}

static GtkWidget *new_number(Slot slot)
{
    GtkWidget *spin =
        gtk_spin_button_new_with_range(blank_in(slot)->least, blank_in(slot)->most, 1);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), property_number(slot.property, slot.field));
    gtk_widget_set_halign(spin, GTK_ALIGN_START);
    g_signal_connect(bind(spin, slot), "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                     G_CALLBACK(gtk_widget_activate_default), NULL);
    return spin;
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
                     "propagate-natural-height", TRUE, "max-content-height", 300, NULL);

    for (char **text = suggestions; *text; text++)
        gtk_list_box_append(GTK_LIST_BOX(list),
                            g_object_new(GTK_TYPE_LABEL, "label", *text, "xalign", 0.0, NULL));
    kb_connect(list, "row-activated", on_suggested, entry);
    return g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Pick"), "sensitive", *suggestions != NULL, "popover",
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL), NULL);
}

static GtkWidget *new_text(Slot slot)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", slot.property->values[slot.field],
                                    "activates-default", TRUE, "hexpand", TRUE, NULL);

    g_signal_connect(bind(entry, slot), "changed", G_CALLBACK(on_typed), NULL);
    if (!blank_in(slot)->suggest) {
        gtk_editable_set_width_chars(GTK_EDITABLE(entry), TEXT_WIDTH);
        return entry;
    }

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_auto(GStrv) suggestions = blank_in(slot)->suggest(slot.set);

    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), new_suggester(entry, suggestions));
    return box;
}

static void on_chosen(GtkDropDown *menu)
{
    GPtrArray *values = g_object_get_data(G_OBJECT(menu), "values");

    property_set(slot_of(menu)->property, slot_of(menu)->field,
                 values->pdata[gtk_drop_down_get_selected(menu)]);
}

static void add_choice(GtkStringList *labels, GPtrArray *values, const char *label,
                       const char *value)
{
    gtk_string_list_take(labels, text_shorten(label, LONGEST_CHOICE));
    g_ptr_array_add(values, g_strdup(value));
}

static GtkWidget *new_menu(Slot slot)
{
    const char *value = slot.property->values[slot.field];
    gboolean lists_levels = blank_in(slot)->type == PROPERTY_LEVEL;
    GtkStringList *labels = gtk_string_list_new(NULL);
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;

    for (guint i = 0; lists_levels && i < level_set_count(slot.set); i++)
        add_choice(labels, values, level_name(level_set_get(slot.set, i)),
                   level_name(level_set_get(slot.set, i)));
    for (const GameChoice *choice = blank_in(slot)->choices; choice && choice->id; choice++) {
        g_autofree char *name = game_choice_name(choice);

        add_choice(labels, values, name, choice->id);
    }
    if (!g_ptr_array_find_with_equal_func(values, value, g_str_equal, &selected)) {
        selected = values->len;
        add_choice(labels, values, lists_levels ? value : _("Your own"), value);
    }

    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);

    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), selected);
    gtk_widget_set_halign(menu, GTK_ALIGN_START);
    g_object_set_data_full(G_OBJECT(menu), "values", values, (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect(bind(menu, slot), "notify::selected", G_CALLBACK(on_chosen), NULL);
    return menu;
}

static gboolean follows_level(Slot slot)
{
    return slot.field > 0 && blank_in(slot)[-1].type == PROPERTY_LEVEL;
}

static void show_ground(KbSquarePicker *picker)
{
    Slot *slot = slot_of(picker);
    const Level *level = slot->level;
    guint index = 0;

    if (follows_level(*slot) &&
        level_set_find(slot->set, slot->property->values[slot->field - 1], &index))
        level = level_set_get(slot->set, index);
    kb_square_picker_show(picker, slot->set->game, level,
                          property_square(slot->property, slot->field));
}

static void on_picked(KbSquarePicker *picker)
{
    property_set_square(slot_of(picker)->property, slot_of(picker)->field,
                        kb_square_picker_get_square(picker));
}

static GtkWidget *new_square(Slot slot)
{
    KbSquarePicker *picker = bind(g_object_new(KB_TYPE_SQUARE_PICKER, NULL), slot);

    show_ground(picker);
    g_signal_connect(picker, "picked", G_CALLBACK(on_picked), NULL);
    return GTK_WIDGET(picker);
}

static GtkWidget *new_control(Slot slot)
{
    switch (blank_in(slot)->type) {
    case PROPERTY_NUMBER:
        return new_number(slot);
    case PROPERTY_TEXT:
        return new_text(slot);
    case PROPERTY_SQUARE:
        return new_square(slot);
    default:
        return new_menu(slot);
    }
}

/* A choice can change which level is in the picture, or how the property looks there. */
static void follow_menus(GtkWidget *grid, GtkWidget *picker)
{
    for (GtkWidget *control = gtk_widget_get_first_child(grid); control;
         control = gtk_widget_get_next_sibling(control)) {
        if (GTK_IS_DROP_DOWN(control))
            kb_connect(control, "notify::selected", show_ground, picker);
    }
}

GtkWidget *kb_form_new(Property *property, const Level *level, const LevelSet *set)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);
    GtkWidget *picker = NULL;

    g_object_set_data_full(G_OBJECT(grid), "set", level_set_ref(set),
                           (GDestroyNotify)level_set_unref);
    for (int i = 0; property->schema->fields[i].label; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label",
                                        _(property->schema->fields[i].label), "xalign", 1.0, NULL);
        GtkWidget *control = new_control((Slot){property, i, set, level});

        picker = KB_IS_SQUARE_PICKER(control) ? control : picker;
        gtk_grid_attach(grid, label, 0, i, 1, 1);
        gtk_grid_attach(grid, control, 1, i, 1, 1);
    }
    if (picker)
        follow_menus(GTK_WIDGET(grid), picker);
    return GTK_WIDGET(grid);
}

void kb_form_focus(GtkWidget *form, const Property *property)
{
    int row = 0;

    while (property->schema->fields[row].label &&
           property->schema->fields[row].type != PROPERTY_TEXT)
        row++;

    GtkWidget *control =
        gtk_grid_get_child_at(GTK_GRID(form), 1, property->schema->fields[row].label ? row : 0);

    gtk_widget_grab_focus(GTK_IS_BOX(control) ? gtk_widget_get_first_child(control) : control);
}
