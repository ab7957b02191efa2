/* Each replay is a file of its own, so a crash or a second program can harm no other. */
#include "archive.h"

#include <glib/gstdio.h>
#include <string.h>

#include "stored-wins.h"

#define LAST_SHELF_OF_WINS SHELF_PROOF

static const char *const shelf_names[SHELF_COUNT] = {"best", "helped",   "proof",
                                                     "last", "bookmark", "saved"};

struct Archive {
    char *folder;
};

Archive *archive_new(const char *folder)
{
    Archive *archive = g_new(Archive, 1);

    archive->folder = g_build_filename(folder, "replays", NULL);
    return archive;
}

void archive_free(Archive *archive)
{
    g_free(archive->folder);
    g_free(archive);
}

static char *shelf_folder(const Archive *archive, Shelf shelf, const LevelSet *set)
{
    return g_build_filename(archive->folder, set->game->id, shelf_names[shelf], NULL);
}

static char *path_of(const Archive *archive, Shelf shelf, const LevelSet *set, guint index)
{
    g_autofree char *folder = shelf_folder(archive, shelf, set);
    g_autofree char *digest = level_set_digest(set, index);

    return g_strconcat(folder, "/", digest, "." REPLAY_EXTENSION, NULL);
}

/* NULL, with no error, if there is no such file. A damaged one is set aside. */
static Replay *load(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    g_autoptr(GKeyFile) keys = record_load(&replay_format, path, error);
    Replay *replay = keys ? replay_from_keys(keys, error) : NULL;

    if (keys && !replay)
        record_set_aside(path, error);
    return replay;
}

gboolean archive_keep(const Archive *archive, Shelf shelf, const Play *play, GError **error)
{
    const Setup *setup = play_setup(play);
    g_autofree char *folder = shelf_folder(archive, shelf, setup->set);
    g_autofree char *path = path_of(archive, shelf, setup->set, setup->level);
    g_auto(FolderLock) lock = record_lock_folder(folder);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Replay) old = load(path, &cause);

    /* What could be neither read nor set aside, such as a newer version's, is not written over. */
    if (cause && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (old && shelf <= LAST_SHELF_OF_WINS && strlen(old->inputs) <= play_position(play))
        return TRUE;

    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);

    return record_write(path, bytes, error);
}

void archive_remove(const Archive *archive, Shelf shelf, const LevelSet *set, guint index)
{
    g_autofree char *path = path_of(archive, shelf, set, index);
    g_autoptr(Replay) readable = load(path, NULL);

    if (readable)
        g_unlink(path);
}

gboolean archive_has(const Archive *archive, Shelf shelf, const LevelSet *set, guint index)
{
    g_autofree char *path = path_of(archive, shelf, set, index);

    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

guint archive_ticks(const Archive *archive, Shelf shelf, const LevelSet *set, guint index)
{
    g_autofree char *path = path_of(archive, shelf, set, index);
    g_autoptr(Replay) replay = load(path, NULL);

    return replay ? strlen(replay->inputs) : 0;
}

Play *archive_play(const Archive *archive, Shelf shelf, const LevelSet *set, guint index)
{
    g_autofree char *path = path_of(archive, shelf, set, index);
    g_autoptr(Replay) replay = load(path, NULL);

    return replay ? replay_play(replay, set, index, NULL) : NULL;
}

gboolean archive_find_bookmark(const Archive *archive, const LevelSet *set, guint *index)
{
    gint64 newest = -1;

    for (guint i = 0; i < level_set_count_starts(set); i++) {
        g_autofree char *path = path_of(archive, SHELF_BOOKMARK, set, i);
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

gboolean archive_knows_win(const Archive *archive, const LevelSet *set, guint index)
{
    for (Shelf shelf = 0; shelf <= LAST_SHELF_OF_WINS; shelf++) {
        if (archive_has(archive, shelf, set, index))
            return TRUE;
    }
    return has_stored_win(set, index);
}

Play *archive_any_win(const Archive *archive, const LevelSet *set, guint index)
{
    Play *win = stored_win_for(set, index);

    for (Shelf shelf = 0; !win && shelf <= LAST_SHELF_OF_WINS; shelf++)
        win = archive_play(archive, shelf, set, index);
    return win;
}
