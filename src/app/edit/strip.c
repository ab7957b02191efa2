#include "strip.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/widgets/counted-list.h"
#include "app/widgets/text-list.h"
#include "app/widgets/thumbnail.h"
#include "session/signals.h"

#define THUMBNAIL_HEIGHT 60
#define NAME_CHARS 10
#define SCROLL_ZONE 40
#define MOST_FAULTS 50

struct _KbStrip {
    GtkBox parent;
    GtkListView *list;
    GtkScrolledWindow *fault_frame;
    GtkButton *test_button;

    GtkStringList *placeholders;
    GtkSingleSelection *selection;
    GHashTable *bound_rows;
    LevelSet *set;
    guint current;
    gboolean is_updating;
    gboolean is_scrolling;
    double drag_scroll; /* in pixels a frame */

    GtkStringList *faults;
    GStrv shown_faults;
};

G_DEFINE_FINAL_TYPE(KbStrip, kb_strip, GTK_TYPE_BOX)

static void fill_row(KbStrip *self, GtkListItem *row)
{
    guint index = gtk_list_item_get_position(row);
    GtkWidget *box = gtk_list_item_get_child(row);
    GtkOverlay *picture = GTK_OVERLAY(gtk_widget_get_first_child(box));

    if (index >= level_set_count(self->set))
        return;

    const Level *level = level_set_get(self->set, index);
    g_autofree char *caption = g_strdup_printf(_("%u. %s"), index + 1, level_name(level));

    kb_thumbnail_set_level(KB_THUMBNAIL(gtk_overlay_get_child(picture)), self->set->game, level);
    gtk_widget_set_visible(gtk_widget_get_last_child(GTK_WIDGET(picture)),
                           self->set->game->solving &&
                               !replay_store_knows_win(kb_archive(), self->set, index));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), caption);
}

static GdkContentProvider *on_drag_prepare(GtkListItem *row, double x, double y,
                                           GtkDragSource *source)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(gtk_list_item_get_child(row));
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);

    gtk_drag_source_set_icon(source, still, (int)x, (int)y);
    return gdk_content_provider_new_typed(GTK_TYPE_LIST_ITEM, row);
}

static gboolean on_drop(GtkListItem *row, const GValue *value)
{
    GtkListItem *dragged = g_value_get_object(value);
    GtkWidget *box = gtk_list_item_get_child(row);

    /* A level dragged from another window's strip is not one of this set's. */
    return gtk_widget_get_root(gtk_list_item_get_child(dragged)) == gtk_widget_get_root(box) &&
           gtk_widget_activate_action(box, "win.move-level", "(uu)",
                                      gtk_list_item_get_position(dragged),
                                      gtk_list_item_get_position(row));
}

static GtkWidget *new_picture(void)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, "child",
                                      kb_thumbnail_new(THUMBNAIL_HEIGHT), NULL);
    GtkWidget *badge = g_object_new(GTK_TYPE_LABEL, "label", _("Unproven"), "halign", GTK_ALIGN_END,
                                    "valign", GTK_ALIGN_END, "tooltip-text",
                                    _("Nobody has won it yet. Test it, or use Check Level."), NULL);

    gtk_widget_add_css_class(badge, "badge");
    gtk_overlay_add_overlay(GTK_OVERLAY(picture), badge);
    return picture;
}

static void set_up_row(KbStrip *self, GtkListItem *row)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkDragSource *source = gtk_drag_source_new();
    GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_LIST_ITEM, GDK_ACTION_MOVE);
    GtkWidget *caption = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "width-chars", NAME_CHARS, "max-width-chars", 1, NULL);

    gtk_widget_add_css_class(caption, "caption");
    gtk_box_append(GTK_BOX(box), new_picture());
    gtk_box_append(GTK_BOX(box), caption);
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    kb_connect(source, "prepare", on_drag_prepare, row);
    kb_connect(target, "drop", on_drop, row);
    gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(target));
    gtk_list_item_set_child(row, box);
}

static void bind_row(KbStrip *self, GtkListItem *row)
{
    g_hash_table_add(self->bound_rows, row);
    fill_row(self, row);
}

static void unbind_row(KbStrip *self, GtkListItem *row)
{
    g_hash_table_remove(self->bound_rows, row);
}

static gboolean scroll_toward_drag(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbStrip *self = KB_STRIP(widget);
    GtkAdjustment *scroll = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->list));

    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + self->drag_scroll);
    self->is_scrolling = self->drag_scroll != 0;
    return self->is_scrolling;
}

