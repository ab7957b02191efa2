/* Whether the classic look is in use. All of this folder is for the main thread, and leaves GTK's
 * own behaviour alone under any other theme. */
#pragma once

#include <gtk/gtk.h>

#include "session/signals.h"

/* A whole theme among the resources, so that nothing of the desktop's shows through it. */
#define KB_CLASSIC_THEME "Kyebox"

gboolean kb_look_is_classic(void);

/* Calls handler(self) whenever that may have changed, for as long as `self` lasts. */
#define kb_on_look_changed(handler, self)                                                          \
    kb_connect(gtk_settings_get_default(), "notify::gtk-theme-name", handler, self)

/* Calls the function for every widget that emits this signal, GTK's own too, after its class has
 * handled it. */
void kb_on_every_widget(const char *signal, void (*function)(GtkWidget *widget));

void kb_set_css_class(GtkWidget *widget, const char *name, gboolean is_set);
