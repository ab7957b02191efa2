#include "wins.h"

#include "core/model/route.h"
#include "core/records/stored-wins.h"
#include "core/solve/search.h"

typedef struct {
    GArray *route; /* NULL if there is no win */
    Walkthrough *walkthrough;
} Entry;

typedef struct {
    guint first, count;
} Run;

struct MapWins {
    const Game *game;
    guint first, count;
    gboolean has_walkthroughs;
    Entry entries[];
};

static gboolean needs_walkthroughs(const MapOptions *options)
{
    return options->kind == MAP_WALKTHROUGH ||
           (options->kind == MAP_BOOK && !(options->hides_walkthroughs && options->hides_hints));
}

/* The levels whose wins are of use. A story has one win, which belongs to its first level. */
static Run find_needed(const Game *game, const MapOptions *options)
{
    gboolean tells_story =
        options->kind == MAP_WALKTHROUGH ||
        (options->kind == MAP_BOOK && options->first == 0 && !options->hides_walkthroughs);
    gboolean uses_wins =
        needs_walkthroughs(options) || (options->kind == MAP_MAPS && options->shows_routes);

    return game->story ? (Run){0, tells_story}
                       : (Run){options->first, uses_wins ? options->count : 0};
}

gboolean map_needs_wins(const Game *game, const MapOptions *options)
{
    return find_needed(game, options).count > 0;
}

static Play *search_for_win(const LevelSet *set, guint index, double seconds,
                            GCancellable *cancellable)
{
    Setup setup = setup_for(set, index, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Search) search = search_new(play, (SearchLimits){seconds});

    if (search_run(search, cancellable) != VERDICT_WON)
        return NULL;
    play_run(play, search_inputs(search));
    return g_steal_pointer(&play);
}

static Play *find_win(const LevelSet *set, guint index, const MapWinSource *source,
                      GCancellable *cancellable)
{
    Play *win = source->find ? source->find(set, index, cancellable, source->data)
                             : stored_win_for(set, index);

    if (win || source->search_seconds <= 0 || !set->game->solving)
        return win;
    return search_for_win(set, index, source->search_seconds, cancellable);
}

MapWins *map_wins_find(const LevelSet *set, const MapOptions *options, const MapWinSource *source,
                       GCancellable *cancellable)
{
    Run needed = find_needed(set->game, options);
    guint count = needed.count;
    g_autoptr(MapWins) wins = g_atomic_rc_box_alloc0(sizeof(MapWins) + count * sizeof(Entry));

    wins->game = set->game;
    wins->first = needed.first;
    wins->count = count;
    wins->has_walkthroughs = needs_walkthroughs(options);
    for (guint i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
        if (source->on_progress)
            source->on_progress(i, count, source->data);

        g_autoptr(Play) win = find_win(set, wins->first + i, source, cancellable);

        if (!win)
            continue;
        wins->entries[i].route = route_of(win);
        if (wins->has_walkthroughs)
            wins->entries[i].walkthrough = walkthrough_new(win, cancellable);
    }
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&wins);
}

MapWins *map_wins_ref(const MapWins *wins)
{
    return g_atomic_rc_box_acquire((MapWins *)wins);
}

static void clear_wins(gpointer data)
{
    MapWins *wins = data;

    for (guint i = 0; i < wins->count; i++) {
        g_clear_pointer(&wins->entries[i].route, g_array_unref);
        g_clear_pointer(&wins->entries[i].walkthrough, walkthrough_free);
    }
}

void map_wins_unref(MapWins *wins)
{
    g_atomic_rc_box_release_full(wins, clear_wins);
}

gboolean map_wins_cover(const MapWins *wins, const MapOptions *options)
{
    Run needed = find_needed(wins->game, options);

    return needed.count == 0 || (needed.first >= wins->first &&
                                 needed.first + needed.count <= wins->first + wins->count &&
                                 (wins->has_walkthroughs || !needs_walkthroughs(options)));
}

static const Entry *find_entry(const MapWins *wins, guint index)
{
    static const Entry none;

    return wins && index >= wins->first && index - wins->first < wins->count
               ? &wins->entries[index - wins->first]
               : &none;
}

gboolean map_wins_lack(const MapWins *wins, const MapOptions *options, guint index)
{
    Run needed = find_needed(wins->game, options);

    return index >= needed.first && index - needed.first < needed.count &&
           !find_entry(wins, index)->route;
}

guint map_wins_count_missing(const MapWins *wins, const MapOptions *options)
{
    Run needed = find_needed(wins->game, options);
    guint missing = 0;

    for (guint i = 0; i < needed.count; i++)
        missing += map_wins_lack(wins, options, needed.first + i);
    return missing;
}

const Walkthrough *map_wins_get_walkthrough(const MapWins *wins, guint index)
{
    return find_entry(wins, index)->walkthrough;
}

const GArray *map_wins_get_route(const MapWins *wins, guint index)
{
    return find_entry(wins, index)->route;
}
