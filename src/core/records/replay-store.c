/* Each replay is a file of its own, so a crash or a second program can harm no other. */
#include "replay-store.h"

#include <glib/gstdio.h>
#include <string.h>

#include "stored-wins.h"

#define LAST_SHELF_OF_WINS REPLAY_PROOF

static const char *const shelf_names[REPLAY_KIND_COUNT] = {"best", "helped",   "proof",
                                                           "last", "bookmark", "saved"};

struct ReplayStore {
    char *folder;
};

ReplayStore *replay_store_new(const char *folder)
{
    ReplayStore *replays = g_new(ReplayStore, 1);

    replays->folder = g_build_filename(folder, "replays", NULL);
    return replays;
}

void replay_store_free(ReplayStore *replays)
{
    g_free(replays->folder);
    g_free(replays);
}

static char *shelf_folder(const ReplayStore *replays, ReplayKind kind, const LevelSet *set)
{
    return g_build_filename(replays->folder, set->game->id, shelf_names[kind], NULL);
}

static char *path_of(const ReplayStore *replays, ReplayKind kind, const LevelSet *set, guint index)
{
    g_autofree char *folder = shelf_folder(replays, kind, set);
    g_autofree char *digest = level_set_digest(set, index);

    return g_strconcat(folder, "/", digest, "." REPLAY_EXTENSION, NULL);
}

/* NULL, with no error, if there is no such file. A damaged one is set aside. */
static Replay *load(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    g_autoptr(GKeyFile) keys = keyfile_load(&replay_format, path, error);
    Replay *replay = keys ? replay_from_keys(keys, error) : NULL;

    if (keys && !replay)
        keyfile_set_aside(path, error);
    return replay;
}

gboolean replay_store_keep(const ReplayStore *replays, ReplayKind kind, const Play *play,
                           GError **error)
{
    const Setup *setup = play_setup(play);
    g_autofree char *folder = shelf_folder(replays, kind, setup->set);
    g_autofree char *path = path_of(replays, kind, setup->set, setup->level);
    g_auto(FolderLock) lock = folder_lock(folder);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Replay) old = load(path, &cause);

    /* What could be neither read nor set aside, such as a newer version's, is not written over. */
    if (cause && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (old && kind <= LAST_SHELF_OF_WINS && strlen(old->inputs) <= play_position(play))
        return TRUE;

    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);

    return keyfile_write(path, bytes, error);
}

void replay_store_remove(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                         guint index)
{
    g_autofree char *path = path_of(replays, kind, set, index);
    g_autoptr(Replay) readable = load(path, NULL);

    if (readable)
        g_unlink(path);
}

gboolean replay_store_has(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                          guint index)
{
    g_autofree char *path = path_of(replays, kind, set, index);

    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

guint replay_store_ticks(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                         guint index)
{
    g_autofree char *path = path_of(replays, kind, set, index);
    g_autoptr(Replay) replay = load(path, NULL);

    return replay ? strlen(replay->inputs) : 0;
}

Play *replay_store_play(const ReplayStore *replays, ReplayKind kind, const LevelSet *set,
                        guint index)
{
    g_autofree char *path = path_of(replays, kind, set, index);
    g_autoptr(Replay) replay = load(path, NULL);

    return replay ? replay_play(replay, set, index, NULL) : NULL;
}

gboolean replay_store_find_bookmark(const ReplayStore *replays, const LevelSet *set, guint *index)
{
    gint64 newest = -1;

    for (guint i = 0; i < level_set_count_starts(set); i++) {
        g_autofree char *path = path_of(replays, REPLAY_BOOKMARK, set, i);
        GStatBuf status;

        if (g_stat(path, &status) != 0)
            continue;

        gint64 time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;

        if (time > newest) {
            newest = time;
            *index = i;
        }
    }
    return newest >= 0;
}

gboolean replay_store_knows_win(const ReplayStore *replays, const LevelSet *set, guint index)
{
    for (ReplayKind kind = 0; kind <= LAST_SHELF_OF_WINS; kind++) {
        if (replay_store_has(replays, kind, set, index))
            return TRUE;
    }
    return has_stored_win(set, index);
}

Play *replay_store_any_win(const ReplayStore *replays, const LevelSet *set, guint index)
{
    Play *win = stored_win_for(set, index);

    for (ReplayKind kind = 0; !win && kind <= LAST_SHELF_OF_WINS; kind++)
        win = replay_store_play(replays, kind, set, index);
    return win;
}
