#include "progress.h"

#include "core/files/versioned-keyfile.h"
#include "core/model/game-statistics.h"

/* So that one level too hard never bars the way. */
#define MOST_SKIPPED 2

static const KeyFileFormat format = {"kyebox-progress", 1};

static const char *const standing_words[] = {
    [STANDING_REACHED] = "reached",
    [STANDING_WON] = "won",
};

struct Progress {
    char *folder;
    char *path;
    GMutex mutex;
    GKeyFile *keys; /* a group for each game, and in it a key for each level's digest */
};

Progress *progress_new(const char *folder)
{
    Progress *progress = g_new0(Progress, 1);

    progress->folder = g_strdup(folder);
    progress->path = g_build_filename(folder, "progress", NULL);
    progress->keys = g_key_file_new();
    g_mutex_init(&progress->mutex);
    return progress;
}

void progress_free(Progress *progress)
{
    g_mutex_clear(&progress->mutex);
    g_free(progress->folder);
    g_free(progress->path);
    g_key_file_unref(progress->keys);
    g_free(progress);
}

static Standing get_standing(GKeyFile *keys, const char *game, const char *digest)
{
    g_autofree char *word = g_key_file_get_value(keys, game, digest, NULL);

    if (!word)
        return STANDING_UNSEEN;
    return g_str_equal(word, standing_words[STANDING_WON]) ? STANDING_WON : STANDING_REACHED;
}

static gboolean raise_standing(GKeyFile *keys, const char *game, const char *digest,
                               Standing standing)
{
    if (get_standing(keys, game, digest) >= standing)
        return FALSE;
    g_key_file_set_value(keys, game, digest, standing_words[standing]);
    return TRUE;
}

/* Returns whether any standing rose. */
static gboolean merge(GKeyFile *into, GKeyFile *from)
{
    g_auto(GStrv) games = g_key_file_get_groups(from, NULL);
    gboolean has_risen = FALSE;

    for (char **game = games; *game; game++) {
        g_auto(GStrv) digests = g_key_file_get_keys(from, *game, NULL, NULL);

        for (char **digest = digests; *digest; digest++)
            has_risen |= raise_standing(into, *game, *digest, get_standing(from, *game, *digest));
    }
    return has_risen;
}

gboolean progress_reload(Progress *progress, GError **error)
{
    g_autoptr(GKeyFile) stored = keyfile_load(&format, progress->path, error);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);

    if (stored)
        merge(progress->keys, stored);
    return stored != NULL;
}

gboolean progress_save(Progress *progress, GError **error)
{
    g_auto(FolderLock) lock = folder_lock(progress->folder);
    g_autoptr(GKeyFile) stored = keyfile_load(&format, progress->path, error);

    if (!stored)
        return FALSE;
    g_mutex_lock(&progress->mutex);
    merge(progress->keys, stored);

    gboolean has_news = merge(stored, progress->keys);

    g_mutex_unlock(&progress->mutex);
    return !has_news || keyfile_save(&format, progress->path, stored, error);
}

char *progress_key(const LevelSet *set, guint level)
{
    return set->game->statistics && set->game->statistics->keeps_progress_by_name
               ? level_name_digest(level_set_get(set, level))
               : level_set_digest(set, level);
}

Standing progress_standing(Progress *progress, const LevelSet *set, guint level)
{
    g_autofree char *digest = progress_key(set, level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);

    return get_standing(progress->keys, set->game->id, digest);
}

Standing *progress_list_standings(Progress *progress, const LevelSet *set)
{
    Standing *standings = g_new0(Standing, level_set_count(set));
    guint skipped = 0;

    for (guint i = 0; i < level_set_count_starts(set); i++) {
        standings[i] = progress_standing(progress, set, i);
        if (standings[i] != STANDING_WON && skipped++ <= MOST_SKIPPED)
            standings[i] = STANDING_REACHED;
    }
    return standings;
}

gboolean progress_raise(Progress *progress, const LevelSet *set, guint level, Standing standing)
{
    g_autofree char *digest = progress_key(set, level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);

    return raise_standing(progress->keys, set->game->id, digest, standing);
}
