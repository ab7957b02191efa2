#include "navigation.h"

#include "app/input/layouts.h"

GtkWidget *kb_find_open_menu(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;

    return menu && gtk_widget_get_mapped(menu) ? menu : NULL;
}

static guint arrow_key(Point way)
{
    if (way.x)
        return way.x < 0 ? GDK_KEY_Left : GDK_KEY_Right;
    return way.y < 0 ? GDK_KEY_Up : GDK_KEY_Down;
}

static void press_arrow(GtkWidget *widget, Point way)
{
    while (widget && !kb_run_shortcut(widget, arrow_key(way), 0))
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

static gboolean is_column(GtkWidget *widget)
{
    return GTK_IS_BOX(widget) &&
           gtk_orientable_get_orientation(GTK_ORIENTABLE(widget)) == GTK_ORIENTATION_VERTICAL;
}

static void focus_above(GtkWidget *widget)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        GtkWidget *above = gtk_widget_get_prev_sibling(widget);

        if (above && is_column(gtk_widget_get_parent(widget)) &&
            gtk_widget_child_focus(above, GTK_DIR_TAB_FORWARD))
            return;
    }
}

/* A step up from a grid's first cell leaves it. */
static void step_up_grid(GtkWindow *window, GtkWidget *cell)
{
    press_arrow(cell, (Point){0, -1});
    if (gtk_window_get_focus(window) == cell)
        focus_above(gtk_widget_get_parent(cell));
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
    else if (way.y < 0 && GTK_IS_GRID_VIEW(gtk_widget_get_parent(focus)))
        step_up_grid(window, focus);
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
        kb_run_shortcut(focus, GDK_KEY_Return, 0);
}

void kb_navigate_out(GtkWindow *window)
{
    GtkWidget *menu = kb_find_open_menu(window);

    if (menu)
        gtk_popover_popdown(GTK_POPOVER(menu));
    else
        gtk_window_close(window);
}
