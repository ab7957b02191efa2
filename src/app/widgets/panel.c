#include "panel.h"

#include "app/classic/zoom.h"

G_DEFINE_ABSTRACT_TYPE(KbPanel, kb_panel, GTK_TYPE_WINDOW)

static GtkWindow *find_open(GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link; link = link->next) {
        if (G_OBJECT_TYPE(link->data) == type)
            return link->data;
    }
    return NULL;
}

void kb_panel_present(GType type, GtkWindow *parent)
{
    GtkWindow *panel = find_open(type);

    if (!panel)
        panel = g_object_new(type, "destroy-with-parent", TRUE, NULL);
    gtk_window_set_transient_for(panel, parent);
    kb_zoom_and_present(panel);
}

void kb_destroy_dependants(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (window && gtk_window_get_transient_for(window) == parent &&
            gtk_window_get_destroy_with_parent(window))
            kb_destroy_window(window);
    }
}

void kb_destroy_window(GtkWindow *window)
{
    kb_destroy_dependants(window);
    gtk_window_set_transient_for(window, NULL);
    gtk_window_destroy(window);
}

gboolean kb_quit_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "quit", NULL);
    return GDK_EVENT_STOP;
}

static void kb_panel_class_init(KbPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, kb_quit_shortcut, NULL);
}

static void kb_panel_init(KbPanel *self)
{
    gtk_window_set_titlebar(GTK_WINDOW(self), gtk_header_bar_new());
}
