#include "pad-buttons.h"

#include <glib/gi18n.h>

#include "app/input/pad-roles.h"
#include "app/widgets/alert.h"
#include "session/settings.h"
#include "session/signals.h"

#define COLUMNS 2

static KbPadRole role_of(gpointer widget)
{
    return GPOINTER_TO_INT(g_object_get_data(widget, "role"));
}

static void show_button(GtkButton *button)
{
    g_autofree char *name = kb_pad_button_label(role_of(button));
    g_autofree char *label = g_strdup_printf(_("%s: %s"), kb_pad_role_name(role_of(button)), name);

    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static void on_pad_button(GSimpleAction *action, GVariant *code, gpointer alert)
{
    kb_pad_role_assign(role_of(alert), g_variant_get_uint32(code));
    kb_alert_answer(alert, KB_ANSWER_ACCEPT);
}

static void ask_for_button(GtkWidget *button)
{
    static const GActionEntry any_button = {"button", on_pad_button, "u"};
    g_autofree char *heading =
        g_strdup_printf(_("Press a gamepad button for “%s”."), kb_pad_role_name(role_of(button)));
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading,
                                  _("If that button has a job already, the two are swapped."));
    g_autoptr(GSimpleActionGroup) pad = g_simple_action_group_new();

    g_object_set_data(G_OBJECT(alert), "role", GINT_TO_POINTER(role_of(button)));
    g_action_map_add_action_entries(G_ACTION_MAP(pad), &any_button, 1, alert);
    gtk_widget_insert_action_group(GTK_WIDGET(alert), "pad", G_ACTION_GROUP(pad));
    kb_alert_add_button(alert, _("Cancel"), KB_ANSWER_CANCEL);
    kb_alert_present(alert, GTK_WINDOW(gtk_widget_get_root(button)));
}

static GtkWidget *new_role_button(KbPadRole role)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(NULL), NULL);

    g_object_set_data(G_OBJECT(button), "role", GINT_TO_POINTER(role));
    gtk_widget_add_css_class(button, "pad-button");
    g_signal_connect(button, "clicked", G_CALLBACK(ask_for_button), NULL);
    kb_connect(kb_settings(), "changed::gamepad-buttons", show_button, button);
    show_button(GTK_BUTTON(button));
    return button;
}

static void reset_buttons(void)
{
    g_settings_reset(kb_settings(), "gamepad-buttons");
}

GtkWidget *kb_pad_buttons_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                 "column-homogeneous", TRUE, "margin-top", 10, NULL);
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _("Gamepad"), "xalign", 0.0, NULL);
    GtkWidget *reset = gtk_button_new_with_mnemonic(_("Usual Bu_ttons"));

    gtk_widget_add_css_class(heading, "heading");
    gtk_grid_attach(grid, heading, 0, 0, COLUMNS, 1);
    for (KbPadRole role = 0; role < KB_PAD_ROLE_COUNT; role++)
        gtk_grid_attach(grid, new_role_button(role), role % COLUMNS, 1 + role / COLUMNS, 1, 1);
    g_signal_connect(reset, "clicked", reset_buttons, NULL);
    gtk_grid_attach(grid, reset, COLUMNS - 1, 1 + KB_PAD_ROLE_COUNT / COLUMNS, 1, 1);
    return GTK_WIDGET(grid);
}
