#include "statistics.h"

#include <glib/gi18n.h>

#include "core/files/record.h"
#include "progress.h"

static const RecordFormat format = {"kyebox-statistics", 1};

static char *path_in(const char *folder)
{
    return g_build_filename(folder, "statistics", NULL);
}

static char *group_for(const LevelSet *set, guint level)
{
    g_autofree char *key = progress_key(set, level);

    return g_strjoin(" ", set->game->id, key, NULL);
}

static Figures read_figures(GKeyFile *keys, const LevelSet *set, guint level)
{
    g_autofree char *group = group_for(set, level);
    const GameTally *tallies = set->game->tallies;
    Figures figures = {
        .level = level,
        .attempts = g_key_file_get_uint64(keys, group, "attempts", NULL),
        .deaths = g_key_file_get_uint64(keys, group, "deaths", NULL),
        .wins = g_key_file_get_uint64(keys, group, "wins", NULL),
        .timed_wins = g_key_file_get_uint64(keys, group, "timed-wins", NULL),
        .best_ticks = g_key_file_get_uint64(keys, group, "best-ticks", NULL),
        .total_ticks = g_key_file_get_uint64(keys, group, "total-ticks", NULL),
    };

    for (int i = 0; tallies && tallies[i].id; i++)
        figures.tallies[i] = g_key_file_get_integer(keys, group, tallies[i].id, NULL);
    return figures;
}

static void write_figures(GKeyFile *keys, const LevelSet *set, const Figures *figures)
{
    g_autofree char *group = group_for(set, figures->level);
    const GameTally *tallies = set->game->tallies;

    g_key_file_set_uint64(keys, group, "attempts", figures->attempts);
    g_key_file_set_uint64(keys, group, "deaths", figures->deaths);
    g_key_file_set_uint64(keys, group, "wins", figures->wins);
    g_key_file_set_uint64(keys, group, "timed-wins", figures->timed_wins);
    g_key_file_set_uint64(keys, group, "best-ticks", figures->best_ticks);
    g_key_file_set_uint64(keys, group, "total-ticks", figures->total_ticks);
    for (int i = 0; tallies && tallies[i].id; i++)
        g_key_file_set_integer(keys, group, tallies[i].id, figures->tallies[i]);
}

static void count_time(Figures *figures, const Play *win)
{
    const GameTally *tallies = play_game(win)->tallies;
    guint ticks = play_position(win);

    figures->total_ticks += ticks;
    if (figures->timed_wins++ > 0 && ticks >= figures->best_ticks)
        return;
    figures->best_ticks = ticks;
    for (int i = 0; tallies && tallies[i].id; i++)
        figures->tallies[i] = tallies[i].read(play_state(win));
}

gboolean statistics_count(const char *folder, const Play *play, gboolean is_new_attempt,
                          GError **error)
{
    const Setup *setup = play_setup(play);
    g_autofree char *path = path_in(folder);
    g_auto(FolderLock) lock = record_lock_folder(folder);
    g_autoptr(GKeyFile) keys = record_load(&format, path, error);

    if (!keys)
        return FALSE;

    Figures figures = read_figures(keys, setup->set, setup->level);

    figures.attempts += is_new_attempt;
    figures.deaths += play_outcome(play) == OUTCOME_LOST;
    figures.wins += play_counts_as_won(play);
    if (play_counts_as_won(play) && !play_is_helped(play))
        count_time(&figures, play);
    write_figures(keys, setup->set, &figures);
    return record_save(&format, path, keys, error);
}

GArray *statistics_load(const char *folder, const LevelSet *set, GError **error)
{
    g_autofree char *path = path_in(folder);
    g_autoptr(GKeyFile) keys = record_load(&format, path, error);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Figures));

    for (guint level = 0; level < level_set_count(set); level++) {
        Figures figures = keys ? read_figures(keys, set, level) : (Figures){level};

        g_array_append_val(all, figures);
    }
    return all;
}

/* One that has never been won is taken to need twice what it has had, and more. */
static double attempts_per_win(const Figures *figures)
{
    if (figures->attempts == 0)
        return G_MAXDOUBLE;
    return figures->wins ? (double)figures->attempts / figures->wins : 2.0 * figures->attempts + 1;
}

/* One that has been won only with help is taken to be the slowest. */
static guint best_time(const Figures *figures)
{
    return figures->timed_wins ? figures->best_ticks : G_MAXUINT;
}

static int compare_difficulty(gconstpointer first, gconstpointer second)
{
    const Figures *a = first;
    const Figures *b = second;

    if (attempts_per_win(a) != attempts_per_win(b))
        return attempts_per_win(a) < attempts_per_win(b) ? -1 : 1;
    return (best_time(a) > best_time(b)) - (best_time(a) < best_time(b));
}

void statistics_sort_easiest_first(GArray *figures)
{
    g_array_sort(figures, compare_difficulty);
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

static void add_row(Table *table, const Figures *figures, const LevelSet *set)
{
    const GameTally *tallies = set->game->tallies;
    double second = set->game->ticks_per_second;

    table_start_row(table);
    table_add(table, "%u", figures->level + 1);
    table_add(table, "%s", level_name(level_set_get(set, figures->level)));
    table_add(table, "%u", figures->attempts);
    table_add(table, "%u", figures->deaths);
    table_add(table, "%u", figures->wins);
    if (figures->timed_wins == 0)
        return;
    table_add(table, "%.1f", figures->best_ticks / second);
    table_add(table, "%.1f", (double)figures->total_ticks / figures->timed_wins / second);
    for (int i = 0; tallies && tallies[i].id; i++)
        table_add(table, "%d", figures->tallies[i]);
}

Table *statistics_tabulate(const GArray *figures, const LevelSet *set)
{
    Table *table = table_new(1);

    add_headings(table, set->game->tallies);
    for (guint i = 0; i < figures->len; i++)
        add_row(table, &g_array_index(figures, Figures, i), set);
    return table;
}
