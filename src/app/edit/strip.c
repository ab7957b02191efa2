#include "strip.h"

#include <glib/gi18n.h>

#include "app/widgets/list-scroll.h"
#include "app/widgets/text-list.h"
#include "session/signals.h"
#include "strip-cell.h"

#define SCROLL_ZONE 40
#define MOST_FAULTS 50

struct _KbStrip {
    GtkBox parent;
    GtkGridView *list;
    GtkScrolledWindow *fault_frame;
    GtkButton *test_button;

    KbSession *session;
    GListStore *levels;
    GtkSingleSelection *selection;
    guint current;
    gboolean is_updating;
    gboolean is_scrolling;
    double drag_scroll; /* in pixels a frame */

    GtkStringList *faults;
    GStrv shown_faults;
};

G_DEFINE_FINAL_TYPE(KbStrip, kb_strip, GTK_TYPE_BOX)

static void set_up_row(KbStrip *self, GtkListItem *row)
{
    gtk_list_item_set_child(row, kb_strip_cell_new(kb_session_get_records(self->session)));
}

static void bind_row(KbStrip *self, GtkListItem *row)
{
    kb_strip_cell_set_item(KB_STRIP_CELL(gtk_list_item_get_child(row)),
                           gtk_list_item_get_item(row));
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

static void show_levels(KbStrip *self)
{
    if (!kb_session_get_editor(self->session))
        return;

    const LevelSet *set = kb_session_get_set(self->session);
    guint current = kb_session_get_index(self->session);

    self->is_updating = TRUE;
    kb_level_list_update(self->levels, set, level_set_count(set));
    gtk_single_selection_set_selected(self->selection, current);
    self->is_updating = FALSE;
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

static void show_mode(KbStrip *self)
{
    gboolean testing = !kb_session_is_in(self->session, KB_MODE_EDITING);

    gtk_button_set_label(self->test_button, testing ? _("Edit") : _("Test"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->test_button),
                                   testing ? "win.edit-game" : "win.restart-level");
}

KbStrip *kb_strip_new(KbSession *session)
{
    KbStrip *self = g_object_new(KB_TYPE_STRIP, "visible", FALSE, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "notify::level", show_levels, self);
    kb_connect(session, "notify::mode", show_mode, self);
    show_levels(self);
    show_mode(self);
    return self;
}

static void finalize(GObject *object)
{
    KbStrip *self = KB_STRIP(object);

    g_object_unref(self->session);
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

    self->levels = kb_level_list_new();

    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(self->levels));

    self->selection = selection;
    kb_connect(factory, "setup", set_up_row, self);
    kb_connect(factory, "bind", bind_row, self);
    kb_connect(selection, "notify::selected", on_selected, self);
    kb_connect(drags, "motion", on_drag_moved, self);
    kb_connect(drags, "leave", on_drag_left, self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), drags);
    gtk_grid_view_set_factory(self->list, factory);
    gtk_grid_view_set_model(self->list, GTK_SELECTION_MODEL(selection));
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
