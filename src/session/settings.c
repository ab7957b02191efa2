#include "settings.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/files/locations.h"

/* GLib looks only in the usual places, and the app may be installed anywhere, or nowhere. */
static GSettingsSchema *find_schema(void)
{
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    g_autofree char *folder = locate_data("kyebox", "data");
    GSettingsSchemaSource *own =
        g_settings_schema_source_new_from_directory(folder, usual, FALSE, NULL);
    GSettingsSchemaSource *source = own ? own : usual;
    GSettingsSchema *schema = source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;

    g_clear_pointer(&own, g_settings_schema_source_unref);
    if (!schema) {
        g_printerr(_("Kyebox is not fully installed: %s has no gschemas.compiled\n"), folder);
        exit(EXIT_FAILURE);
    }
    return schema;
}

GSettings *kb_settings(void)
{
    static GSettings *settings;

    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();

        settings = g_settings_new_full(schema, NULL, NULL);
    }
    return settings;
}

Ink kb_chosen_ink(void)
{
    return g_settings_get_boolean(kb_settings(), "black-and-white") ? INK_BLACK_AND_WHITE
                                                                    : INK_COLOUR;
}
