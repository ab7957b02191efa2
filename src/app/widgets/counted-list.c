#include "counted-list.h"

typedef struct {
    guint position;
    int frames_seen;
} Scroll;

GtkStringList *kb_counted_list_new(guint count)
{
    GtkStringList *list = gtk_string_list_new(NULL);

    kb_counted_list_resize(list, count);
    return list;
}

void kb_counted_list_resize(GtkStringList *list, guint count)
{
    guint old = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint kept = MIN(old, count);
    g_autofree const char **added = g_new0(const char *, count - kept + 1);

    for (guint i = 0; i < count - kept; i++)
        added[i] = "";
    gtk_string_list_splice(list, kept, old - kept, added);
}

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
