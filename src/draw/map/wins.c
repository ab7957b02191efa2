#include "wins.h"

#include "core/model/route.h"
#include "core/records/stored-wins.h"
#include "core/solve/search.h"

typedef struct {
    GArray *route; /* NULL if there is no win */
} Entry;

struct MapWins {
    guint first, count;
    gboolean has_walkthroughs;
    Entry entries[];
};

static gboolean needs_walkthroughs(const MapOptions *options)
{
    return options->kind == MAP_WALKTHROUGH ||
           (options->kind == MAP_BOOK && !(options->hides_walkthroughs && options->hides_hints));
}

gboolean map_needs_wins(const Game *game, const MapOptions *options)
{
    return !game->story &&
           (needs_walkthroughs(options) || (options->kind == MAP_MAPS && options->shows_routes));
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
    guint count = map_needs_wins(set->game, options) ? options->count : 0;
    g_autoptr(MapWins) wins = g_atomic_rc_box_alloc0(sizeof(MapWins) + count * sizeof(Entry));

    wins->first = options->first;
    wins->count = count;
    wins->has_walkthroughs = needs_walkthroughs(options);
    for (guint i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
        if (source->on_progress)
            source->on_progress(i, count, source->data);

        g_autoptr(Play) win = find_win(set, wins->first + i, source, cancellable);

        if (!win)
            continue;
        wins->entries[i].route = route_of(win);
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
    }
}

void map_wins_unref(MapWins *wins)
{
    g_atomic_rc_box_release_full(wins, clear_wins);
}

gboolean map_wins_cover(const MapWins *wins, const MapOptions *options)
{
    return options->first >= wins->first &&
           options->first + options->count <= wins->first + wins->count &&
           (wins->has_walkthroughs || !needs_walkthroughs(options));
}

static const Entry *find_entry(const MapWins *wins, guint index)
{
    static const Entry none;

    return wins && index >= wins->first && index - wins->first < wins->count
               ? &wins->entries[index - wins->first]
               : &none;
}

guint map_wins_count_missing(const MapWins *wins, const MapOptions *options)
{
    guint missing = 0;

    for (guint i = 0; i < options->count; i++)
        missing += !find_entry(wins, options->first + i)->route;
    return missing;
}

const GArray *map_wins_get_route(const MapWins *wins, guint index)
{
    return find_entry(wins, index)->route;
}
