#include "catalogue.h"

#include "background.h"
#include "core/files/level-file.h"
#include "core/files/level-folder.h"
#include "core/files/locations.h"
#include "recent.h"

G_DEFINE_FINAL_TYPE(KbPack, kb_pack, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    KbPack *self = KB_PACK(object);

    g_object_unref(self->file);
    g_free(self->title);
    level_set_unref(self->set);
    g_free(self->standings);
    G_OBJECT_CLASS(kb_pack_parent_class)->finalize(object);
}

static void kb_pack_class_init(KbPackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_pack_init(KbPack *self)
{
}

guint kb_pack_count_wins(KbPack *self)
{
    guint wins = 0;

    for (guint i = 0; i < level_set_count_starts(self->set); i++)
        wins += self->standings[i] == STANDING_WON;
    return wins;
}

guint kb_pack_find_next(KbPack *self)
{
    for (guint i = 0; i < level_set_count_starts(self->set); i++) {
        if (self->standings[i] != STANDING_WON)
            return i;
    }
    return 0;
}

static gboolean is_of_file(gconstpointer pack, gconstpointer file)
{
    return g_file_equal(((const KbPack *)pack)->file, (GFile *)file);
}

/* One that has gone, or will not open, is left out: File > Open says why. */
static void add_pack(GPtrArray *packs, GFile *file)
{
    if (g_ptr_array_find_with_equal_func(packs, file, is_of_file, NULL))
        return;

    LevelSet *set = level_set_load(file, "", NULL);

    if (!set)
        return;

    KbPack *pack = g_object_new(KB_TYPE_PACK, NULL);

    pack->file = g_object_ref(file);
    pack->title = level_file_title(file);
    pack->set = set;
    g_ptr_array_add(packs, pack);
}

static GFile *own_folder(void)
{
    g_autofree char *path = locate_user_data("levels");

    return g_file_new_for_path(path);
}

/* Where a file holds one level, a folder is the set; so each such game is given one. */
GFile *kb_make_own_folder(void)
{
    GFile *folder = own_folder();

    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *path =
            g_build_filename(g_file_peek_path(folder),
                             (*game)->format->holds_one_level ? (*game)->name : NULL, NULL);

        g_mkdir_with_parents(path, 0777);
    }
    return folder;
}

static void add_own_packs(GPtrArray *packs)
{
    g_autoptr(GFile) folder = own_folder();
    g_autoptr(GPtrArray) names = level_folder_list(folder, TRUE, NULL);

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);

        add_pack(packs, file);
    }
}

static int rank_of_game(gconstpointer pack)
{
    int rank = 0;

    while (all_games[rank] != (*(KbPack *const *)pack)->set->game)
        rank++;
    return rank;
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    return rank_of_game(a) - rank_of_game(b);
}

GPtrArray *kb_catalogue_read(const GPtrArray *recent_files)
{
    GPtrArray *packs = g_ptr_array_new_with_free_func(g_object_unref);

    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autoptr(GFile) file = built_in_file(set->file);

            add_pack(packs, file);
        }
    }
    add_own_packs(packs);
    for (guint i = 0; i < recent_files->len; i++)
        add_pack(packs, recent_files->pdata[i]);
    g_ptr_array_sort(packs, compare_games); /* which is stable */
    return packs;
}

typedef struct {
    KbRecords *records;
    GListStore *store;
    GPtrArray *recent_files;
    GPtrArray *packs;
} Scan;

static void read_packs(gpointer data)
{
    Scan *scan = data;
    Progress *progress = kb_records_get_progress(scan->records);

    progress_reload(progress, NULL);
    scan->packs = kb_catalogue_read(scan->recent_files);
    for (guint i = 0; i < scan->packs->len; i++) {
        KbPack *pack = scan->packs->pdata[i];

        pack->standings = progress_list_standings(progress, pack->set);
    }
}

static void finish_scan(gpointer data)
{
    g_autofree Scan *scan = data;

    g_list_store_splice(scan->store, 0, 0, scan->packs->pdata, scan->packs->len);
    g_ptr_array_unref(scan->packs);
    g_ptr_array_unref(scan->recent_files);
    g_object_unref(scan->store);
    g_object_unref(scan->records);
}

void kb_catalogue_scan(KbRecords *records, GListStore *packs)
{
    Scan scan = {g_object_ref(records), g_object_ref(packs), kb_recent_list()};

    kb_background_run(KB_QUEUE_READING, read_packs, finish_scan, g_memdup2(&scan, sizeof scan));
}
