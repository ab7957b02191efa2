#include "records.h"

#include "background.h"
#include "settings.h"
#include "signals.h"

struct _KbRecords {
    GObject parent;
    char *folder;
    Progress *progress;
    ReplayStore *replays;
    guint change_source;
};

/* One write. Each kind of work uses only some of its members. */
typedef struct {
    KbRecords *records;
    ReplayKind kind;
    Play *play;
    gboolean is_new_attempt;
    char *name;
    KbWrittenFunc on_written;
    gpointer data;
    GError *error;
} Write;

static guint changed_signal, failed_signal;

G_DEFINE_FINAL_TYPE(KbRecords, kb_records, G_TYPE_OBJECT)

static gboolean emit_changed(gpointer data)
{
    KbRecords *self = data;

    self->change_source = 0;
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

/* Not at once, since a session keeps its records in the middle of a change of mode. */
static void queue_changed(KbRecords *self)
{
    if (!self->change_source)
        self->change_source = g_idle_add_full(G_PRIORITY_HIGH, emit_changed, self, NULL);
}

static void finish_write(gpointer data)
{
    g_autofree Write *write = data;

    if (write->on_written)
        write->on_written(write->data, write->error);
    else if (write->error)
        g_signal_emit(write->records, failed_signal, 0, write->error->message);
    if (write->play)
        queue_changed(write->records); /* statistics and scores are read from their files */
    g_clear_error(&write->error);
    g_clear_pointer(&write->play, play_free);
    g_free(write->name);
    g_object_unref(write->records);
}

static void start_write(KbRecords *self, KbQueue queue, KbBackgroundFunc work, Write write)
{
    write.records = g_object_ref(self);
    kb_background_run(queue, work, finish_write, g_memdup2(&write, sizeof write));
}

static void write_progress(gpointer data)
{
    Write *write = data;

    progress_save(write->records->progress, &write->error);
}

void kb_records_raise_standing(KbRecords *self, const Setup *setup, Standing standing)
{
    if (!progress_raise(self->progress, setup->set, setup->level, standing))
        return;
    start_write(self, KB_QUEUE_RECORDS, write_progress, (Write){0});
    queue_changed(self);
}

/* The best time counts too, since a win from before there were awards has none stored. */
Awards kb_records_get_awards(KbRecords *self, const LevelSet *set, guint level)
{
    if (progress_standing(self->progress, set, level) != STANDING_WON)
        return 0;

    Awards offered = awards_on_offer(set, level);
    Awards awards = award_bit(AWARD_WON) | (progress_awards(self->progress, set, level) & offered);
    guint best = awards == offered ? 0 : replay_store_ticks(self->replays, REPLAY_BEST, set, level);

    return best ? awards | awards_for_time(set, level, best) : awards;
}

void kb_records_keep_win(KbRecords *self, const Play *win)
{
    const Setup *setup = play_setup(win);

    /* What a former edition's best time earned is written down before this win hides that time. */
    Awards awards = awards_of_play(win) | kb_records_get_awards(self, setup->set, setup->level);
    gboolean has_risen = progress_raise(self->progress, setup->set, setup->level, STANDING_WON);

    if (progress_add_awards(self->progress, setup->set, setup->level, awards) || has_risen)
        start_write(self, KB_QUEUE_RECORDS, write_progress, (Write){0});
    kb_records_keep_replay(self, play_is_helped(win) ? REPLAY_HELPED : REPLAY_BEST, win);
}

static void write_statistics(gpointer data)
{
    Write *write = data;

    statistics_count(write->records->folder, write->play, write->is_new_attempt, &write->error);
}

void kb_records_count_play(KbRecords *self, const Play *play, gboolean is_new_attempt)
{
    start_write(self, KB_QUEUE_RECORDS, write_statistics,
                (Write){.play = play_copy(play), .is_new_attempt = is_new_attempt});
}

static void write_replays(gpointer data)
{
    Write *write = data;

    replay_store_flush(write->records->replays, write->kind, &write->error);
}

void kb_records_keep_replay_full(KbRecords *self, ReplayKind kind, const Play *play,
                                 KbWrittenFunc on_written, gpointer data)
{
    replay_store_put(self->replays, kind, play);
    start_write(self, KB_QUEUE_REPLAYS, write_replays,
                (Write){.kind = kind, .on_written = on_written, .data = data});
    queue_changed(self);
}

void kb_records_keep_replay(KbRecords *self, ReplayKind kind, const Play *play)
{
    kb_records_keep_replay_full(self, kind, play, NULL, NULL);
}

void kb_records_remove_replay(KbRecords *self, ReplayKind kind, const Setup *setup)
{
    replay_store_remove(self->replays, kind, setup->set, setup->level);
    start_write(self, KB_QUEUE_REPLAYS, write_replays, (Write){.kind = kind});
    queue_changed(self);
}

GArray *kb_records_load_scores(KbRecords *self, const Setup *setup)
{
    g_autoptr(GError) error = NULL;
    GArray *scores = scores_load(self->folder, setup, &error);

    if (error)
        g_signal_emit(self, failed_signal, 0, error->message);
    return scores;
}

static void write_score(gpointer data)
{
    Write *write = data;

    scores_add(write->records->folder, write->play, write->name, &write->error);
}

void kb_records_add_score(KbRecords *self, const Play *play, const char *name)
{
    start_write(self, KB_QUEUE_RECORDS, write_score,
                (Write){.play = play_copy(play), .name = g_strdup(name)});
}

GArray *kb_records_load_statistics(KbRecords *self, const LevelSet *set, GError **error)
{
    GArray *stats = statistics_load(self->folder, set, error);

    if (g_settings_get_boolean(kb_settings(), "easiest-first"))
        statistics_sort_easiest_first(stats);
    return stats;
}

const char *kb_records_get_folder(KbRecords *self)
{
    return self->folder;
}

Progress *kb_records_get_progress(KbRecords *self)
{
    return self->progress;
}

ReplayStore *kb_records_get_replays(KbRecords *self)
{
    return self->replays;
}

static void read_progress(gpointer data)
{
    Write *write = data;

    progress_reload(write->records->progress, &write->error);
}

static void on_progress_read(gpointer data, const GError *error)
{
    KbRecords *self = data;

    if (error)
        g_signal_emit(self, failed_signal, 0, error->message);
    queue_changed(self);
}

void kb_records_reload(KbRecords *self)
{
    start_write(self, KB_QUEUE_READING, read_progress,
                (Write){.on_written = on_progress_read, .data = self});
}

KbRecords *kb_records_new(const char *folder)
{
    KbRecords *self = g_object_new(KB_TYPE_RECORDS, NULL);

    self->folder = g_strdup(folder);
    self->progress = progress_new(folder);
    self->replays = replay_store_new(folder);
    return self;
}

static void finalize(GObject *object)
{
    KbRecords *self = KB_RECORDS(object);

    g_clear_handle_id(&self->change_source, g_source_remove);
    progress_free(self->progress);
    replay_store_free(self->replays);
    g_free(self->folder);
    G_OBJECT_CLASS(kb_records_parent_class)->finalize(object);
}

static void kb_records_class_init(KbRecordsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
    failed_signal = kb_signal_new_with(class, "failed", G_TYPE_STRING);
}

static void kb_records_init(KbRecords *self)
{
}
