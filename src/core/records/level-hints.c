#include "level-hints.h"

#include <string.h>

#include "core/files/files.h"
#include "core/files/level-file.h"

/* What was written for a built-in level, in English. */
typedef struct {
    Level *level;
    char *nudge, *method; /* each may be NULL */
} Original;

/* It is empty for a set that has no such file. */
static GKeyFile *read_hints(const BuiltInSet *built_in)
{
    g_autofree char *name =
        g_strdup_printf("%.*s.hints", (int)strcspn(built_in->file, "."), built_in->file);
    g_autoptr(GFile) file = built_in_file(name);
    g_autoptr(GBytes) bytes = file_read(file, NULL);
    GKeyFile *hints = g_key_file_new();

    if (bytes)
        g_key_file_load_from_bytes(hints, bytes, G_KEY_FILE_NONE, NULL);
    return hints;
}

static void index_set(GHashTable *by_digest, const BuiltInSet *built_in)
{
    g_autoptr(GFile) file = built_in_file(built_in->file);
    g_autoptr(LevelSet) set = level_set_load(file, built_in->file, NULL);
    g_autoptr(GKeyFile) hints = read_hints(built_in);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);
        Original *original = g_new(Original, 1);

        *original = (Original){
            .level = level_ref(level),
            .nudge = g_key_file_get_string(hints, level_name(level), "Nudge", NULL),
            .method = g_key_file_get_string(hints, level_name(level), "Method", NULL),
        };
        g_hash_table_insert(by_digest, level_digest(level), original);
    }
}

static const Original *find_original(const Game *game, const Level *level)
{
    static GHashTable *by_game; /* of tables by digest, which are never freed */
    static GMutex mutex;
    g_autofree char *digest = level_digest(level);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (!by_game)
        by_game = g_hash_table_new(NULL, NULL);

    GHashTable *by_digest = g_hash_table_lookup(by_game, game);

    if (!by_digest) {
        by_digest = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(by_game, (gpointer)game, by_digest);
        for (const BuiltInSet *built_in = game->built_in_sets; built_in->file; built_in++)
            index_set(by_digest, built_in);
    }
    return g_hash_table_lookup(by_digest, digest);
}

static const char *translate(const char *text)
{
    return text ? g_dpgettext2(NULL, "level", text) : NULL;
}

const char *level_shown_text(const Game *game, const Level *level, Field field)
{
    const char *text = level->fields[field];
    const Original *original = field != FIELD_NAME && *text ? find_original(game, level) : NULL;

    return original && g_str_equal(text, original->level->fields[field]) ? translate(text) : text;
}

const char *level_nudge(const Game *game, const Level *level)
{
    const Original *original = find_original(game, level);

    return original ? translate(original->nudge) : NULL;
}

const char *level_method(const Game *game, const Level *level)
{
    const Original *original = find_original(game, level);

    return original ? translate(original->method) : NULL;
}
