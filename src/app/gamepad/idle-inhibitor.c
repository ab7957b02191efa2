#include "idle-inhibitor.h"

#include <glib/gi18n.h>

#include "dispatch.h"

#define IDLE_SECONDS 120

static GtkWindow *awake_window; /* on Wayland the request lasts only as long as this */
static guint cookie, timer;

static void let_sleep(void)
{
    if (cookie)
        gtk_application_uninhibit(GTK_APPLICATION(g_application_get_default()), cookie);
    cookie = 0;
    g_signal_handlers_disconnect_by_func(g_steal_pointer(&awake_window), let_sleep, NULL);
    g_clear_handle_id(&timer, g_source_remove);
}

static void on_idle_for_long(gpointer data)
{
    timer = 0;
    let_sleep();
}

void kb_keep_screen_awake(void)
{
    GtkWindow *window = kb_pad_find_window();

    if (!window)
        return;
    while (gtk_window_get_transient_for(window))
        window = gtk_window_get_transient_for(window);
    if (awake_window && awake_window != window)
        let_sleep();
    if (!awake_window) {
        awake_window = window;
        g_signal_connect(window, "unmap", let_sleep, NULL);
        cookie = gtk_application_inhibit(GTK_APPLICATION(g_application_get_default()), window,
                                         GTK_APPLICATION_INHIBIT_IDLE, _("A gamepad is in use."));
    }
    g_clear_handle_id(&timer, g_source_remove);
    timer = g_timeout_add_once(IDLE_SECONDS * 1000, on_idle_for_long, NULL);
}
