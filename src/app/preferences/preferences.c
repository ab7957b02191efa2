#include "preferences.h"

#include <glib/gi18n.h>

#include "app/desktop/sound.h"
#include "app/widgets/screen.h"
#include "key-pad.h"
#include "pad-buttons.h"
#include "session/settings.h"

struct _KbPreferences {
    KbPanel parent;
    GtkScale *speed;
    GtkRange *volume;
    GtkDropDown *particles;
    GtkBox *keys;
};

G_DEFINE_FINAL_TYPE(KbPreferences, kb_preferences, KB_TYPE_PANEL)

/* Each is also the id of its check box in the template. */
static const char *const switches[] = {
    "sound", "smooth-motion", "black-and-white", "classic-theme", "notice-deadlocks",
};

static char *format_speed(GtkScale *scale, double percent, gpointer data)
{
    /* Translators: the game's speed, as a percentage. */
    return g_strdup_printf(_("%.0f%%"), percent);
}

static void play_sample(void)
{
    kb_play_sound("click");
}

static void kb_preferences_class_init(KbPreferencesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, KbPreferences, speed);
    gtk_widget_class_bind_template_child(widget_class, KbPreferences, volume);
    gtk_widget_class_bind_template_child(widget_class, KbPreferences, keys);
    gtk_widget_class_bind_template_child(widget_class, KbPreferences, particles);
    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
        gtk_widget_class_bind_template_child_full(widget_class, switches[i], FALSE, 0);
}

static void kb_preferences_init(KbPreferences *self)
{
    GSettings *settings = kb_settings();

    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
        g_settings_bind(
            settings, switches[i],
            gtk_widget_get_template_child(GTK_WIDGET(self), KB_TYPE_PREFERENCES, switches[i]),
            "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "speed", gtk_range_get_adjustment(GTK_RANGE(self->speed)), "value",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "volume", gtk_range_get_adjustment(self->volume), "value",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "particles", self->particles, "selected", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "sound", self->volume, "sensitive", G_SETTINGS_BIND_GET);
    g_signal_connect(self->volume, "value-changed", play_sample, NULL);
    gtk_scale_set_format_value_func(self->speed, format_speed, NULL, NULL);
    gtk_box_append(self->keys, kb_key_pad_new());
#ifdef HAVE_GAMEPAD
    gtk_box_append(self->keys, kb_pad_buttons_new());
#endif
    kb_scroll_if_too_large(GTK_WINDOW(self));
}
