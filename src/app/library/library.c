#include "library.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/widgets/counted-list.h"
#include "card.h"
#include "session/signals.h"

struct _KbLibrary {
    KbPanel parent;
    GtkListBox *sets;
    GtkGridView *grid;
    GtkLabel *note;

    GPtrArray *volumes;
    const KbVolume *volume;
    GtkSingleSelection *selection;
    KbChoiceFunc on_choice;
};

G_DEFINE_FINAL_TYPE(KbLibrary, kb_library, KB_TYPE_PANEL)

static const KbVolume *volume_in(KbLibrary *self, GtkListBoxRow *row)
{
    return self->volumes->pdata[gtk_list_box_row_get_index(row)];
}

static gboolean is_open(KbLibrary *self, guint index)
{
    return self->volume->standings[index] != STANDING_UNSEEN;
}

static void on_level_selected(KbLibrary *self)
{
    guint index = gtk_single_selection_get_selected(self->selection);
    const LevelSet *set = self->volume->set;

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.play", is_open(self, index));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.watch",
                                  replay_store_has(kb_archive(), REPLAY_BEST, set, index) ||
                                      replay_store_has(kb_archive(), REPLAY_HELPED, set, index));
    gtk_label_set_text(self->note,
                       is_open(self, index)
                           ? level_set_get(set, index)->fields[FIELD_HINT]
                           : _("Win earlier levels to open this one. You may skip two."));
}

static void show_volume(KbLibrary *self, const KbVolume *volume, guint index)
{
    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(
        G_LIST_MODEL(kb_counted_list_new(level_set_count_starts(volume->set))));

    gtk_grid_view_set_model(self->grid, NULL);
    self->volume = volume;
    self->selection = selection;
    gtk_single_selection_set_selected(selection, index);
    gtk_grid_view_set_model(self->grid, GTK_SELECTION_MODEL(selection));
    kb_scroll_to_item(GTK_WIDGET(self->grid), index);
    kb_connect(selection, "notify::selected", on_level_selected, self);
    on_level_selected(self);
}

static void on_set_selected(KbLibrary *self, GtkListBoxRow *row)
{
    if (row && volume_in(self, row) != self->volume)
        show_volume(self, volume_in(self, row), kb_volume_find_next(volume_in(self, row)));
}

/* The arrow keys go on from the level that has the focus, not from the one that is selected. */
static void focus_levels(KbLibrary *self)
{
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_state_flags(child) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(child);
    }
}

static void choose(KbLibrary *self, guint index, gboolean is_to_watch)
{
    g_autoptr(GFile) file = g_object_ref(self->volume->file);
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    KbChoiceFunc on_choice = self->on_choice;

    gtk_window_destroy(GTK_WINDOW(self));
    on_choice(parent, (KbChoice){file, index, is_to_watch});
}

static void on_button(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLibrary *self = KB_LIBRARY(widget);

    choose(self, gtk_single_selection_get_selected(self->selection),
           g_str_equal(action, "library.watch"));
}

static void on_level_activated(KbLibrary *self, guint index)
{
    if (is_open(self, index))
        choose(self, index, FALSE);
}

static void set_up_card(KbLibrary *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(KB_TYPE_CARD, NULL));
}

static void bind_card(KbLibrary *self, GtkListItem *item)
{
    kb_card_show(KB_CARD(gtk_list_item_get_child(item)), self->volume,
                 gtk_list_item_get_position(item));
}

static void head_games(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    const Game *game = volume_in(self, row)->set->game;

    if (before && volume_in(self, before)->set->game == game)
        return;

    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _(game->name), "xalign", 0.0, NULL);

    gtk_widget_add_css_class(heading, "heading");
    gtk_list_box_row_set_header(row, heading);
}

static GtkListBoxRow *add_row(KbLibrary *self, const KbVolume *volume)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    /* Translators: how many of a set's levels are won, and how many it has. */
    g_autofree char *tally = g_strdup_printf(_("%u of %u"), kb_volume_count_wins(volume),
                                             level_set_count_starts(volume->set));

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", volume->title, "xalign", 0.0,
                                              "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                              "width-chars", 15, "max-width-chars", 15, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new(tally));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "caption");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   volume->title, -1);
    gtk_list_box_append(self->sets, row);
    return GTK_LIST_BOX_ROW(row);
}

GtkWindow *kb_library_new(GtkWindow *parent, const Document *document, KbChoiceFunc on_choice)
{
    KbLibrary *self = g_object_new(KB_TYPE_LIBRARY, "transient-for", parent, NULL);
    GFile *open = document_file(document);

    self->on_choice = on_choice;
    for (guint i = 0; i < self->volumes->len; i++) {
        const KbVolume *volume = self->volumes->pdata[i];
        GtkListBoxRow *row = add_row(self, volume);

        if (!open || !g_file_equal(open, volume->file))
            continue;
        show_volume(self, volume,
                    MIN(document_index(document), level_set_count_starts(volume->set) - 1));
        gtk_list_box_select_row(self->sets, row);
    }
    if (!self->volume)
        gtk_list_box_select_row(self->sets, gtk_list_box_get_row_at_index(self->sets, 0));
    gtk_list_box_set_header_func(self->sets, head_games, self, NULL);
    focus_levels(self);
    return GTK_WINDOW(self);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(KB_LIBRARY(object)->volumes);
    G_OBJECT_CLASS(kb_library_parent_class)->finalize(object);
}

static void kb_library_class_init(KbLibraryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/library.ui");
    gtk_widget_class_bind_template_child(widget_class, KbLibrary, sets);
    gtk_widget_class_bind_template_child(widget_class, KbLibrary, grid);
    gtk_widget_class_bind_template_child(widget_class, KbLibrary, note);
    gtk_widget_class_install_action(widget_class, "library.play", NULL, on_button);
    gtk_widget_class_install_action(widget_class, "library.watch", NULL, on_button);
}

static void kb_library_init(KbLibrary *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->volumes = kb_catalogue_load();
    kb_connect(factory, "setup", set_up_card, self);
    kb_connect(factory, "bind", bind_card, self);
    gtk_grid_view_set_factory(self->grid, factory);
    kb_connect(self->grid, "activate", on_level_activated, self);
    kb_connect(self->sets, "row-selected", on_set_selected, self);
    kb_connect(self->sets, "row-activated", focus_levels, self);
}
