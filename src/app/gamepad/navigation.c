#include "navigation.h"

GtkWidget *kb_find_open_menu(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;

    return menu && gtk_widget_get_mapped(menu) ? menu : NULL;
}

static gboolean is_plain_key(GtkShortcutTrigger *trigger, guint keyval)
{
    return GTK_IS_KEYVAL_TRIGGER(trigger) &&
           gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == keyval &&
           !gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger));
}

static gboolean run_shortcut(GListModel *shortcuts, GtkWidget *widget, guint keyval)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

        if (is_plain_key(gtk_shortcut_get_trigger(shortcut), keyval))
            return gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0, widget,
                                                gtk_shortcut_get_arguments(shortcut));
    }
    return FALSE;
}

/* GTK has no way to make up a key press, but it will say what a widget does on one. */
static gboolean press_key(GtkWidget *widget, guint keyval)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            run_shortcut(G_LIST_MODEL(controller), widget, keyval))
            return TRUE;
    }
    return FALSE;
}

static guint arrow_key(Point way)
{
    if (way.x)
        return way.x < 0 ? GDK_KEY_Left : GDK_KEY_Right;
    return way.y < 0 ? GDK_KEY_Up : GDK_KEY_Down;
}

static void press_arrow(GtkWidget *widget, Point way)
{
    while (widget && !press_key(widget, arrow_key(way)))
        widget = gtk_widget_get_parent(widget);
}

static gboolean is_at_left_of_grid(GtkWidget *cell)
{
    GtkWidget *grid = gtk_widget_get_parent(cell);
    graphene_rect_t bounds;

    return GTK_IS_GRID_VIEW(grid) && gtk_widget_compute_bounds(cell, grid, &bounds) &&
           bounds.origin.x < bounds.size.width;
}

static void focus_left_of(GtkWidget *widget)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        for (GtkWidget *other = widget; (other = gtk_widget_get_prev_sibling(other));) {
            if (gtk_widget_child_focus(other, GTK_DIR_LEFT))
                return;
        }
    }
}

/* As the arrow keys do; but some widgets keep all four, and a pad has no Tab to leave them by. */
void kb_navigate(GtkWindow *window, Point way)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    gtk_window_set_focus_visible(window, TRUE);
    if (!focus || (way.y && (GTK_IS_RANGE(focus) || GTK_IS_TEXT(focus))))
        press_arrow(GTK_WIDGET(window), way);
    else if (GTK_IS_CHECK_BUTTON(focus))
        g_signal_emit_by_name(window, "move-focus",
                              way.x + way.y > 0 ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    else if (way.x < 0 && is_at_left_of_grid(focus))
        focus_left_of(gtk_widget_get_parent(focus));
    else
        press_arrow(focus, way);
}

/* Activating a button would have it wait a quarter of a second, for a key to come up. */
void kb_navigate_in(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    gtk_window_set_focus_visible(window, TRUE);
    if (GTK_IS_BUTTON(focus))
        g_signal_emit_by_name(focus, "clicked");
    else if (focus && !gtk_widget_activate(focus))
        press_key(focus, GDK_KEY_Return);
}

void kb_navigate_out(GtkWindow *window)
{
    GtkWidget *menu = kb_find_open_menu(window);

    if (menu)
        gtk_popover_popdown(GTK_POPOVER(menu));
    else
        gtk_window_close(window);
}
