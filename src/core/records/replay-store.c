/* Each replay is a file of its own, so a crash or a second program can harm no other. */
#include "replay-store.h"

#include <glib/gstdio.h>
#include <string.h>

#include "core/files/editions.h"
#include "stored-wins.h"

static const struct {
    const char *folder;
    gboolean is_win;
} kinds[REPLAY_KIND_COUNT] = {
    [REPLAY_BEST] = {"best", TRUE},   [REPLAY_HELPED] = {"helped", TRUE},
    [REPLAY_PROOF] = {"proof", TRUE}, [REPLAY_LAST] = {"last"},
    [REPLAY_BOOKMARK] = {"bookmark"}, [REPLAY_SAVED] = {"saved"},
};

/* The place of one replay: a kind and a level. */
typedef struct {
    ReplayKind kind;
    LevelSet *set;
    guint index;
    char *stem; /* its file's path, without an extension */
} Slot;

/* A change that is not on disk yet. It is reference-counted, and never altered. */
typedef struct {
    Slot slot;
    Replay *replay; /* NULL for a removal */
} Change;

struct ReplayStore {
    char *folder;
    GMutex mutex;
    GPtrArray *changes; /* oldest first, and at most one for a slot */
};

static char *folder_of(const ReplayStore *store, ReplayKind kind, const Game *game)
{
    return g_build_filename(store->folder, game->id, kinds[kind].folder, NULL);
}

static Slot slot_for(const ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autofree char *folder = folder_of(store, kind, set->game);
    g_autofree char *digest = level_set_digest(set, index);

    return (Slot){kind, level_set_ref(set), index, g_build_filename(folder, digest, NULL)};
}

static void clear_change(gpointer data)
{
    Change *change = data;

    level_set_unref(change->slot.set);
    g_free(change->slot.stem);
    g_clear_pointer(&change->replay, replay_free);
}

static void release_change(gpointer change)
{
    g_atomic_rc_box_release_full(change, clear_change);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Change, release_change)

ReplayStore *replay_store_new(const char *folder)
{
    ReplayStore *store = g_new0(ReplayStore, 1);

    store->folder = g_build_filename(folder, "replays", NULL);
    store->changes = g_ptr_array_new_with_free_func(release_change);
    g_mutex_init(&store->mutex);
    return store;
}

void replay_store_free(ReplayStore *store)
{
    g_mutex_clear(&store->mutex);
    g_ptr_array_unref(store->changes);
    g_free(store->folder);
    g_free(store);
}

/* NULL, with no error, if there is no such file. A damaged one is set aside. */
static Replay *read_file(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    g_autoptr(GKeyFile) keys = keyfile_load(&replay_format, path, error);
    Replay *replay = keys ? replay_from_keys(keys, error) : NULL;

    if (keys && !replay)
        keyfile_set_aside(path, error);
    return replay;
}

/* A replay by another version of the rules keeps its file, and ours has the version in its name. */
static Replay *read_slot(const Slot *slot, char **path, GError **error)
{
    guint version = slot->set->game->rules->version;

    *path = g_strconcat(slot->stem, "." REPLAY_EXTENSION, NULL);

    g_autoptr(Replay) replay = read_file(*path, error);

    if (!replay || replay->rules_version == version)
        return g_steal_pointer(&replay);
    g_free(*path);
    *path = g_strdup_printf("%s.rules-%u." REPLAY_EXTENSION, slot->stem, version);
    return read_file(*path, error);
}

static gboolean is_for_slot(gconstpointer change, gconstpointer slot)
{
    return g_str_equal(((const Change *)change)->slot.stem, ((const Slot *)slot)->stem);
}

/* The slot's unwritten change, or else its file in the same form. */
static Change *look_up_board(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autoptr(Change) found = g_atomic_rc_box_new0(Change);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store->mutex);
    g_autofree char *path = NULL;
    guint place = 0;

    found->slot = slot_for(store, kind, set, index);
    if (g_ptr_array_find_with_equal_func(store->changes, &found->slot, is_for_slot, &place))
        return g_atomic_rc_box_acquire(store->changes->pdata[place]);
    g_clear_pointer(&locker, g_mutex_locker_free);
    found->replay = read_slot(&found->slot, &path, NULL);
    return g_steal_pointer(&found);
}

