#include "key-pad.h"

#include <glib/gi18n.h>

#include "app/input/keys.h"
#include "app/widgets/alert.h"
#include "session/settings.h"
#include "session/signals.h"

#define PAD_SIZE 3

static KbControl control_of(gpointer widget)
{
    return GPOINTER_TO_INT(g_object_get_data(widget, "control"));
}

static void show_key(GtkButton *button)
{
    static const char *const arrows[] = {"↙", "↓", "↘", "←", NULL, "→", "↖", "↑", "↗"};
    KbControl control = control_of(button);
    g_autofree char *key = kb_control_key_label(control);
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), kb_control_name(control), key);
    g_autofree char *label = kb_control_to_input(control)
                                 ? g_strjoin(" ", arrows[control], key, NULL)
                                 : g_strdup(spoken);

    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   -1);
}

static gboolean on_key_pressed(KbAlert *alert, guint keyval, guint keycode, GdkModifierType held,
                               GtkEventController *keys)
{
    if (keyval == GDK_KEY_Escape ||
        gdk_key_event_is_modifier(gtk_event_controller_get_current_event(keys)))
        return GDK_EVENT_PROPAGATE;
    kb_control_assign(control_of(alert), keycode);
    kb_alert_answer(alert, KB_ANSWER_ACCEPT);
    return GDK_EVENT_STOP;
}

static void ask_for_key(GtkWidget *button)
{
    g_autofree char *heading =
        g_strdup_printf(_("Press a key for “%s”."), kb_control_name(control_of(button)));
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading, _("Escape leaves it as it is."));
    GtkEventController *keys = gtk_event_controller_key_new();

    g_object_set_data(G_OBJECT(alert), "control", GINT_TO_POINTER(control_of(button)));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, alert);
    gtk_widget_add_controller(GTK_WIDGET(alert), keys);
    kb_alert_add_button(alert, _("Cancel"), KB_ANSWER_CANCEL);
    kb_alert_present(alert, GTK_WINDOW(gtk_widget_get_root(button)));
}

static GtkWidget *new_key_button(KbControl control)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(NULL), NULL);

    g_object_set_data(G_OBJECT(button), "control", GINT_TO_POINTER(control));
    gtk_widget_add_css_class(button, "key-button");
    g_signal_connect(button, "clicked", G_CALLBACK(ask_for_key), NULL);
    kb_connect(kb_settings(), "changed::keys", show_key, button);
    show_key(GTK_BUTTON(button));
    return button;
}

static void reset_keys(void)
{
    g_settings_reset(kb_settings(), "keys");
}

GtkWidget *kb_key_pad_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                 "column-homogeneous", TRUE, NULL);
    GtkWidget *reset = gtk_button_new_with_mnemonic(_("_Usual Keys"));

    /* A keypad counts from the bottom. The controls that are not on it go below. */
    for (KbControl control = 0; control < KB_CONTROL_COUNT; control++) {
        int row = control / PAD_SIZE;

        gtk_grid_attach(grid, new_key_button(control), control % PAD_SIZE,
                        row < PAD_SIZE ? PAD_SIZE - 1 - row : row, 1, 1);
    }
    g_signal_connect(reset, "clicked", reset_keys, NULL);
    gtk_grid_attach(grid, reset, PAD_SIZE - 1, KB_CONTROL_COUNT / PAD_SIZE, 1, 1);
    return GTK_WIDGET(grid);
}
