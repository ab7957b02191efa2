#include "stored-wins.h"

#include <string.h>

#include "core/files/built-in-levels.h"
#include "core/files/inputs.h"
#include "core/files/level-file.h"
#include "core/model/game-options.h"

/* The words of a line, of which the moves may be many. */
enum {
    WORD_LEVEL,
    WORD_SEED,
    WORD_MOVES, /* after any options */
    WORDS,
};

static GPtrArray *read_lines(const BuiltInSet *built_in)
{
    g_autoptr(GBytes) bytes = built_in_read_companion(built_in, "wins");
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *split = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

    for (char **line = lines; *line; line++)
        g_ptr_array_add(split, g_strsplit(*line, " ", WORDS));
    return split;
}

static guint index_in(char **words)
{
    return g_ascii_strtoull(words[WORD_LEVEL], NULL, 10) - 1;
}

static Play *play_line(char **words, const LevelSet *set, guint index)
{
    Setup setup = setup_for(set, index, g_ascii_strtoull(words[WORD_SEED], NULL, 10));
    const char *rest = words[WORD_MOVES];

    for (; g_ascii_isalpha(*rest); rest = strchr(rest, ' ') + 1) {
        g_autofree char *option = g_strndup(rest, strcspn(rest, " "));

        setup_choose_option(&setup, option, NULL);
    }

    Play *play = play_new(&setup);
    g_autofree char *inputs = inputs_from_text(rest, NULL);

    play_run(play, inputs);
    play_mark_shown(play);
    return play;
}

GPtrArray *stored_wins_of(const BuiltInSet *built_in, const LevelSet *set)
{
    g_autoptr(GPtrArray) lines = read_lines(built_in);
    GPtrArray *wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);

    for (guint i = 0; i < lines->len; i++)
        g_ptr_array_add(wins, play_line(lines->pdata[i], set, index_in(lines->pdata[i])));
    return wins;
}

static void index_set(GHashTable *by_digest, const BuiltInSet *built_in)
{
    g_autoptr(GFile) file = built_in_file(built_in->file);
    g_autoptr(LevelSet) set = level_set_load(file, built_in->file, NULL);
    g_autoptr(GPtrArray) lines = read_lines(built_in);

    for (guint i = lines->len; i-- > 0;) /* so that a level's first win is the one that stays */
        g_hash_table_insert(by_digest, level_set_digest(set, index_in(lines->pdata[i])),
                            g_strdupv(lines->pdata[i]));
}

static char **find_line(const LevelSet *set, guint index)
{
    static GHashTable *by_digest;
    static GSList *indexed_games;
    static GMutex mutex;
    g_autofree char *digest = level_set_digest(set, index);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (!by_digest)
        by_digest =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    if (!g_slist_find(indexed_games, set->game)) {
        indexed_games = g_slist_prepend(indexed_games, (gpointer)set->game);
        for (const BuiltInSet *built_in = set->game->built_in_sets; built_in->file; built_in++)
            index_set(by_digest, built_in);
    }
    return g_hash_table_lookup(by_digest, digest);
}

gboolean has_stored_win(const LevelSet *set, guint index)
{
    return find_line(set, index) != NULL;
}

Play *stored_win_for(const LevelSet *set, guint index)
{
    char **words = find_line(set, index);

    return words ? play_line(words, set, index) : NULL;
}