/* A level that is dragged to either end scrolls the strip, the faster the nearer it gets. */
static void on_drag_moved(KbStrip *self, double x)
{
    double beyond_right = x - (gtk_widget_get_width(GTK_WIDGET(self->list)) - SCROLL_ZONE);

    self->drag_scroll = (MIN(x - SCROLL_ZONE, 0) + MAX(beyond_right, 0)) / 2;
    if (!self->is_scrolling)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_toward_drag, NULL, NULL);
    self->is_scrolling = TRUE;
}

static void on_drag_left(KbStrip *self)
{
    self->drag_scroll = 0;
}

static void on_selected(KbStrip *self)
{
    guint index = gtk_single_selection_get_selected(self->selection);

    if (!self->is_updating && index != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", "u", index);
}

void kb_strip_refresh(KbStrip *self)
{
    GHashTableIter rows;
    gpointer row = NULL;

    g_hash_table_iter_init(&rows, self->bound_rows);
    while (g_hash_table_iter_next(&rows, &row, NULL))
        fill_row(self, row);
}

void kb_strip_show_levels(KbStrip *self, const LevelSet *set, guint current)
{
    g_autoptr(LevelSet) old = self->set;

    self->set = level_set_ref(set);
    self->is_updating = TRUE;
    kb_counted_list_resize(self->placeholders, level_set_count(set));
    gtk_single_selection_set_selected(self->selection, current);
    self->is_updating = FALSE;

    if (old != set)
        kb_strip_refresh(self);
    if (current != self->current)
        kb_scroll_to_item(GTK_WIDGET(self->list), current);
    self->current = current;
}

void kb_strip_show_faults(KbStrip *self, const Problems *faults)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = 0; i < MIN(problems_count(faults), MOST_FAULTS); i++) {
        g_autofree char *sentence = text_to_sentence(problems_get(faults, i)->text);

        if (i == 0 ||
            !g_str_equal(problems_get(faults, i)->text, problems_get(faults, i - 1)->text))
            g_strv_builder_add(builder, sentence);
    }
    if (problems_count(faults) == 0)
        g_strv_builder_add(builder, _("No faults found."));

    g_auto(GStrv) lines = g_strv_builder_end(builder);

    if (self->shown_faults && g_strv_equal((const char **)lines, (const char **)self->shown_faults))
        return;
    gtk_string_list_splice(self->faults, 0, g_list_model_get_n_items(G_LIST_MODEL(self->faults)),
                           (const char **)lines);
    g_strfreev(self->shown_faults);
    self->shown_faults = g_steal_pointer(&lines);
}

void kb_strip_set_testing(KbStrip *self, gboolean testing)
{
    gtk_button_set_label(self->test_button, testing ? _("Edit") : _("Test"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->test_button),
                                   testing ? "win.edit-game" : "win.restart-level");
}

static void finalize(GObject *object)
{
    KbStrip *self = KB_STRIP(object);

    g_clear_pointer(&self->set, level_set_unref);
    g_hash_table_unref(self->bound_rows);
    g_strfreev(self->shown_faults);
    G_OBJECT_CLASS(kb_strip_parent_class)->finalize(object);
}

static void kb_strip_class_init(KbStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/strip.ui");
    gtk_widget_class_bind_template_child(widget_class, KbStrip, list);
    gtk_widget_class_bind_template_child(widget_class, KbStrip, fault_frame);
    gtk_widget_class_bind_template_child(widget_class, KbStrip, test_button);
}

static void set_up_levels(KbStrip *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    GtkEventController *drags = gtk_drop_controller_motion_new();

    self->bound_rows = g_hash_table_new(NULL, NULL);
    self->placeholders = kb_counted_list_new(0);

    g_autoptr(GtkSingleSelection) selection =
        gtk_single_selection_new(G_LIST_MODEL(self->placeholders));

    self->selection = selection;
    kb_connect(factory, "setup", set_up_row, self);
    kb_connect(factory, "bind", bind_row, self);
    kb_connect(factory, "unbind", unbind_row, self);
    kb_connect(selection, "notify::selected", on_selected, self);
    kb_connect(drags, "motion", on_drag_moved, self);
    kb_connect(drags, "leave", on_drag_left, self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), drags);
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(selection));
}

static void kb_strip_init(KbStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    set_up_levels(self);
    self->faults = gtk_string_list_new(NULL);

    GtkListView *faults = kb_text_list_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->faults))), _("Faults"));

    gtk_widget_add_css_class(GTK_WIDGET(faults), "faults");
    gtk_scrolled_window_set_child(self->fault_frame, GTK_WIDGET(faults));
}
