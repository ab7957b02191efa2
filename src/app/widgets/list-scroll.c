#include "list-scroll.h"

typedef struct {
    guint position, last;
    int frames_seen;
} Scroll;

/* A view can scroll only to what it has laid out, which takes it until the second frame. */
static gboolean scroll_when_laid_out(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Scroll *scroll = data;

    if (++scroll->frames_seen < 2)
        return G_SOURCE_CONTINUE;
    if (scroll->frames_seen == 2 && scroll->last != scroll->position) {
        gtk_widget_activate_action(view, "list.scroll-to-item", "u", scroll->last);
        return G_SOURCE_CONTINUE;
    }
    gtk_widget_activate_action(view, "list.scroll-to-item", "u", scroll->position);
    return G_SOURCE_REMOVE;
}

void kb_scroll_to_item(GtkWidget *view, guint position)
{
    kb_scroll_to_items(view, position, position);
}

void kb_scroll_to_items(GtkWidget *view, guint position, guint last)
{
    Scroll scroll = {position, last};

    gtk_widget_add_tick_callback(view, scroll_when_laid_out, g_memdup2(&scroll, sizeof scroll),
                                 g_free);
}

void kb_focus_selected_item(GtkWidget *view)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    g_autoptr(GtkSingleSelection) selection = NULL;

    g_object_get(view, "model", &selection, NULL);

    guint selected = gtk_single_selection_get_selected(selection);

    if (selected == GTK_INVALID_LIST_POSITION)
        return;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* as GTK flags what is newer than 4.8  \
                                                            */
    if (GTK_IS_GRID_VIEW(view))
        gtk_grid_view_scroll_to(GTK_GRID_VIEW(view), selected, GTK_LIST_SCROLL_FOCUS, NULL);
    else
        gtk_list_view_scroll_to(GTK_LIST_VIEW(view), selected, GTK_LIST_SCROLL_FOCUS, NULL);
#pragma GCC diagnostic pop
    gtk_widget_grab_focus(view);
#else
    for (GtkWidget *item = gtk_widget_get_first_child(view); item;
         item = gtk_widget_get_next_sibling(item)) {
        if (gtk_widget_get_state_flags(item) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(item);
    }
#endif
}
