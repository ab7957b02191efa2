#include "level-folder.h"

#include <glib/gi18n.h>
#include <string.h>

#include "files.h"
#include "level-file.h"
#include "name-order.h"
#include "transaction.h"

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

GPtrArray *level_folder_list(GFile *folder, gboolean with_folders, GError **error)
{
    if (!transaction_recover(folder, error))
        return NULL;

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, "standard::name,standard::type", 0, NULL, error);
    GFileInfo *info = NULL;

    while (children && g_file_enumerator_iterate(children, &info, NULL, NULL, error)) {
        if (!info) {
            g_ptr_array_sort(names, compare_names);
            return g_steal_pointer(&names);
        }

        const char *name = g_file_info_get_name(info);
        GFileType type = g_file_info_get_file_type(info);

        if ((type == G_FILE_TYPE_REGULAR || (with_folders && type == G_FILE_TYPE_DIRECTORY)) &&
            name[0] != '.' && !g_str_has_suffix(name, "~"))
            g_ptr_array_add(names, g_strdup(name));
    }
    return NULL;
}

static gboolean add_file(LevelSet **set, GFile *file, const Reading *reading, Problems *problems)
{
    const LevelSet *part = reading->set;

    problems_add_all(problems, reading->problems);
    if (!part)
        return FALSE;
    if (!*set)
        *set = level_set_new(part->game);
    if (part->game != (*set)->game) {
        problems_fail(problems, 0, _("this file is for %s, but those before it are for %s"),
                      _(part->game->name), _((*set)->game->name));
        return FALSE;
    }
    if (part->game->format->holds_one_level) /* nobody else has the level yet */
        ((Level *)level_set_get(part, 0))->file_name = g_file_get_basename(file);
    level_set_append_all(*set, part);
    if (level_set_count(*set) > LEVEL_SET_MAX_LEVELS) {
        problems_fail(problems, 0, _("there are more levels than the limit of 10,000"));
        return FALSE;
    }
    return TRUE;
}

LevelSet *level_folder_load(GFile *folder, const char *shown_as, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) names = level_folder_list(folder, FALSE, &error);
    g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(LevelSet) set = NULL;

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);
        g_autofree char *name = file_display_name(file);
        g_autofree char *path = g_build_filename(shown_as, name, NULL);
        g_auto(Reading) reading = level_file_read(file);

        problems_enter_file(problems, path);
        if (reading.is_foreign && file_is_zip(file))
            problems_warn(problems, 1, _("%s; it is passed over"),
                          _("a zip file is a set of its own"));
        else if (reading.is_foreign)
            problems_warn(problems, 1, _("this is not a level file; it is passed over"));
        else if (add_file(&set, file, &reading, problems))
            g_ptr_array_add(taken, g_steal_pointer(&name));
        else
            return NULL;
    }
    problems_enter_file(problems, shown_as);
    check_name_order(taken, problems);
    if (!set) {
        problems_fail(problems, 0, "%s",
                      error ? error->message : _("the folder has no level files"));
    }
    return g_steal_pointer(&set);
}
