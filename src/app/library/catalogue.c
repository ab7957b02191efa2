#include "catalogue.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "core/files/level-file.h"
#include "core/files/level-folder.h"
#include "core/files/locations.h"
#include "session/recent.h"

static void free_volume(gpointer data)
{
    KbVolume *volume = data;

    g_object_unref(volume->file);
    g_free(volume->title);
    level_set_unref(volume->set);
    g_free(volume->standings);
    g_free(volume);
}

static gboolean is_of_file(gconstpointer volume, gconstpointer file)
{
    return g_file_equal(((const KbVolume *)volume)->file, (GFile *)file);
}

/* One that has gone, or will not open, is left out: File > Open says why. */
static void add_volume(GPtrArray *volumes, GFile *file)
{
    if (g_ptr_array_find_with_equal_func(volumes, file, is_of_file, NULL))
        return;

    LevelSet *set = level_set_load(file, "", NULL);

    if (!set)
        return;

    KbVolume volume = {g_object_ref(file), level_file_title(file), set,
                       progress_list_standings(kb_progress(), set)};

    g_ptr_array_add(volumes, g_memdup2(&volume, sizeof volume));
}

static GFile *own_folder(void)
{
    g_autofree char *path = locate_user_data("levels");

    return g_file_new_for_path(path);
}

/* Where a file holds one level, a folder is the set; so each such game is given one. */
gboolean kb_catalogue_show_own_folder(GError **error)
{
    g_autoptr(GFile) folder = own_folder();
    g_autofree char *uri = g_file_get_uri(folder);

    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *path =
            g_build_filename(g_file_peek_path(folder),
                             (*game)->format->holds_one_level ? (*game)->name : NULL, NULL);

        g_mkdir_with_parents(path, 0777);
    }
    if (g_app_info_launch_default_for_uri(uri, NULL, NULL))
        return TRUE;

    g_autofree char *shown = g_file_get_parse_name(folder);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("no file manager would open %s"), shown);
    return FALSE;
}

static void add_own_volumes(GPtrArray *volumes)
{
    g_autoptr(GFile) folder = own_folder();
    g_autoptr(GPtrArray) names = level_folder_list(folder, TRUE, NULL);

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);

        add_volume(volumes, file);
    }
}

static int rank_of_game(gconstpointer volume)
{
    int rank = 0;

    while (all_games[rank] != (*(KbVolume *const *)volume)->set->game)
        rank++;
    return rank;
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    return rank_of_game(a) - rank_of_game(b);
}

GPtrArray *kb_catalogue_load(void)
{
    GPtrArray *volumes = g_ptr_array_new_with_free_func(free_volume);
    g_autoptr(GPtrArray) recent = kb_recent_list();

    progress_reload(kb_progress(), NULL);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autoptr(GFile) file = built_in_file(set->file);

            add_volume(volumes, file);
        }
    }
    add_own_volumes(volumes);
    for (guint i = 0; i < recent->len; i++)
        add_volume(volumes, recent->pdata[i]);
    g_ptr_array_sort(volumes, compare_games); /* which is stable */
    return volumes;
}

guint kb_volume_count_wins(const KbVolume *volume)
{
    guint wins = 0;

    for (guint i = 0; i < level_set_count_starts(volume->set); i++)
        wins += volume->standings[i] == STANDING_WON;
    return wins;
}

guint kb_volume_find_next(const KbVolume *volume)
{
    for (guint i = 0; i < level_set_count_starts(volume->set); i++) {
        if (volume->standings[i] != STANDING_WON)
            return i;
    }
    return 0;
}
