#include "catalogue.h"

#include "background.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "core/files/level-folder.h"
#include "core/files/locations.h"
#include "prompter.h"
#include "recent.h"

#define DEEPEST_FOLDER 6

G_DEFINE_FINAL_TYPE(KbPack, kb_pack, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    KbPack *self = KB_PACK(object);

    g_object_unref(self->file);
    g_free(self->title);
    g_clear_pointer(&self->set, level_set_unref);
    g_free(self->reason);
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

gboolean kb_pack_is_built_in(KbPack *self)
{
    return self->set && built_in_set_for(self->file);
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

static KbPack *read_pack(GFile *file, const char *title)
{
    g_autoptr(Problems) problems = problems_new();
    KbPack *pack = g_object_new(KB_TYPE_PACK, NULL);

    pack->file = g_object_ref(file);
    pack->title = g_strdup(title);
    pack->set = level_set_load(file, title, problems);
    if (!pack->set) {
        const Problem *error = problems_first_error(problems);
        g_autofree char *cause = kb_describe_problem(error);
        g_autofree char *place = text_to_message(error->file);

        pack->reason = g_strconcat(place, "\n", cause, NULL);
    }
    return pack;
}

static gboolean is_of_file(gconstpointer pack, gconstpointer file)
{
    return g_file_equal(((const KbPack *)pack)->file, (GFile *)file);
}

static void add_pack(GPtrArray *packs, GFile *file)
{
    g_autofree char *title = level_file_title(file);

    if (!g_ptr_array_find_with_equal_func(packs, file, is_of_file, NULL))
        g_ptr_array_add(packs, read_pack(file, title));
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

typedef struct {
    GPtrArray *packs;
    GHashTable *folders; /* the ids of those seen, since links can lead round in a circle */
} Walk;

static gboolean is_new_folder(Walk *walk, GFile *folder)
{
    g_autoptr(GFileInfo) info = g_file_query_info(folder, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
    const char *id = info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

    return !id || g_hash_table_add(walk->folders, g_strdup(id));
}

/* The files of a folder that will not open as one set may still be sets themselves. */
static void add_if_whole_set(Walk *walk, GFile *file, const char *title)
{
    g_autoptr(KbPack) pack = read_pack(file, title);

    if (pack->set && !pack->set->game->format->holds_one_level)
        g_ptr_array_add(walk->packs, g_steal_pointer(&pack));
}

/* A folder that only holds other packs, or nothing yet, is not at fault. */
static gboolean is_worth_listing(const KbPack *folder, gboolean has_packs)
{
    g_autoptr(GPtrArray) names = folder->set ? NULL : level_folder_list(folder->file, FALSE, NULL);

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder->file, names->pdata[i]);

        if (!has_packs || !file_is_something_else(file))
            return TRUE;
    }
    return !names;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk_folder(Walk *walk, GFile *folder, const char *title, int depth)
{
    if (depth > DEEPEST_FOLDER || !is_new_folder(walk, folder))
        return;

    g_autoptr(GPtrArray) names = level_folder_list(folder, TRUE, NULL);
    g_autoptr(KbPack) pack = title ? read_pack(folder, title) : NULL;
    guint place = walk->packs->len;

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);
        g_autofree char *name = level_file_title(file);
        g_autofree char *path = title ? g_strconcat(title, "/", name, NULL) : g_strdup(name);

        if (file_is_folder(file))
            walk_folder(walk, file, path, depth + 1);
        else if (!pack || file_is_zip(file))
            g_ptr_array_add(walk->packs, read_pack(file, path));
        else if (!pack->set)
            add_if_whole_set(walk, file, path);
    }
    if (pack && is_worth_listing(pack, walk->packs->len > place))
        g_ptr_array_insert(walk->packs, (int)place, g_steal_pointer(&pack));
}

static void add_own_packs(GPtrArray *packs)
{
    g_autoptr(GFile) folder = own_folder();
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    walk_folder(&(Walk){packs, folders}, folder, NULL, 0);
}

static int rank_of_game(gconstpointer pack)
{
    const LevelSet *set = (*(KbPack *const *)pack)->set;
    int rank = 0;

    while (all_games[rank] && (!set || all_games[rank] != set->game))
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
    for (guint i = 0; i < recent_files->len; i++) {
        if (g_file_query_exists(recent_files->pdata[i], NULL))
            add_pack(packs, recent_files->pdata[i]);
    }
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

        if (pack->set)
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
