#include "list-scroll.h"

typedef struct {
    guint position;
    int frames_seen;
} Scroll;

/* A view can scroll only to what it has laid out, which takes it until the second frame. */
static gboolean scroll_when_laid_out(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Scroll *scroll = data;

    if (++scroll->frames_seen < 2)
        return G_SOURCE_CONTINUE;
    gtk_widget_activate_action(view, "list.scroll-to-item", "u", scroll->position);
    return G_SOURCE_REMOVE;
}

void kb_scroll_to_item(GtkWidget *view, guint position)
{
    Scroll scroll = {position};

    gtk_widget_add_tick_callback(view, scroll_when_laid_out, g_memdup2(&scroll, sizeof scroll),
                                 g_free);
}

void kb_focus_selected_cell(GtkGridView *grid)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    guint selected =
        gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(gtk_grid_view_get_model(grid)));

    if (selected == GTK_INVALID_LIST_POSITION)
        return;
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* which is how GTK flags what is newer than 4.8 */
        gtk_grid_view_scroll_to(grid, selected, GTK_LIST_SCROLL_FOCUS, NULL);
    G_GNUC_END_IGNORE_DEPRECATIONS
    gtk_widget_grab_focus(GTK_WIDGET(grid));
#else
    for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(grid)); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        if (gtk_widget_get_state_flags(cell) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(cell);
    }
#endif
}
