#include "level-grid.h"

#include <glib/gi18n.h>

#include "app/widgets/dialog.h"
#include "app/widgets/list-scroll.h"
#include "level-drop.h"
#include "session/signals.h"
#include "strip-cell.h"

enum {
    SMALL_PICTURE = 60,
    LARGE_PICTURE = 80,
    ROW_HEIGHT = 84,
    WHEEL_STEP = 100,

    /* A grid makes 30 cells for each column that it may have, where a list makes 200. */
    MOST_COLUMNS = 6,
};

struct _KbLevelGrid {
    GtkWidget parent;
    GtkGridView *view;
    GtkWidget *menu;              /* made when it is first needed */
    GtkWidget *focus_before_menu; /* a weak pointer; NULL if that was in the grid */
    int picture_height;

    KbSession *session;
    KbFaultCounts *faults;
    GListStore *levels;
    GtkSingleSelection *selection;
    guint current;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(KbLevelGrid, kb_level_grid, GTK_TYPE_WIDGET)

GtkGridView *kb_level_grid_get_view(KbLevelGrid *self)
{
    return self->view;
}

static void set_up_cell(KbLevelGrid *self, GtkListItem *row)
{
    gtk_list_item_set_child(row,
                            kb_strip_cell_new(self->session, self->faults, self->picture_height));
}

static void bind_cell(KbLevelGrid *self, GtkListItem *row)
{
    kb_strip_cell_set_item(KB_STRIP_CELL(gtk_list_item_get_child(row)),
                           gtk_list_item_get_item(row));
}

static void on_selected(KbLevelGrid *self)
{
    guint index = gtk_single_selection_get_selected(self->selection);

    if (!self->is_updating && index != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", "u", index);
}

static void show_levels(KbLevelGrid *self)
{
    if (!kb_session_get_editor(self->session))
        return;

    const LevelSet *set = kb_session_get_set(self->session);
    guint current = kb_session_get_index(self->session);
    gboolean has_keyboard = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;

    self->is_updating = TRUE;
    kb_fault_counts_follow(self->faults, set);
    kb_level_list_update(self->levels, set, level_set_count(set));
    gtk_single_selection_set_selected(self->selection, current);
    self->is_updating = FALSE;
    if (current != self->current) {
        kb_scroll_to_item(GTK_WIDGET(self->view), current);
        if (has_keyboard)
            kb_focus_selected_item(GTK_WIDGET(self->view));
    }
    self->current = current;
}

/* Most wheels only turn up and down. */
static gboolean scroll_across(KbLevelGrid *self, double dx, double dy,
                              GtkEventControllerScroll *wheel)
{
    GtkAdjustment *scroll = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->view));
    gboolean is_notched = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;

    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) +
                                         (dx + dy) * (is_notched ? WHEEL_STEP : 1));
    return GDK_EVENT_STOP;
}

static gboolean return_keyboard(gpointer data)
{
    KbLevelGrid *self = data;

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return G_SOURCE_REMOVE;
    if (self->focus_before_menu)
        gtk_widget_grab_focus(self->focus_before_menu);
    else
        kb_focus_selected_item(GTK_WIDGET(self->view));
    return G_SOURCE_REMOVE;
}

/* GTK would give it to the window's first control. The chosen item has yet to be activated. */
static void on_menu_closed(KbLevelGrid *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, return_keyboard, g_object_ref(self), g_object_unref);
}

