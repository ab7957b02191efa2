#include "theme.h"

#include <gtk/gtk.h>

#include "app/classic/animation.h"
#include "app/classic/look.h"
#include "app/classic/menu-tracking.h"
#include "app/classic/pointers.h"
#include "app/classic/scroll-bars.h"
#include "app/classic/title-bars.h"
#include "session/settings.h"
#include "type-style.h"

/* Once the theme is overridden GtkSettings no longer tells which one the desktop has. */
static char *desktop_theme;

static gboolean is_first_theme_skipped;

void kb_theme_prepare(void)
{
    is_first_theme_skipped = !g_getenv("GTK_THEME") && g_setenv("GTK_THEME", "Empty", TRUE);
}

static gboolean wants_high_contrast(GtkSettings *gtk)
{
    enum {
        CONTRAST_MORE = 2
    }; /* GtkInterfaceContrast, which GTK has from 4.20 */
    int contrast = 0;

    if (g_object_class_find_property(G_OBJECT_GET_CLASS(gtk), "gtk-interface-contrast"))
        g_object_get(gtk, "gtk-interface-contrast", &contrast, NULL);
    return contrast == CONTRAST_MORE || (desktop_theme && (strstr(desktop_theme, "HighContrast") ||
                                                           g_str_has_suffix(desktop_theme, "-hc")));
}

static void apply(void)
{
    GtkSettings *gtk = gtk_settings_get_default();
    gboolean is_classic =
        g_settings_get_boolean(kb_settings(), "classic-theme") && !wants_high_contrast(gtk);

    kb_type_style_set_active(is_classic);
    if (is_classic) {
        g_object_set(gtk, "gtk-theme-name", KB_CLASSIC_THEME, "gtk-decoration-layout",
                     "close:maximize", "gtk-dialogs-use-header", FALSE, NULL);
    } else {
        /* Resetting alone does not make GTK 4.8 load the theme again. */
        g_object_set(gtk, "gtk-theme-name", desktop_theme, NULL);
        gtk_settings_reset_property(gtk, "gtk-decoration-layout");
        gtk_settings_reset_property(gtk, "gtk-dialogs-use-header");
    }
}

static void on_desktop_setting_changed(GdkDisplay *display, const char *name)
{
    g_auto(GValue) value = G_VALUE_INIT;

    g_value_init(&value, G_TYPE_STRING);
    if (g_str_equal(name, "gtk-theme-name") && gdk_display_get_setting(display, name, &value)) {
        g_free(desktop_theme);
        desktop_theme = g_value_dup_string(&value);
        apply();
    }
}

void kb_theme_start(void)
{
    GdkDisplay *display = gdk_display_get_default();
    g_autoptr(GtkCssProvider) layout = gtk_css_provider_new();

    if (is_first_theme_skipped)
        g_unsetenv("GTK_THEME");
    gtk_css_provider_load_from_resource(layout, "/io/github/kyebox/Kyebox/layout.css");
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(layout),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    kb_type_style_start();
    kb_animations_start();
    kb_menu_tracking_start();
    kb_pointers_start();
    kb_scroll_bars_start();
    kb_title_bars_start();

    /* A scroll bar that stays in view shows that there is more. */
    g_object_set(gtk_settings_get_default(), "gtk-overlay-scrolling", FALSE, NULL);
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &desktop_theme, NULL);
    g_signal_connect(display, "setting-changed", G_CALLBACK(on_desktop_setting_changed), NULL);
    g_signal_connect(gtk_settings_get_default(), "notify::gtk-interface-contrast", apply, NULL);
    g_signal_connect(kb_settings(), "changed::classic-theme", apply, NULL);
    apply();
}
