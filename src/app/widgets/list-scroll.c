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
