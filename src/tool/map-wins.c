#include "map-wins.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/records/stored-wins.h"
#include "searching.h"

/* A search takes about this long to start. */
#define LEAST_SECONDS 0.02

#define MOST_NAMED 20

typedef struct {
    const Setup *setup;
    const GPtrArray *replays;
    gboolean uses_stored_wins;
    SearchLimits limits; /* with the time that is left */
    guint searches_left;
} Finder;

static const Play *find_replay(const Finder *finder, guint index)
{
    for (guint i = 0; i < finder->replays->len; i++) {
        if (play_setup(finder->replays->pdata[i])->level == index)
            return finder->replays->pdata[i];
    }
    return NULL;
}

static gboolean has_usual_setup(const Setup *setup)
{
    Setup usual = setup_for(setup->set, setup->level, 1);

    return setup->seed == usual.seed &&
           memcmp(setup->options, usual.options, sizeof usual.options) == 0;
}

static gboolean can_use_stored_win(const Finder *finder, guint index)
{
    return finder->uses_stored_wins && has_stored_win(finder->setup->set, index);
}

static Play *search_for_win(Finder *finder, guint index)
{
    Setup setup = *finder->setup;
    SearchLimits share = finder->limits;
    gint64 start = g_get_monotonic_time();

    setup.level = index;
    share.seconds /= finder->searches_left--;
    if (share.seconds < LEAST_SECONDS)
        return NULL;

    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Search) search = search_new(play, share);
    Verdict verdict = tool_run_search(search);

    finder->limits.seconds -= (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    if (verdict != VERDICT_WON)
        return NULL;
    play_run(play, search_inputs(search));
    return g_steal_pointer(&play);
}

static Play *find_win(const LevelSet *set, guint index, GCancellable *cancellable, gpointer data)
{
    Finder *finder = data;
    const Play *replay = find_replay(finder, index);

    if (replay)
        return play_copy(replay);
    if (can_use_stored_win(finder, index))
        return stored_win_for(set, index);
    return finder->searches_left > 0 ? search_for_win(finder, index) : NULL;
}

MapWins *tool_find_wins(const Setup *setup, const MapOptions *options, const GPtrArray *replays,
                        SearchLimits limits)
{
    const Game *game = setup->set->game;
    gboolean looks_further = options->kind != MAP_MAPS && map_needs_wins(game, options);
    Finder finder = {setup, replays, looks_further && has_usual_setup(setup), limits};

    for (guint i = 0; looks_further && game->solving && i < options->count; i++)
        finder.searches_left += !find_replay(&finder, options->first + i) &&
                                !can_use_stored_win(&finder, options->first + i);
    return map_wins_find(setup->set, options, &(MapWinSource){find_win, .data = &finder}, NULL);
}

static char *list_missing(const MapOptions *options)
{
    GString *list = g_string_new(NULL);
    guint count = 0;

    for (guint index = 0; index < options->first + options->count; index++) {
        if (map_wins_lack(options->wins, options, index) && ++count <= MOST_NAMED)
            g_string_append_printf(list, count > 1 ? ", %u" : "%u", index + 1);
    }
    if (count > MOST_NAMED)
        g_string_append(list, "…");
    return g_string_free(list, FALSE);
}

Status tool_report_missing_wins(const LevelSet *set, const MapOptions *options)
{
    gboolean is_walkthrough = options->kind == MAP_WALKTHROUGH;
    guint missing = map_wins_count_missing(options->wins, options);

    if (missing == 0 || options->kind == MAP_MAPS || options->hides_walkthroughs)
        return STATUS_YES;

    g_autofree char *levels = list_missing(options);

    tool_complain(STATUS_NO,
                  ngettext("no win was found for level %s, so it has no walkthrough",
                           "no win was found for levels %s, so they have no walkthroughs", missing),
                  levels);
    return tool_complain(
        is_walkthrough && (missing == options->count || set->game->story) ? STATUS_NO : STATUS_YES,
        "%s",
        set->game->solving ? _("give a winning replay with --route, or allow more --seconds")
                           : _("give a winning replay with --route"));
}
