/* An ordinary side window in the app's look, which Escape and Ctrl+W close. */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_PANEL kb_panel_get_type()
G_DECLARE_DERIVABLE_TYPE(KbPanel, kb_panel, KB, PANEL, GtkWindow)

struct _KbPanelClass {
    GtkWindowClass parent;
};

/* Shows the one panel of this type, making it first if it is not open. */
void kb_panel_present(GType type, GtkWindow *parent);

/* Destroys the windows that go with this one. GTK 4.8 would do it only once the parent is freed. */
void kb_destroy_dependants(GtkWindow *parent);

/* Destroys those, and then the window itself. */
void kb_destroy_window(GtkWindow *window);

/* Quits, for the windows that the application's own shortcuts do not reach. */
gboolean kb_quit_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data);
