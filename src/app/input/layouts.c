#include "layouts.h"

#include <string.h>

/* X11 and Wayland both number keys by their place, as evdev does plus 8. */
static const struct {
    guint first_place;
    const char *keys;
} rows[] = {{10, "1234567890"}, {24, "qwertyuiop"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};

static gboolean is_foreign_letter(guint keyval)
{
    GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(keyval));

    return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

/* A layout that merely moves the Latin letters about, such as Dvorak's, is left as it is. */
guint kb_shortcut_keyval(guint keyval, guint keycode)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        guint column = keycode - rows[i].first_place;

        if (column < strlen(rows[i].keys) &&
            (g_ascii_isdigit(rows[i].keys[column]) || is_foreign_letter(keyval)))
            return gdk_unicode_to_keyval(rows[i].keys[column]);
    }
    return keyval;
}

static gboolean is_triggered(GtkShortcutTrigger *trigger, guint keyval, GdkModifierType held)
{
    if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
        GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER(trigger);

        return is_triggered(gtk_alternative_trigger_get_first(both), keyval, held) ||
               is_triggered(gtk_alternative_trigger_get_second(both), keyval, held);
    }
    return GTK_IS_KEYVAL_TRIGGER(trigger) &&
           gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == keyval &&
           gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == held;
}

static gboolean run_one_of(GListModel *shortcuts, GtkWidget *widget, guint keyval,
                           GdkModifierType held)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

        if (is_triggered(gtk_shortcut_get_trigger(shortcut), keyval, held) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return TRUE;
    }
    return FALSE;
}

/* GTK has no way to make up a key press, but it will say what a widget does on one. */
gboolean kb_run_shortcut(GtkWidget *widget, guint keyval, GdkModifierType held)
{
    g_autoptr(GtkWidget) kept = g_object_ref(widget); /* the shortcut may close it */
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(kept);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            run_one_of(G_LIST_MODEL(controller), widget, keyval, held))
            return TRUE;
    }
    return FALSE;
}

static gboolean run_mnemonic(GtkWidget *widget, guint keyval)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return FALSE;
    if (GTK_IS_LABEL(widget) &&
        gdk_keyval_to_lower(gtk_label_get_mnemonic_keyval(GTK_LABEL(widget))) == keyval)
        return gtk_widget_mnemonic_activate(widget, FALSE);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (run_mnemonic(child, keyval))
            return TRUE;
    }
    return FALSE;
}

/* It hears only the keys that nothing else had a use for. */
static gboolean on_key_pressed(GtkEventController *keys, guint keyval, guint keycode,
                               GdkModifierType state)
{
    GtkWidget *window = gtk_event_controller_get_widget(keys);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    GdkModifierType held = state & gtk_accelerator_get_default_mod_mask();
    guint meant = kb_shortcut_keyval(keyval, keycode);

    if (meant == keyval)
        return GDK_EVENT_PROPAGATE;
    if (held == GDK_ALT_MASK)
        return run_mnemonic(window, meant);
    for (GtkWidget *widget = focus ? focus : window; widget;
         widget = gtk_widget_get_parent(widget)) {
        if (kb_run_shortcut(widget, meant, held))
            return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *keys = gtk_event_controller_key_new();

        g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), NULL);
        gtk_widget_add_controller(window, keys);
    }
}

void kb_follow_key_places(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
