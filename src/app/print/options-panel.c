#include "options-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "session/signals.h"

struct _KbPrintPanel {
    GtkBox parent;
    GtkWidget *cover, *levels, *range, *per_page, *sheets, *size, *formats, *page;
    GtkWidget *current, *all, *names, *hints, *layers, *routes, *walkthroughs, *booklet;
    GtkSpinButton *first, *last, *columns, *rows, *square;
    GtkEditable *title, *author;
    GtkLabel *levels_heading, *paper;

    KbPrintChoices *choices;
    gboolean has_formats;
};

G_DEFINE_FINAL_TYPE(KbPrintPanel, kb_print_panel, GTK_TYPE_BOX)

static guint changed_signal;

enum {
    MAPS = 1 << MAP_MAPS,
    PAPER = 1 << MAP_DESIGN_PAPER,
    BOOK = 1 << MAP_BOOK,
    WALKTHROUGH = 1 << MAP_WALKTHROUGH,
    POSTER = 1 << MAP_POSTER,
    PICTURE = 1 << MAP_PICTURE,
};

static void on_changed(KbPrintPanel *self)
{
    const Game *game = self->choices->set->game;
    gboolean has_range = kb_print_choices_has_range(self->choices);
    guint kind = 1U << kb_print_choices_get_kind(self->choices);
    const struct {
        GtkWidget *widget;
        guint kinds;
    } parts[] = {
        {self->cover, BOOK},
        {self->levels, MAPS | BOOK | (game->story ? 0 : WALKTHROUGH)},
        {self->current, MAPS | WALKTHROUGH},
        {self->per_page, MAPS | PAPER},
        {self->sheets, POSTER},
        {self->size, PICTURE},
        {self->names, MAPS | BOOK | WALKTHROUGH | POSTER},
        {self->hints, game->format->field_count > FIELD_HINT ? MAPS | BOOK | POSTER : 0},
        {self->layers, game->layers ? MAPS : 0},
        {self->routes, game->story ? 0 : MAPS},
        {self->walkthroughs, BOOK},
        {self->booklet, BOOK},
        {self->formats, self->has_formats ? MAPS | PAPER | WALKTHROUGH : 0},
        {self->page, MAPS | PAPER | BOOK | WALKTHROUGH | POSTER},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_visible(parts[i].widget, (parts[i].kinds & kind) != 0);

    /* GTK warns about an entry that has the focus when it is greyed. */
    if (!has_range && gtk_widget_get_focus_child(self->range))
        gtk_widget_grab_focus(self->all);
    gtk_widget_set_sensitive(self->range, has_range);
    g_signal_emit(self, changed_signal, 0);
}

static void read_entry(GtkEditable *entry, char **text)
{
    g_free(*text);
    *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void on_typed(KbPrintPanel *self)
{
    self->choices->first = gtk_spin_button_get_value_as_int(self->first);
    self->choices->last = gtk_spin_button_get_value_as_int(self->last);
    read_entry(self->title, &self->choices->title);
    read_entry(self->author, &self->choices->author);
    g_signal_emit(self, changed_signal, 0);
}

static void set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void relabel(GtkWidget *button, const char *label)
{
    g_auto(GStrv) parts = g_strsplit(label, "_", 2);
    g_autofree char *name = g_strjoinv("", parts);

    gtk_check_button_set_label(GTK_CHECK_BUTTON(button), label);
    set_name(button, name);
}

static void use_words_of_story(KbPrintPanel *self)
{
    gtk_label_set_text(self->levels_heading, _("Rooms:"));
    relabel(self->current, _("_This room"));
    relabel(self->all, _("E_very room"));
    relabel(self->names, _("Room _names"));
    set_name(self->first, _("First room"));
    set_name(self->last, _("Last room"));
}

static void set_up_number(KbPrintPanel *self, GtkSpinButton *button, guint number)
{
    gtk_spin_button_set_adjustment(
        button, gtk_adjustment_new(number, 1, level_set_count(self->choices->set), 1, 10, 0));
    kb_connect(button, "value-changed", on_typed, self);
}

static void set_up_text(KbPrintPanel *self, GtkEditable *entry, const char *text)
{
    g_autofree char *shown = kb_text_for_entry(text);

    gtk_editable_set_text(entry, shown);
    kb_connect(entry, "changed", on_typed, self);
}

/* The schema has the limits. */
static void bind_number(GSettings *settings, const char *key, GtkSpinButton *button, int step)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    int least, most;

    g_object_get(settings, "settings-schema", &schema, NULL);

    g_autoptr(GSettingsSchemaKey) schema_key = g_settings_schema_get_key(schema, key);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(schema_key);
    g_autoptr(GVariant) limits = NULL;

    g_variant_get(range, "(&sv)", NULL, &limits);
    g_variant_get(limits, "(ii)", &least, &most);
    gtk_spin_button_set_adjustment(button, gtk_adjustment_new(least, least, most, step, step, 0));
    g_settings_bind(settings, key, button, "value", G_SETTINGS_BIND_DEFAULT);
}

void kb_print_panel_set_up(KbPrintPanel *self, KbPrintChoices *choices, gboolean has_formats)
{
    self->choices = choices;
    self->has_formats = has_formats;
    if (choices->set->game->story)
        use_words_of_story(self);
    set_up_number(self, self->first, choices->first);
    set_up_number(self, self->last, choices->last);
    set_up_text(self, self->title, choices->title);
    set_up_text(self, self->author, choices->author);
    bind_number(choices->settings, "map-poster-columns", self->columns, 1);
    bind_number(choices->settings, "map-poster-rows", self->rows, 1);
    bind_number(choices->settings, "map-square", self->square, 4);
    kb_connect(choices->settings, "changed", on_changed, self);
    kb_connect(choices->actions, "action-state-changed", on_changed, self);
    on_changed(self);
}

void kb_print_panel_show_paper(KbPrintPanel *self, const char *description)
{
    kb_label_update(self->paper, description);
}

void kb_print_panel_commit(KbPrintPanel *self)
{
    GtkSpinButton *numbers[] = {self->first, self->last, self->columns, self->rows, self->square};

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        gtk_spin_button_update(numbers[i]);
}

/* The settings may change after the window has closed. */
static void unrealize(GtkWidget *widget)
{
    KbPrintPanel *self = KB_PRINT_PANEL(widget);

    g_signal_handlers_disconnect_by_data(self->choices->settings, self);
    GTK_WIDGET_CLASS(kb_print_panel_parent_class)->unrealize(widget);
}

static void kb_print_panel_class_init(KbPrintPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    changed_signal = kb_signal_new(class, "changed");
    widget_class->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/print-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, cover);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, levels);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, range);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, per_page);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, sheets);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, size);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, formats);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, page);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, current);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, all);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, names);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, hints);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, layers);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, routes);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, walkthroughs);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, booklet);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, first);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, last);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, columns);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, square);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, title);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, author);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, levels_heading);
    gtk_widget_class_bind_template_child(widget_class, KbPrintPanel, paper);
}

static void kb_print_panel_init(KbPrintPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
