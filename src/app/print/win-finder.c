#include "win-finder.h"

#include "core/solve/search.h"
#include "session/background.h"

#define SECONDS_FOR_ONE 20
#define SECONDS_FOR_EACH 5 /* of several */
#define PROGRESS_INTERVAL 150

struct KbWinFinder {
    KbOrder *order;
    KbRecords *records;
    ReplayStore *replays;
    GCancellable *finding, *searching;

    /* The main thread's */
    const KbWinWatcher *watcher;
    gpointer data;
    guint timer;

    /* The worker's, until it ends */
    GPtrArray *new_wins; /* of Play */
    MapWins *wins;

    GMutex mutex; /* for these two */
    guint done;
    Search *search;
};

static void set_search(KbWinFinder *self, Search *search)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

    self->search = search;
}

static Play *search_for_win(KbWinFinder *self, const LevelSet *set, guint index)
{
    Setup setup = setup_for(set, index, 1);
    SearchLimits limits = {self->order->options.count == 1 ? SECONDS_FOR_ONE : SECONDS_FOR_EACH};
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Search) search = search_new(play, limits);

    set_search(self, search);

    Verdict verdict = search_run(search, self->searching);

    set_search(self, NULL);
    if (verdict != VERDICT_WON)
        return NULL;
    play_run(play, search_inputs(search));
    g_ptr_array_add(self->new_wins, play_copy(play));
    return g_steal_pointer(&play);
}

static Play *find_win(const LevelSet *set, guint index, GCancellable *cancellable, gpointer data)
{
    KbWinFinder *self = data;
    Play *win = replay_store_any_win(self->replays, set, index);

    if (win || !set->game->solving || g_cancellable_is_cancelled(self->searching))
        return win;
    return search_for_win(self, set, index);
}

static void note_progress(guint done, guint count, gpointer data)
{
    KbWinFinder *self = data;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

    self->done = done;
}

static void find_all(gpointer data)
{
    KbWinFinder *self = data;
    MapWinSource source = {find_win, note_progress, self};

    self->wins = map_wins_find(self->order->set, &self->order->options, &source, self->finding);
}

static gboolean report_progress(gpointer data)
{
    KbWinFinder *self = data;
    const MapOptions *options = &self->order->options;

    g_mutex_lock(&self->mutex);

    guint done = self->done;
    double part = self->search ? search_progress(self->search).fraction : 0;

    g_mutex_unlock(&self->mutex);
    self->watcher->on_progress(self->data, options->first + done, (done + part) / options->count);
    return G_SOURCE_CONTINUE;
}

static void finish(gpointer data)
{
    g_autofree KbWinFinder *self = data;

    g_clear_handle_id(&self->timer, g_source_remove);
    for (guint i = 0; i < self->new_wins->len; i++)
        kb_records_keep_replay(self->records, REPLAY_PROOF, self->new_wins->pdata[i]);
    if (self->watcher)
        self->watcher->on_found(self->data, g_steal_pointer(&self->wins));
    g_clear_pointer(&self->wins, map_wins_unref);
    g_ptr_array_unref(self->new_wins);
    g_mutex_clear(&self->mutex);
    g_object_unref(self->searching);
    g_object_unref(self->finding);
    g_object_unref(self->records);
    kb_order_unref(self->order);
}

KbWinFinder *kb_win_finder_start(KbOrder *order, KbRecords *records, gboolean searches,
                                 const KbWinWatcher *watcher, gpointer data)
{
    KbWinFinder *self = g_new(KbWinFinder, 1);

    *self = (KbWinFinder){
        .order = kb_order_ref(order),
        .records = g_object_ref(records),
        .replays = kb_records_get_replays(records),
        .finding = g_cancellable_new(),
        .searching = g_cancellable_new(),
        .watcher = watcher,
        .data = data,
        .timer = g_timeout_add(PROGRESS_INTERVAL, report_progress, self),
        .new_wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free),
    };
    g_mutex_init(&self->mutex);
    if (!searches)
        kb_win_finder_stop_searching(self);
    kb_background_run(KB_QUEUE_READING, find_all, finish, self);
    return self;
}

void kb_win_finder_stop_searching(KbWinFinder *self)
{
    g_cancellable_cancel(self->searching);
}

void kb_win_finder_abandon(KbWinFinder *self)
{
    self->watcher = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->searching);
    g_cancellable_cancel(self->finding);
}