static void pop_up_menu(KbLevelGrid *self, int x, int y)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

    g_set_weak_pointer(&self->focus_before_menu,
                       gtk_widget_get_focus_child(GTK_WIDGET(self)) ? NULL : focus);
    if (!self->menu) {
        g_autoptr(GtkBuilder) builder =
            gtk_builder_new_from_resource("/io/github/kyebox/Kyebox/level-menu.ui");

        self->menu =
            gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
        gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
        gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
        kb_hold_while_shown(self->menu, self->session);
        kb_connect(self->menu, "closed", on_menu_closed, self);
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){x, y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

/* The menu is for the current level, so the one that was clicked becomes that. */
static void on_right_click(KbLevelGrid *self, int count, double x, double y, GtkGesture *click)
{
    GtkWidget *view = GTK_WIDGET(self->view);
    GtkWidget *child = gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT);

    while (child && gtk_widget_get_parent(child) != view)
        child = gtk_widget_get_parent(child);
    if (child)
        gtk_single_selection_set_selected(
            self->selection,
            kb_strip_cell_get_item(KB_STRIP_CELL(gtk_widget_get_first_child(child)))->index);
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    pop_up_menu(self, (int)x, (int)y);
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    KbLevelGrid *self = KB_LEVEL_GRID(widget);
    GtkWidget *cell = gtk_widget_get_focus_child(GTK_WIDGET(self->view));
    graphene_rect_t box;

    if (!cell || !gtk_widget_compute_bounds(cell, widget, &box))
        box = GRAPHENE_RECT_INIT(0, 0, 0, 0);
    pop_up_menu(self,
                CLAMP((int)(box.origin.x + box.size.width / 2), 0, gtk_widget_get_width(widget)),
                CLAMP((int)(box.origin.y + box.size.height / 2), 0, gtk_widget_get_height(widget)));
    return GDK_EVENT_STOP;
}

static void lay_across(KbLevelGrid *self, GtkScrolledWindow *frame)
{
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    self->picture_height = SMALL_PICTURE;
    gtk_grid_view_set_max_columns(self->view, 2);
    gtk_scrolled_window_set_policy(frame, GTK_POLICY_ALWAYS, GTK_POLICY_NEVER);
    gtk_scrolled_window_set_min_content_height(frame, ROW_HEIGHT);
    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    kb_connect(wheel, "scroll", scroll_across, self);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);
}

static void add_view(KbLevelGrid *self, GtkOrientation way)
{
    GtkWidget *overlay = gtk_overlay_new();
    GtkGesture *click = gtk_gesture_click_new();

    self->picture_height = LARGE_PICTURE;
    self->view =
        g_object_new(GTK_TYPE_GRID_VIEW, "orientation", way, "max-columns", MOST_COLUMNS, NULL);

    GtkScrolledWindow *frame = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                            "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

    if (way == GTK_ORIENTATION_HORIZONTAL)
        lay_across(self, frame);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "strip");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Levels"), -1);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    kb_connect(click, "pressed", on_right_click, self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(click));
    gtk_overlay_set_child(GTK_OVERLAY(overlay), GTK_WIDGET(frame));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), kb_level_drop_new(self->view));
    gtk_widget_set_parent(overlay, GTK_WIDGET(self));
}

KbLevelGrid *kb_level_grid_new(KbSession *session, GtkOrientation way)
{
    KbLevelGrid *self = g_object_new(KB_TYPE_LEVEL_GRID, "hexpand", TRUE, NULL);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    self->session = g_object_ref(session);
    self->faults = kb_fault_counts_new();
    self->levels = kb_level_list_new();
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->levels));
    add_view(self, way);
    kb_connect(factory, "setup", set_up_cell, self);
    kb_connect(factory, "bind", bind_cell, self);
    kb_connect(self->selection, "notify::selected", on_selected, self);
    kb_connect(session, "notify::level", show_levels, self);
    gtk_grid_view_set_factory(self->view, factory);
    gtk_grid_view_set_model(self->view, GTK_SELECTION_MODEL(self->selection));
    show_levels(self);
    return self;
}

static void dispose(GObject *object)
{
    KbLevelGrid *self = KB_LEVEL_GRID(object);

    self->is_updating = TRUE;
    while (gtk_widget_get_first_child(GTK_WIDGET(self)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(self)));
    g_clear_weak_pointer(&self->focus_before_menu);
    g_clear_object(&self->selection);
    g_clear_object(&self->faults);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(kb_level_grid_parent_class)->dispose(object);
}

static void kb_level_grid_class_init(KbLevelGridClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void kb_level_grid_init(KbLevelGrid *self)
{
}
