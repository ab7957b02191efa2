#include "recent.h"

#include <glib/gi18n.h>

#include "core/files/files.h"
#include "core/files/level-file.h"
#include "settings.h"
#include "signals.h"

#define MAX_RECENT 10
#define KEY "recent-files"

static void store(GFile *file, gboolean at_the_top)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(kb_settings(), KEY);
    const char *uris[MAX_RECENT + 1] = {0};
    int count = 0;

    if (at_the_top)
        uris[count++] = uri;
    for (char **other = old; *other && count < MAX_RECENT; other++) {
        if (!g_str_equal(*other, uri))
            uris[count++] = *other;
    }
    if (!g_strv_equal(uris, (const char *const *)old))
        g_settings_set_strv(kb_settings(), KEY, uris);
}

void kb_recent_add(GFile *file)
{
    store(file, TRUE);
}

void kb_recent_remove(GFile *file)
{
    store(file, FALSE);
}

GPtrArray *kb_recent_list(void)
{
    g_auto(GStrv) uris = g_settings_get_strv(kb_settings(), KEY);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

    for (char **uri = uris; *uri; uri++)
        g_ptr_array_add(files, g_file_new_for_uri(*uri));
    return files;
}

static char *title_of(const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);

    return level_file_title(file);
}

/* Namesakes are told apart by their folders. */
static char *label_for(const char *uri, char **all)
{
    g_autofree char *title = title_of(uri);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) folder = file_folder(file);

    for (char **other = all; folder && *other; other++) {
        g_autofree char *other_title = title_of(*other);

        if (!g_str_equal(*other, uri) && g_str_equal(other_title, title)) {
            g_autofree char *place = level_file_title(folder);

            return g_strdup_printf(_("%s (in %s)"), title, place);
        }
    }
    return g_steal_pointer(&title);
}

static void refill(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(kb_settings(), KEY);

    g_menu_remove_all(menu);
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *title = label_for(*uri, uris);
        g_autoptr(GString) label = g_string_new(title);

        g_string_replace(label, "_", "__", 0); /* or it would become a mnemonic */

        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

        g_menu_item_set_action_and_target(item, "win.open-recent", "s", *uri);
        g_menu_append_item(menu, item);
    }
}

void kb_recent_fill_menu(GMenu *menu)
{
    kb_connect(kb_settings(), "changed::" KEY, refill, menu);
    refill(menu);
}
