#include "progress.h"

#include "core/files/editions.h"
#include "core/files/versioned-keyfile.h"
#include "core/model/game-statistics.h"

/* So that one level too hard never bars the way. */
#define MOST_SKIPPED 2

/* Ends the name of the group that has a game's awards. */
#define AWARDS_SUFFIX " marks"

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

static Awards get_awards(GKeyFile *keys, const char *group, const char *digest)
{
    g_auto(GStrv) ids = g_key_file_get_string_list(keys, group, digest, NULL, NULL);
    Awards awards = 0;

    for (Award award = 0; ids && award < AWARD_COUNT; award++) {
        if (g_strv_contains((const char *const *)ids, award_id(award)))
            awards |= award_bit(award);
    }
    return awards;
}

/* Words that this version does not know stay in the list. */
static gboolean add_awards(GKeyFile *keys, const char *group, const char *digest, Awards awards)
{
    Awards added = awards & ~get_awards(keys, group, digest);

    if (!added)
        return FALSE;

    g_autofree char *old = g_key_file_get_value(keys, group, digest, NULL);
    g_autoptr(GString) list = g_string_new(NULL);

    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (awards_have(added, award))
            g_string_append_printf(list, "%s;", award_id(award));
    }
    g_string_append(list, old ? old : "");
    g_key_file_set_value(keys, group, digest, list->str);
    return TRUE;
}

static gboolean merge_key(GKeyFile *into, GKeyFile *from, const char *group, const char *digest)
{
    if (g_str_has_suffix(group, AWARDS_SUFFIX))
        return add_awards(into, group, digest, get_awards(from, group, digest));
    return raise_standing(into, group, digest, get_standing(from, group, digest));
}

/* Returns whether anything was gained. */
static gboolean merge(GKeyFile *into, GKeyFile *from)
{
    g_auto(GStrv) groups = g_key_file_get_groups(from, NULL);
    gboolean has_risen = FALSE;

    for (char **group = groups; *group; group++) {
        g_auto(GStrv) digests = g_key_file_get_keys(from, *group, NULL, NULL);

        for (char **digest = digests; *digest; digest++)
            has_risen |= merge_key(into, from, *group, *digest);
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

static char *edition_key(const LevelSet *set, guint level)
{
    return set->game->statistics && set->game->statistics->keeps_progress_by_name
               ? level_name_digest(level_set_get(set, level))
               : level_set_digest(set, level);
}

char *progress_key(const LevelSet *set, guint level)
{
    return edition_key(level_set_latest(set), level);
}

GStrv progress_list_keys(const LevelSet *set, guint level)
{
    g_autoptr(GPtrArray) editions = level_set_list_editions(level_set_latest(set), level);
    GStrv keys = g_new0(char *, editions->len + 1);

    for (guint i = 0; i < editions->len; i++)
        keys[i] = edition_key(editions->pdata[i], level);
    return keys;
}

Standing progress_standing(Progress *progress, const LevelSet *set, guint level)
{
    g_auto(GStrv) digests = progress_list_keys(set, level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);
    Standing standing = STANDING_UNSEEN;

    for (char **digest = digests; *digest; digest++)
        standing = MAX(standing, get_standing(progress->keys, set->game->id, *digest));
    return standing;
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

Awards progress_awards(Progress *progress, const LevelSet *set, guint level)
{
    g_autofree char *group = g_strconcat(set->game->id, AWARDS_SUFFIX, NULL);
    g_auto(GStrv) digests = progress_list_keys(set, level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);
    Awards awards = 0;

    for (char **digest = digests; *digest; digest++)
        awards |= get_awards(progress->keys, group, *digest);
    return awards;
}

gboolean progress_add_awards(Progress *progress, const LevelSet *set, guint level, Awards awards)
{
    g_autofree char *group = g_strconcat(set->game->id, AWARDS_SUFFIX, NULL);
    g_autofree char *digest = progress_key(set, level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->mutex);

    return add_awards(progress->keys, group, digest, awards);
}
