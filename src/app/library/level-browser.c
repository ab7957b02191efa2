#include "level-browser.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/list-scroll.h"
#include "card.h"
#include "core/records/level-hints.h"
#include "session/file-commands.h"
#include "session/level-list.h"
#include "session/signals.h"

/* Making and laying out hundreds of rows at once would hold the window up. */
#define ROWS_PER_FRAME 16

enum {
    LONGEST_TITLE = 120,
    LONGEST_NOTE = 300,
    LONGEST_REASON = 500,
};

struct _KbLevelBrowser {
    GtkBox parent;
    GtkListBox *sets;
    GtkGridView *grid;
    GtkStack *pages;
    GtkLabel *title, *note, *reason;
    GtkWidget *footer;

    KbSession *session;
    GListModel *packs;
    guint row_count; /* so many of the packs have their rows yet */
    KbPack *pack;    /* the one whose levels are shown; NULL until they have been read */
    GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE(KbLevelBrowser, kb_level_browser, GTK_TYPE_BOX)

static KbPack *pack_in(KbLevelBrowser *self, GtkListBoxRow *row)
{
    g_autoptr(KbPack) pack = g_list_model_get_item(self->packs, gtk_list_box_row_get_index(row));

    return pack; /* the store holds it */
}

static gboolean is_open(KbLevelBrowser *self, guint index)
{
    return self->pack->standings[index] != STANDING_UNSEEN;
}

static void on_level_selected(KbLevelBrowser *self)
{
    guint index = gtk_single_selection_get_selected(self->selection);
    const LevelSet *set = self->pack->set;

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "browser.play", is_open(self, index));
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "browser.watch",
        replay_store_has_best_win(kb_session_get_replays(self->session), set, index));
    kb_label_show(self->note,
                  is_open(self, index)
                      ? level_shown_text(set->game, level_set_get(set, index), FIELD_HINT)
                      : _("Win earlier levels to open this one. You may skip two."),
                  LONGEST_NOTE);
}

static void show_pack(KbLevelBrowser *self, KbPack *pack, guint index)
{
    GListStore *levels = kb_level_list_new();
    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(levels));

    kb_level_list_update(levels, pack->set, level_set_count_starts(pack->set));
    gtk_grid_view_set_model(self->grid, NULL);
    self->pack = pack;
    self->selection = selection;
    kb_label_show(self->title, pack->title, LONGEST_TITLE);
    gtk_stack_set_visible_child_name(self->pages, "levels");
    gtk_single_selection_set_selected(selection, index);
    gtk_grid_view_set_model(self->grid, GTK_SELECTION_MODEL(selection));
    kb_scroll_to_item(GTK_WIDGET(self->grid), index);
    kb_connect(selection, "notify::selected", on_level_selected, self);
    on_level_selected(self);
}

static void show_reason(KbLevelBrowser *self, KbPack *pack)
{
    gtk_grid_view_set_model(self->grid, NULL);
    self->pack = pack;
    self->selection = NULL;
    kb_label_show(self->title, pack->title, LONGEST_TITLE);
    kb_label_show(self->reason, pack->reason, LONGEST_REASON);
    gtk_stack_set_visible_child_name(self->pages, "reason");
    kb_label_show(self->note, "", LONGEST_NOTE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "browser.play", FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "browser.watch", FALSE);
}

static void on_set_selected(KbLevelBrowser *self, GtkListBoxRow *row)
{
    KbPack *pack = row ? pack_in(self, row) : self->pack;

    if (pack != self->pack && pack->set)
        show_pack(self, pack, kb_pack_find_next(pack));
    else if (pack != self->pack)
        show_reason(self, pack);
}

/* The arrow keys go on from the level that has the focus, not from the one that is selected. */
static void focus_levels(KbLevelBrowser *self)
{
    kb_focus_selected_item(GTK_WIDGET(self->grid));
}

static void choose(KbLevelBrowser *self, guint index, gboolean is_to_watch)
{
    kb_open_level(self->session, self->pack->file, index, is_to_watch);
}

static void on_button(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLevelBrowser *self = KB_LEVEL_BROWSER(widget);

    choose(self, gtk_single_selection_get_selected(self->selection),
           g_str_equal(action, "browser.watch"));
}

