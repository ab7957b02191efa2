#include "built-in-levels.h"

#include <string.h>

#include "files.h"
#include "level-file.h"

GBytes *built_in_read_companion(const BuiltInSet *built_in, const char *extension)
{
    g_autofree char *name =
        g_strdup_printf("%.*s.%s", (int)strcspn(built_in->file, "."), built_in->file, extension);
    g_autoptr(GFile) file = built_in_file(name);

    return file_read(file, NULL);
}

/* It is empty for a set that has no such file. */
static GKeyFile *read_hints(const BuiltInSet *built_in)
{
    g_autoptr(GBytes) bytes = built_in_read_companion(built_in, "hints");
    GKeyFile *hints = g_key_file_new();

    if (bytes)
        g_key_file_load_from_bytes(hints, bytes, G_KEY_FILE_NONE, NULL);
    return hints;
}

static GArray *read_squares(const char *text)
{
    GArray *squares = g_array_new(FALSE, FALSE, sizeof(Point));
    g_auto(GStrv) numbers = g_strsplit_set(text, ", ", -1);

    for (char **pair = numbers; pair[0] && pair[1]; pair += 2) {
        Point square = {(int)g_ascii_strtoll(pair[0], NULL, 10),
                        (int)g_ascii_strtoll(pair[1], NULL, 10)};

        g_array_append_val(squares, square);
    }
    return squares;
}

static GPtrArray *read_carriers(GKeyFile *hints, const char *name)
{
    GPtrArray *carriers = g_ptr_array_new();
    g_auto(GStrv) groups = g_key_file_get_string_list(hints, name, "Carriers", NULL, NULL);

    for (char **group = groups; group && *group; group++)
        g_ptr_array_add(carriers, read_squares(*group));
    return carriers;
}

/* NULL if none of the set's boards has changed. */
static LevelSet *load_former(const BuiltInSet *built_in)
{
    g_autofree char *name = g_strconcat("former/", built_in->file, NULL);
    g_autoptr(GFile) file = built_in_file(name);

    return g_file_query_exists(file, NULL) ? level_set_load(file, name, NULL) : NULL;
}

/* A former board goes by its name, and is shown in today's colours. */
static GPtrArray *list_former(const LevelSet *former, const Level *today)
{
    GPtrArray *levels = g_ptr_array_new();

    for (guint i = 0; former && i < level_set_count(former); i++) {
        if (!g_str_equal(level_key(level_set_get(former, i)), level_key(today)))
            continue;

        Level *level = level_copy(level_set_get(former, i));

        level->theme = today->theme;
        g_ptr_array_insert(levels, 0, level);
    }
    return levels;
}

static void index_set(GHashTable *by_digest, const BuiltInSet *built_in)
{
    g_autoptr(GFile) file = built_in_file(built_in->file);
    g_autoptr(LevelSet) set = level_set_load(file, built_in->file, NULL);
    g_autoptr(LevelSet) former = load_former(built_in);
    g_autoptr(GKeyFile) hints = read_hints(built_in);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);
        BuiltInLevel *entry = g_new(BuiltInLevel, 1);

        *entry = (BuiltInLevel){
            .level = level_ref(level),
            .nudge = g_key_file_get_string(hints, level_name(level), "Nudge", NULL),
            .method = g_key_file_get_string(hints, level_name(level), "Method", NULL),
            .congratulation =
                g_key_file_get_string(hints, level_name(level), "Congratulation", NULL),
            .carriers = read_carriers(hints, level_name(level)),
            .former = list_former(former, level),
        };
        g_hash_table_insert(by_digest, level_digest(level), entry);
    }
}

const BuiltInLevel *built_in_level_find(const Game *game, const Level *level)
{
    static GHashTable *by_game; /* of tables by digest */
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
