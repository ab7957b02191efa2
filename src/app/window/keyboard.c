/* The few keys that shortcuts alone would get wrong. */
#include "private.h"

#include "app/play/keys.h"

static gboolean is_toggle_key(guint keyval, guint keycode)
{
    return keyval == GDK_KEY_F11 || keyval == GDK_KEY_Escape ||
           kb_key_to_control(keyval, keycode) == KB_CONTROL_PAUSE;
}

static gboolean on_key_pressed(KbWindow *self, guint keyval, guint keycode, GdkModifierType held)
{
    gboolean repeats = keycode == self->held_toggle_key;

    /* The desktop's repeat would flick these on and off. */
    self->held_toggle_key = is_toggle_key(keyval, keycode) ? keycode : 0;
    if (repeats)
        return GDK_EVENT_STOP;
    if (self->interruptions > 0 || held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (keyval != GDK_KEY_Escape)
        return self->mode == MODE_WATCHING && kb_window_watch_key(self, keyval, keycode);
    if (self->mode == MODE_WATCHING)
        kb_window_stop_watching(self);
    else if (self->mode == MODE_TESTING)
        kb_window_edit(self);
    else if (self->mode == MODE_PLAYING)
        kb_window_show_pause_menu(self);
    return GDK_EVENT_PROPAGATE;
}

static void on_key_released(KbWindow *self)
{
    self->held_toggle_key = 0;
}

static void on_activity_changed(KbWindow *self)
{
    self->held_toggle_key = 0;
    if (self->menu_to_open && gtk_window_is_active(GTK_WINDOW(self)))
        gtk_widget_activate(g_steal_pointer(&self->menu_to_open));
}

static GtkEventController *watch(gpointer window)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, keys);
    return keys;
}

void kb_window_watch_keys(KbWindow *self)
{
    GtkEventController *keys = watch(self);

    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
}

static GtkWidget *menu_for_key(KbWindow *self, guint keyval, GdkModifierType held)
{
    GtkWidget *item = gtk_widget_get_first_child(self->menu_bar);

    if (keyval == GDK_KEY_F10)
        return item;
    for (; item && held & GDK_ALT_MASK; item = gtk_widget_get_next_sibling(item)) {
        for (GtkWidget *child = gtk_widget_get_first_child(item); child;
             child = gtk_widget_get_next_sibling(child)) {
            if (GTK_IS_LABEL(child) &&
                gdk_keyval_to_lower(gtk_label_get_mnemonic_keyval(GTK_LABEL(child))) == keyval)
                return item;
        }
    }
    return NULL;
}

static gboolean forward_to_board(KbWindow *self, GtkEventControllerKey *keys)
{
    return !kb_toolbox_has_keyboard(self->toolbox) &&
           gtk_event_controller_key_forward(keys, GTK_WIDGET(self->board));
}

static void on_toolbox_key_released(KbWindow *self, guint keyval, guint keycode,
                                    GdkModifierType held, GtkEventControllerKey *keys)
{
    forward_to_board(self, keys);
}

/* A menu's key is no action, so GTK would leave it with the toolbox, which has no menus. */
static gboolean on_toolbox_key_pressed(KbWindow *self, guint keyval, guint keycode,
                                       GdkModifierType held, GtkEventControllerKey *keys)
{
    if (forward_to_board(self, keys))
        return GDK_EVENT_STOP;
    self->menu_to_open = menu_for_key(self, keyval, held);
    if (!self->menu_to_open && keyval != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    kb_toolbox_return_keyboard(self->toolbox);
    return GDK_EVENT_STOP;
}

void kb_window_watch_toolbox_keys(KbWindow *self)
{
    GtkEventController *keys = watch(self->toolbox);

    kb_connect(keys, "key-pressed", on_toolbox_key_pressed, self);
    kb_connect(keys, "key-released", on_toolbox_key_released, self);
}