static void on_level_activated(KbLevelBrowser *self, guint index)
{
    if (is_open(self, index))
        choose(self, index, FALSE);
}

static void set_up_card(KbLevelBrowser *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(KB_TYPE_CARD, NULL));
}

static void bind_card(KbLevelBrowser *self, GtkListItem *item)
{
    kb_card_show(KB_CARD(gtk_list_item_get_child(item)), kb_session_get_records(self->session),
                 self->pack, KB_LEVEL_ITEM(gtk_list_item_get_item(item))->index);
}

static const char *heading_of(const KbPack *pack)
{
    /* Translators: in the library, over the files and folders that have something wrong. */
    return pack->set ? _(pack->set->game->name) : _("Can’t Be Opened");
}

static void head_games(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    const char *text = heading_of(pack_in(self, row));

    if (before && g_str_equal(heading_of(pack_in(self, before)), text)) {
        gtk_list_box_row_set_header(row, NULL);
        return;
    }

    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

    gtk_widget_add_css_class(heading, "heading");
    gtk_list_box_row_set_header(row, heading);
}

static GtkWidget *new_row(KbPack *pack)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_autofree char *title = kb_text_for_display(pack->title, LONGEST_TITLE);
    g_autofree char *tally = NULL;

    if (pack->set) /* Translators: how many of a set's levels are won, and how many it has. */
        tally = g_strdup_printf(_("%u of %u"), kb_pack_count_wins(pack),
                                level_set_count_starts(pack->set));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "width-chars", 15, "max-width-chars", 15, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new(tally));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "caption");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, pack->title,
                                   -1);
    return row;
}

static void scroll_to_row(KbLevelBrowser *self, GtkWidget *row)
{
    graphene_rect_t bounds;

    if (gtk_widget_compute_bounds(row, GTK_WIDGET(self->sets), &bounds))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->sets), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height);
}

static gboolean add_rows(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbLevelBrowser *self = KB_LEVEL_BROWSER(widget);
    guint count = g_list_model_get_n_items(self->packs);
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->sets);

    /* A row that came with the last frame has its place by now. */
    if (selected && gtk_list_box_row_get_index(selected) + ROWS_PER_FRAME >= (int)self->row_count)
        scroll_to_row(self, GTK_WIDGET(selected));
    if (self->row_count == count)
        return G_SOURCE_REMOVE;
    for (int i = 0; i < ROWS_PER_FRAME && self->row_count < count; i++) {
        g_autoptr(KbPack) pack = g_list_model_get_item(self->packs, self->row_count++);
        GtkWidget *row = new_row(pack);

        gtk_list_box_append(self->sets, row);
        if (pack == self->pack)
            gtk_list_box_select_row(self->sets, GTK_LIST_BOX_ROW(row));
    }
    return G_SOURCE_CONTINUE;
}

static void show_open_level(KbLevelBrowser *self)
{
    GFile *open = kb_document_get_file(kb_session_get_document(self->session));
    g_autoptr(KbPack) first = g_list_model_get_item(self->packs, 0);

    for (guint i = 0; open && i < g_list_model_get_n_items(self->packs); i++) {
        g_autoptr(KbPack) pack = g_list_model_get_item(self->packs, i);

        if (pack->set && g_file_equal(open, pack->file)) {
            show_pack(
                self, pack,
                MIN(kb_session_get_index(self->session), level_set_count_starts(pack->set) - 1));
            return;
        }
    }
    show_pack(self, first, kb_pack_find_next(first));
}

static void on_packs_read(KbLevelBrowser *self)
{
    show_open_level(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_levels(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), add_rows, NULL, NULL);
}

GtkWidget *kb_level_browser_new(KbSession *session, GListModel *packs)
{
    KbLevelBrowser *self = g_object_new(KB_TYPE_LEVEL_BROWSER, NULL);

    self->session = g_object_ref(session);
    self->packs = g_object_ref(packs);
    if (g_list_model_get_n_items(packs) > 0)
        on_packs_read(self);
    else
        kb_connect(packs, "items-changed", on_packs_read, self);
    return GTK_WIDGET(self);
}