/* That of the newest edition of the level that has one. */
static Change *look_up(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autoptr(GPtrArray) editions = level_set_list_editions(set, index);
    Change *found = look_up_board(store, kind, set, index);

    for (guint i = 1; !found->replay && i < editions->len; i++) {
        release_change(found);
        found = look_up_board(store, kind, editions->pdata[i], index);
    }
    return found;
}

static gboolean keeps_out(const Replay *old, const Slot *slot, gsize ticks)
{
    if (!kinds[slot->kind].is_win || !old || strlen(old->inputs) > ticks)
        return FALSE;

    g_autoptr(Play) play = replay_play(old, slot->set, slot->index, NULL);

    return play && play_counts_as_won(play);
}

/* Takes the replay. */
static void add_change(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index,
                       Replay *replay)
{
    Change *change = g_atomic_rc_box_new(Change);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store->mutex);
    guint place = 0;

    *change = (Change){slot_for(store, kind, set, index), replay};
    if (g_ptr_array_find_with_equal_func(store->changes, &change->slot, is_for_slot, &place))
        g_ptr_array_remove_index(store->changes, place);
    g_ptr_array_add(store->changes, change);
}

static void remove_from_other_editions(ReplayStore *store, ReplayKind kind, const LevelSet *set,
                                       guint index)
{
    g_autoptr(GPtrArray) editions = level_set_list_editions(level_set_latest(set), index);

    for (guint i = 0; i < editions->len; i++) {
        if (level_set_get(editions->pdata[i], index) != level_set_get(set, index))
            add_change(store, kind, editions->pdata[i], index, NULL);
    }
}

void replay_store_put(ReplayStore *store, ReplayKind kind, const Play *play)
{
    const Setup *setup = play_setup(play);
    g_autoptr(Change) old =
        kinds[kind].is_win ? look_up_board(store, kind, setup->set, setup->level) : NULL;

    /* Each edition keeps its own wins, but all of them share one place. */
    if (!kinds[kind].is_win)
        remove_from_other_editions(store, kind, setup->set, setup->level);
    if (!old || !keeps_out(old->replay, &old->slot, play_position(play)))
        add_change(store, kind, setup->set, setup->level, replay_from_play(play));
}

void replay_store_remove(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    remove_from_other_editions(store, kind, set, index);
    add_change(store, kind, set, index, NULL);
}

static gboolean write_change(const Change *change, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(change->slot.stem);
    g_auto(FolderLock) lock = folder_lock(folder);
    g_autoptr(GError) cause = NULL;
    g_autofree char *path = NULL;
    g_autoptr(Replay) old = read_slot(&change->slot, &path, &cause);

    if (!change->replay) {
        if (old)
            g_unlink(path);
        return TRUE;
    }

    /* What could be neither read nor set aside, such as a newer version's, is not written over. */
    if (cause && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (keeps_out(old, &change->slot, strlen(change->replay->inputs)))
        return TRUE;

    g_autoptr(GBytes) bytes = replay_to_bytes(change->replay);

    return keyfile_write(path, bytes, error);
}

static GPtrArray *list_changes(ReplayStore *store, ReplayKind kind)
{
    GPtrArray *changes = g_ptr_array_new_with_free_func(release_change);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store->mutex);

    for (guint i = 0; i < store->changes->len; i++) {
        Change *change = store->changes->pdata[i];

        if (change->slot.kind == kind)
            g_ptr_array_add(changes, g_atomic_rc_box_acquire(change));
    }
    return changes;
}

gboolean replay_store_flush(ReplayStore *store, ReplayKind kind, GError **error)
{
    g_autoptr(GPtrArray) changes = list_changes(store, kind);
    gboolean is_whole = TRUE;

    for (guint i = 0; i < changes->len; i++) {
        if (!write_change(changes->pdata[i], is_whole ? error : NULL)) {
            is_whole = FALSE;
            continue;
        }
        g_mutex_lock(&store->mutex);
        g_ptr_array_remove(store->changes, changes->pdata[i]);
        g_mutex_unlock(&store->mutex);
    }
    return is_whole;
}

