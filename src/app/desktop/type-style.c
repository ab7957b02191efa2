#include "type-style.h"

#include <gtk/gtk.h>
#include <math.h>

#include "draw/typeface.h"

/* In pixels. Desktops' usual fonts, of up to 11 points, get the typeface at its sharpest. */
#define LARGEST_USUAL_TEXT 15

static GtkCssProvider *provider;
static int loaded_size;

/* In pixels, with the desktop's text scale. */
static double desktop_text_size(void)
{
    g_autofree char *name = NULL;
    int dpi = 0; /* in 1024ths */

    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);

    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name ? name : "");
    double size = pango_units_to_double(pango_font_description_get_size(font));

    if (pango_font_description_get_size_is_absolute(font))
        return size;
    return size * (dpi > 0 ? dpi / 1024.0 : 96) / 72;
}

static void fit_to_desktop(void)
{
    int wanted = (int)lround(desktop_text_size());
    int size = wanted > LARGEST_USUAL_TEXT ? wanted : TYPEFACE_NATIVE_SIZE;

    if (size == loaded_size)
        return;

    g_autoptr(GBytes) sheet = g_resources_lookup_data("/io/github/kyebox/Kyebox/type.css",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GString) css = g_string_new(g_bytes_get_data(sheet, NULL));
    g_autofree char *length = g_strdup_printf("%dpx", size);

    g_string_replace(css, "$families", TYPEFACE_FAMILIES, 0);
    g_string_replace(css, "$size", length, 0);
    gtk_css_provider_load_from_data(provider, css->str, -1);
    loaded_size = size;
}

void kb_type_style_start(void)
{
    GtkSettings *gtk = gtk_settings_get_default();

    /* In either look, since printed pages use it too. */
    typeface_load();
    /* When the user installs a font, GTK starts Fontconfig afresh, which forgets ours. */
    g_signal_connect(gtk, "notify::gtk-fontconfig-timestamp", typeface_load, NULL);

    provider = gtk_css_provider_new();
    fit_to_desktop();
    g_signal_connect(gtk, "notify::gtk-font-name", fit_to_desktop, NULL);
    g_signal_connect(gtk, "notify::gtk-xft-dpi", fit_to_desktop, NULL);
}

void kb_type_style_set_active(gboolean is_active)
{
    static gboolean was_active;
    GdkDisplay *display = gdk_display_get_default();

    if (is_active && !was_active)
        gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    else if (was_active && !is_active)
        gtk_style_context_remove_provider_for_display(display, GTK_STYLE_PROVIDER(provider));
    was_active = is_active;
}