void kb_level_browser_show_pack(KbLevelBrowser *self, guint place)
{
    g_autoptr(KbPack) pack = g_list_model_get_item(self->packs, place);

    show_pack(self, pack, kb_pack_find_next(pack));
    gtk_list_box_select_row(self->sets, gtk_list_box_get_row_at_index(self->sets, (int)place));
}

/* Until there are levels, a button has the keyboard, so that Escape is heard. */
static gboolean grab_focus(GtkWidget *widget)
{
    KbLevelBrowser *self = KB_LEVEL_BROWSER(widget);
    gboolean has_focus =
        GTK_WIDGET_CLASS(kb_level_browser_parent_class)->grab_focus(widget) ||
        gtk_widget_child_focus(gtk_widget_get_first_child(widget), GTK_DIR_TAB_FORWARD);

    if (self->selection)
        focus_levels(self);
    return has_focus;
}

/* A pad can't go down to the buttons without choosing another level on the way. */
static void on_pad_pause(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLevelBrowser *self = KB_LEVEL_BROWSER(widget);

    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(widget)), TRUE);
    if (gtk_widget_get_focus_child(widget) == self->footer)
        grab_focus(widget);
    else
        gtk_widget_child_focus(self->footer, GTK_DIR_TAB_FORWARD);
}

/* From the header or the footer, GTK would not go back to the level that is selected. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    KbLevelBrowser *self = KB_LEVEL_BROWSER(widget);
    GtkWidget *from = gtk_widget_get_focus_child(widget);

    if (self->selection &&
        ((direction == GTK_DIR_DOWN && from == gtk_widget_get_first_child(widget)) ||
         (direction == GTK_DIR_UP && from == self->footer)))
        return grab_focus(widget);
    return GTK_WIDGET_CLASS(kb_level_browser_parent_class)->focus(widget, direction);
}

static gboolean remove_rows(gpointer sets)
{
    GtkListBoxRow *row = NULL;

    for (int i = 0; i < ROWS_PER_FRAME && (row = gtk_list_box_get_row_at_index(sets, 0)); i++)
        gtk_list_box_remove(sets, GTK_WIDGET(row));
    return row != NULL;
}

/* The list outlives the browser, to be taken apart as it was made, a few rows at a time. */
static void dispose(GObject *object)
{
    GtkListBox *sets = g_steal_pointer(&KB_LEVEL_BROWSER(object)->sets);

    if (sets) {
        g_signal_handlers_disconnect_by_data(sets, object);
        gtk_list_box_set_header_func(sets, NULL, NULL, NULL);
        g_idle_add_full(G_PRIORITY_LOW, remove_rows, g_object_ref(sets), g_object_unref);
    }
    G_OBJECT_CLASS(kb_level_browser_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_LEVEL_BROWSER(object)->packs);
    g_object_unref(KB_LEVEL_BROWSER(object)->session);
    G_OBJECT_CLASS(kb_level_browser_parent_class)->finalize(object);
}

static void kb_level_browser_class_init(KbLevelBrowserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = move_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/level-browser.ui");
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, sets);
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, grid);
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, title);
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, note);
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, pages);
    gtk_widget_class_bind_template_child(widget_class, KbLevelBrowser, reason);
    gtk_widget_class_install_action(widget_class, "pad.pause", NULL, on_pad_pause);
    gtk_widget_class_install_action(widget_class, "browser.play", NULL, on_button);
    gtk_widget_class_install_action(widget_class, "browser.watch", NULL, on_button);
}

static void kb_level_browser_init(KbLevelBrowser *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->footer = gtk_widget_get_parent(GTK_WIDGET(self->note));
    gtk_list_box_set_header_func(self->sets, head_games, self, NULL);
    gtk_label_set_text(self->note, _("Looking for levels…"));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "browser.play", FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "browser.watch", FALSE);
    kb_connect(factory, "setup", set_up_card, self);
    kb_connect(factory, "bind", bind_card, self);
    gtk_grid_view_set_factory(self->grid, factory);
    kb_connect(self->grid, "activate", on_level_activated, self);
    kb_connect(self->sets, "row-selected", on_set_selected, self);
    kb_connect(self->sets, "row-activated", focus_levels, self);
}