gboolean replay_store_has(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autoptr(Change) found = look_up(store, kind, set, index);

    return found->replay != NULL;
}

guint replay_store_ticks(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autoptr(Change) found = look_up(store, kind, set, index);

    return found->replay ? strlen(found->replay->inputs) : 0;
}

Play *replay_store_play(ReplayStore *store, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autoptr(Change) found = look_up(store, kind, set, index);

    return found->replay ? replay_play(found->replay, set, index, NULL) : NULL;
}

/* Takes the digest. */
static void set_time(GHashTable *times, char *digest, gint64 time)
{
    g_hash_table_insert(times, digest, g_memdup2(&time, sizeof time));
}

/* When each of a game's bookmarks was made, by its level's digest. */
static GHashTable *list_bookmark_times(ReplayStore *store, const Game *game)
{
    GHashTable *times = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) changes = list_changes(store, REPLAY_BOOKMARK);
    g_autofree char *folder = folder_of(store, REPLAY_BOOKMARK, game);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *digest = g_strndup(name, strcspn(name, "."));
        GStatBuf status;

        if (!g_str_has_suffix(name, "." REPLAY_EXTENSION) || g_stat(path, &status) != 0)
            continue;

        gint64 time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
        const gint64 *other = g_hash_table_lookup(times, digest);

        set_time(times, g_steal_pointer(&digest), other ? MAX(time, *other) : time);
    }

    /* What is still to be written is newer than any file, even one that was written just now. */
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = changes->pdata[i];

        if (change->slot.set->game == game)
            set_time(times, g_path_get_basename(change->slot.stem),
                     change->replay ? G_MAXINT64 - changes->len + i : -1);
    }
    return times;
}

/* Negative if no edition of the level has a bookmark. */
static gint64 bookmark_time(GHashTable *times, const LevelSet *set, guint index)
{
    g_autoptr(GPtrArray) editions = level_set_list_editions(set, index);
    gint64 newest = -1;

    for (guint i = 0; i < editions->len; i++) {
        g_autofree char *digest = level_set_digest(editions->pdata[i], index);
        const gint64 *time = g_hash_table_lookup(times, digest);

        newest = time ? MAX(newest, *time) : newest;
    }
    return newest;
}

gboolean replay_store_find_bookmark(ReplayStore *store, const LevelSet *set, guint *index)
{
    g_autoptr(GHashTable) times = list_bookmark_times(store, set->game);
    gint64 newest = -1;

    for (guint i = 0; g_hash_table_size(times) && i < level_set_count_starts(set); i++) {
        gint64 time = bookmark_time(times, set, i);

        if (time > newest) {
            newest = time;
            *index = i;
        }
    }
    return newest >= 0;
}

gboolean replay_store_has_best_win(ReplayStore *store, const LevelSet *set, guint index)
{
    return replay_store_has(store, REPLAY_BEST, set, index) ||
           replay_store_has(store, REPLAY_HELPED, set, index);
}

Play *replay_store_best_win(ReplayStore *store, const LevelSet *set, guint index)
{
    Play *win = replay_store_play(store, REPLAY_BEST, set, index);

    return win ? win : replay_store_play(store, REPLAY_HELPED, set, index);
}

gboolean replay_store_knows_win(ReplayStore *store, const LevelSet *set, guint index)
{
    return has_stored_win(set, index) || replay_store_has_best_win(store, set, index) ||
           replay_store_has(store, REPLAY_PROOF, set, index);
}

Play *replay_store_any_win(ReplayStore *store, const LevelSet *set, guint index)
{
    Play *win = stored_win_for(set, index);

    if (!win)
        win = replay_store_best_win(store, set, index);
    return win ? win : replay_store_play(store, REPLAY_PROOF, set, index);
}
