#include "palette.h"

#include <glib/gi18n.h>

#include "app/desktop/placement.h"
#include "session/settings.h"
#include "session/signals.h"

struct _KbPalette {
    GtkWindow parent;
    gboolean is_appearing;
    gboolean has_returned_keyboard;
};

static KbPalette *the_palette; /* NULL while there is none */
static guint put_back_signal;

G_DEFINE_FINAL_TYPE(KbPalette, kb_palette, GTK_TYPE_WINDOW)

static GtkWindow *owner_of(KbPalette *self)
{
    return gtk_window_get_transient_for(GTK_WINDOW(self));
}

/* Until its first frame the window manager has not placed it, and would overrule us. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    if (owner_of(KB_PALETTE(widget)))
        kb_place_restore(GTK_WINDOW(widget), owner_of(KB_PALETTE(widget)));
    return G_SOURCE_REMOVE;
}

KbPalette *kb_palette_take(GtkApplicationWindow *owner, GtkWidget *contents)
{
    if (!the_palette)
        the_palette =
            g_object_new(KB_TYPE_PALETTE, "title", _("Toolbox"), "resizable", FALSE, NULL);

    GtkWindow *window = GTK_WINDOW(the_palette);

    gtk_window_set_transient_for(window, GTK_WINDOW(owner));

    /* Shortcuts reach the owner only with both of these. */
    gtk_window_set_application(window, gtk_window_get_application(GTK_WINDOW(owner)));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "win", G_ACTION_GROUP(owner));
    gtk_window_set_child(window, contents);
    if (gtk_widget_get_mapped(GTK_WIDGET(window)))
        gtk_widget_add_tick_callback(GTK_WIDGET(window), on_first_frame, NULL, NULL);
    gtk_widget_set_visible(GTK_WIDGET(window), TRUE);
    return the_palette;
}

gboolean kb_palette_exists(void)
{
    return the_palette != NULL;
}

static gboolean close_if_empty(gpointer data)
{
    if (the_palette && !gtk_window_get_child(GTK_WINDOW(the_palette)))
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&the_palette)));
    return G_SOURCE_REMOVE;
}

void kb_palette_give_up(KbPalette *self)
{
    if (!self->is_appearing)
        kb_place_remember(GTK_WINDOW(self), owner_of(self));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_window_set_child(GTK_WINDOW(self), NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", NULL);
    gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
    g_idle_add_full(G_PRIORITY_HIGH, close_if_empty, NULL, NULL);
}

void kb_palette_take_keyboard(KbPalette *self)
{
    self->is_appearing = self->has_returned_keyboard = FALSE;
    gtk_window_present(GTK_WINDOW(self));
}

void kb_palette_return_keyboard(KbPalette *self)
{
    self->has_returned_keyboard = TRUE;
    gtk_window_present(owner_of(self));
}

gboolean kb_palette_has_keyboard(KbPalette *self)
{
    return gtk_window_is_active(GTK_WINDOW(self)) && !self->has_returned_keyboard;
}

/* The desktop gives a new window the keyboard, but drawing starts on the board. */
static void on_activity_changed(KbPalette *self)
{
    self->has_returned_keyboard = FALSE;
    if (self->is_appearing && gtk_window_is_active(GTK_WINDOW(self)) && owner_of(self)) {
        self->is_appearing = FALSE;
        kb_palette_return_keyboard(self);
    }
}

static void hide_toolbox(void)
{
    g_settings_set_boolean(kb_settings(), "show-toolbox", FALSE);
}

static GtkWidget *new_box(const char *icon, const char *style, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "focus-on-click", FALSE, "has-frame", FALSE, NULL);

    gtk_widget_add_css_class(button, style);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

GtkWidget *kb_palette_bar_new(const char *zoom_name, GtkWidget **zoom)
{
    GtkWidget *close = new_box("window-close-symbolic", "close", _("Hide the Toolbox"));
    GtkWidget *bar = gtk_center_box_new();

    *zoom = new_box("window-restore-symbolic", "maximize", zoom_name);
    g_signal_connect(close, "clicked", hide_toolbox, NULL);
    gtk_center_box_set_start_widget(GTK_CENTER_BOX(bar), close);
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(bar), *zoom);
    gtk_widget_add_css_class(bar, "palette-bar");
    return bar;
}

static gboolean close_request(GtkWindow *window)
{
    hide_toolbox();
    return GDK_EVENT_STOP;
}

static void on_zoom(KbPalette *self)
{
    g_signal_emit(self, put_back_signal, 0);
}

static void kb_palette_class_init(KbPaletteClass *class)
{
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    put_back_signal = kb_signal_new(class, "put-back");
}

static void kb_palette_init(KbPalette *self)
{
    GtkWidget *zoom = NULL;
    GtkWidget *bar = kb_palette_bar_new(_("Put the Toolbox Back"), &zoom);

    self->is_appearing = self->has_returned_keyboard = TRUE;
    kb_connect(zoom, "clicked", on_zoom, self);
    gtk_window_set_titlebar(GTK_WINDOW(self),
                            g_object_new(GTK_TYPE_WINDOW_HANDLE, "child", bar, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self), "palette");
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
}
