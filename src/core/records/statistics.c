#include "statistics.h"

#include <glib/gi18n.h>

#include "core/files/versioned-keyfile.h"
#include "core/model/game-statistics.h"
#include "progress.h"

static const KeyFileFormat format = {"kyebox-statistics", 1};

static char *path_in(const char *folder)
{
    return g_build_filename(folder, "statistics", NULL);
}

static char *group_for(const LevelSet *set, guint level)
{
    g_autofree char *key = progress_key(set, level);

    return g_strjoin(" ", set->game->id, key, NULL);
}

/* The counts go on from those of the level's former edition. */
static char *newest_group(GKeyFile *keys, const LevelSet *set, guint level)
{
    g_auto(GStrv) editions = progress_list_keys(set, level);

    for (char **key = editions; *key; key++) {
        g_autofree char *group = g_strjoin(" ", set->game->id, *key, NULL);

        if (g_key_file_has_group(keys, group))
            return g_steal_pointer(&group);
    }
    return group_for(set, level);
}

static LevelStats read_stats(GKeyFile *keys, const LevelSet *set, guint level)
{
    g_autofree char *group = newest_group(keys, set, level);
    const GameTally *tallies = game_tallies(set->game);
    LevelStats stats = {
        .level = level,
        .attempts = g_key_file_get_uint64(keys, group, "attempts", NULL),
        .deaths = g_key_file_get_uint64(keys, group, "deaths", NULL),
        .wins = g_key_file_get_uint64(keys, group, "wins", NULL),
        .timed_wins = g_key_file_get_uint64(keys, group, "timed-wins", NULL),
        .best_ticks = g_key_file_get_uint64(keys, group, "best-ticks", NULL),
        .total_ticks = g_key_file_get_uint64(keys, group, "total-ticks", NULL),
    };

    for (int i = 0; tallies && tallies[i].id; i++)
        stats.tallies[i] = g_key_file_get_integer(keys, group, tallies[i].id, NULL);
    return stats;
}

static void write_stats(GKeyFile *keys, const LevelSet *set, const LevelStats *stats)
{
    g_autofree char *group = group_for(set, stats->level);
    const GameTally *tallies = game_tallies(set->game);

    g_key_file_set_uint64(keys, group, "attempts", stats->attempts);
    g_key_file_set_uint64(keys, group, "deaths", stats->deaths);
    g_key_file_set_uint64(keys, group, "wins", stats->wins);
    g_key_file_set_uint64(keys, group, "timed-wins", stats->timed_wins);
    g_key_file_set_uint64(keys, group, "best-ticks", stats->best_ticks);
    g_key_file_set_uint64(keys, group, "total-ticks", stats->total_ticks);
    for (int i = 0; tallies && tallies[i].id; i++)
        g_key_file_set_integer(keys, group, tallies[i].id, stats->tallies[i]);
}

static void count_time(LevelStats *stats, const Play *win)
{
    const GameTally *tallies = game_tallies(play_game(win));
    guint ticks = play_position(win);

    stats->total_ticks += ticks;
    if (stats->timed_wins++ > 0 && ticks >= stats->best_ticks)
        return;
    stats->best_ticks = ticks;
    for (int i = 0; tallies && tallies[i].id; i++)
        stats->tallies[i] = tallies[i].read(play_state(win));
}

gboolean statistics_count(const char *folder, const Play *play, gboolean is_new_attempt,
                          GError **error)
{
    const Setup *setup = play_setup(play);
    g_autofree char *path = path_in(folder);
    g_auto(FolderLock) lock = folder_lock(folder);
    g_autoptr(GKeyFile) keys = keyfile_load(&format, path, error);

    if (!keys)
        return FALSE;

    LevelStats stats = read_stats(keys, setup->set, setup->level);

    stats.attempts += is_new_attempt;
    stats.deaths += play_outcome(play) == OUTCOME_LOST;
    stats.wins += play_counts_as_won(play);
    if (play_counts_as_won(play) && !play_is_helped(play))
        count_time(&stats, play);
    write_stats(keys, setup->set, &stats);
    return keyfile_save(&format, path, keys, error);
}

GArray *statistics_load(const char *folder, const LevelSet *set, GError **error)
{
    g_autofree char *path = path_in(folder);
    g_autoptr(GKeyFile) keys = keyfile_load(&format, path, error);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(LevelStats));

    for (guint level = 0; level < level_set_count_starts(set); level++) {
        LevelStats stats = keys ? read_stats(keys, set, level) : (LevelStats){level};

        g_array_append_val(all, stats);
    }
    return all;
}

/* One that has never been won is taken to need twice what it has had, and more. */
static double attempts_per_win(const LevelStats *stats)
{
    if (stats->attempts == 0)
        return G_MAXDOUBLE;
    return stats->wins ? (double)stats->attempts / stats->wins : 2.0 * stats->attempts + 1;
}

/* One that has been won only with help is taken to be the slowest. */
static guint best_time(const LevelStats *stats)
{
    return stats->timed_wins ? stats->best_ticks : G_MAXUINT;
}

static int compare_difficulty(gconstpointer first, gconstpointer second)
{
    const LevelStats *a = first;
    const LevelStats *b = second;

    if (attempts_per_win(a) != attempts_per_win(b))
        return attempts_per_win(a) < attempts_per_win(b) ? -1 : 1;
    return (best_time(a) > best_time(b)) - (best_time(a) < best_time(b));
}

void statistics_sort_easiest_first(GArray *stats)
{
    g_array_sort(stats, compare_difficulty);
}

static void add_headings(Table *table, const GameTally *tallies)
{
    static const char *const headings[] = {
        N_("Level"), N_("Name"),     N_("Attempts"), N_("Deaths"),
        N_("Wins"),  N_("Best (s)"), N_("Mean (s)"),
    };

    table_start_row(table);
    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
        table_add(table, "%s", _(headings[i]));
    for (; tallies && tallies->id; tallies++)
        table_add(table, "%s", _(tallies->label));
}

static void add_row(Table *table, const LevelStats *stats, const LevelSet *set)
{
    const GameTally *tallies = game_tallies(set->game);
    double second = set->game->ticks_per_second;

    table_start_row(table);
    table_add(table, "%u", stats->level + 1);
    table_add(table, "%s", level_name(level_set_get(set, stats->level)));
    table_add(table, "%u", stats->attempts);
    table_add(table, "%u", stats->deaths);
    table_add(table, "%u", stats->wins);
    if (stats->timed_wins == 0)
        return;
    table_add(table, "%.1f", stats->best_ticks / second);
    table_add(table, "%.1f", (double)stats->total_ticks / stats->timed_wins / second);
    for (int i = 0; tallies && tallies[i].id; i++)
        table_add(table, "%d", stats->tallies[i]);
}

Table *statistics_tabulate(const GArray *stats, const LevelSet *set)
{
    Table *table = table_new(1);

    add_headings(table, game_tallies(set->game));
    for (guint i = 0; i < stats->len; i++)
        add_row(table, &g_array_index(stats, LevelStats, i), set);
    return table;
}
