#include "title-bars.h"

#include "animation.h"
#include "look.h"

/* The keyboard is nobody's for a moment as it passes between windows, or to a new one. */
#define HANDOVER_MS 40
#define APPEARING_MS 400

static guint timer;
static gboolean is_awaiting_new_window;

static gboolean is_palette(GtkWindow *window)
{
    return gtk_widget_has_css_class(GTK_WIDGET(window), "palette");
}

/* A palette works for its owner, which stays in front. */
static GtkWindow *find_front(GList *windows)
{
    GtkWindow *front = NULL;

    for (GList *link = windows; link; link = link->next) {
        GtkWindow *window = link->data;

        if (gtk_window_is_active(window) && gtk_widget_get_mapped(link->data) &&
            (!front || gtk_window_get_modal(window)))
            front = is_palette(window) ? gtk_window_get_transient_for(window) : window;
    }
    return front;
}

/* GTK's :backdrop will not do: some window managers never set it, and others spare the parent of a
 * dialog. */
static void mark_windows(gpointer unused)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GtkWindow *front = find_front(windows);

    timer = 0;
    is_awaiting_new_window = FALSE;
    for (GList *link = windows; link; link = link->next)
        kb_set_css_class(link->data, "behind",
                         link->data != front && !is_palette(link->data) &&
                             gtk_widget_get_mapped(link->data));
}

static void mark_windows_after(guint delay_ms)
{
    g_clear_handle_id(&timer, g_source_remove);
    timer = g_timeout_add_once(delay_ms, mark_windows, NULL);
}

static void on_activity_changed(GtkWindow *window)
{
    if (gtk_window_is_active(window) || !is_awaiting_new_window)
        mark_windows_after(HANDOVER_MS);
}

/* GTK stretches the buttons of its own alerts across the whole width. */
static void gather_buttons(GtkDialog *alert)
{
    GtkWidget *cancel = gtk_dialog_get_widget_for_response(alert, GTK_RESPONSE_CANCEL);

    if (cancel)
        gtk_widget_set_halign(gtk_widget_get_parent(cancel), GTK_ALIGN_END);
}

/* A window that the pointer opened shows no ring round its focus until a key is used. */
static void on_map(GtkWindow *window)
{
    if (kb_look_is_classic() && kb_pointer_was_used_last())
        gtk_window_set_focus_visible(window, FALSE);
    if (kb_look_is_classic() && GTK_IS_MESSAGE_DIALOG(window))
        gather_buttons(GTK_DIALOG(window));
    is_awaiting_new_window = TRUE;
    mark_windows_after(APPEARING_MS);
}

/* A dialog that keeps its buttons at the bottom drops its header bar as it is constructed, which
 * would leave the title bar to the desktop. */
static void replace_dropped_title_bar(GtkWindow *dialog)
{
    if (gtk_window_get_titlebar(dialog) || !kb_look_is_classic())
        return;
    g_signal_handlers_disconnect_by_func(dialog, replace_dropped_title_bar, NULL);
    gtk_window_set_titlebar(
        dialog, GTK_IS_MESSAGE_DIALOG(dialog)
                    ? g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL)
                    : g_object_new(GTK_TYPE_HEADER_BAR, "show-title-buttons", FALSE, NULL));
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        g_signal_connect(window, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
        g_signal_connect(window, "map", G_CALLBACK(on_map), NULL);
        if (GTK_IS_DIALOG(window))
            g_signal_connect(window, "notify::titlebar", G_CALLBACK(replace_dropped_title_bar),
                             NULL);
    }
}

void kb_title_bars_start(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
