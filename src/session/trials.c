#include "trials.h"

#include <glib/gi18n.h>

#include "background.h"
#include "options.h"
#include "signals.h"

typedef struct {
    Moves *moves[KB_TRIAL_KINDS];
    Level *failed_on; /* the board that the win fails on, or NULL */
    Moment failure;
} Trial;

/* The other thread's, while it has a set. */
typedef struct {
    LevelSet *set;
    guint index;
    Moves *win; /* NULL if it is to look for one */
    Play *result;
    gboolean was_known;
    Moment failure;
} Check;

struct _KbTrials {
    GObject parent;
    KbDocument *document;
    KbRecords *records;
    LevelSet *set;      /* the document's, as it was last seen */
    GHashTable *trials; /* by index */

    LevelSet *moved; /* the last set with a moved start, while `set` is what it was made from */
    Point moved_start;

    Check check;
    gboolean needs_check;
    Play *carried; /* the proof that was kept for a board that has not been saved */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbTrials, kb_trials, G_TYPE_OBJECT)

static void free_trial(gpointer data)
{
    Trial *trial = data;

    for (int kind = 0; kind < KB_TRIAL_KINDS; kind++)
        g_clear_pointer(&trial->moves[kind], moves_unref);
    g_clear_pointer(&trial->failed_on, level_unref);
    g_free(trial);
}

static Trial *trial_of(KbTrials *self, guint index)
{
    if (!g_hash_table_contains(self->trials, GUINT_TO_POINTER(index)))
        g_hash_table_insert(self->trials, GUINT_TO_POINTER(index), g_new0(Trial, 1));
    return g_hash_table_lookup(self->trials, GUINT_TO_POINTER(index));
}

static guint current(KbTrials *self)
{
    return kb_document_get_index(self->document);
}

static void set_moves(Trial *trial, KbTrialKind kind, Moves *moves)
{
    g_clear_pointer(&trial->moves[kind], moves_unref);
    trial->moves[kind] = moves;
}

/* The win */

static void start_check(KbTrials *self);

static void run_check(gpointer data)
{
    KbTrials *self = data;
    Check *check = &self->check;
    ReplayStore *replays = kb_records_get_replays(self->records);

    check->result = replay_store_any_win(replays, check->set, check->index);
    check->was_known = check->result != NULL;
    if (check->was_known || !check->win)
        return;
    check->result = moves_play(check->win, check->set, check->index);
    if (!play_counts_as_won(check->result))
        check->failure = moves_find_parting(check->win, check->result);
}

/* Each takes the place of the last, or every stroke would leave a file behind. */
static void carry_proof(KbTrials *self, const Play *proof)
{
    if (self->carried)
        kb_records_remove_replay(self->records, REPLAY_PROOF, play_setup(self->carried));
    g_clear_pointer(&self->carried, play_free);
    kb_records_keep_replay(self->records, REPLAY_PROOF, proof);
    if (kb_document_is_modified(self->document))
        self->carried = play_copy(proof);
}

static void take_result(KbTrials *self, const Check *check)
{
    Trial *trial = trial_of(self, check->index);

    g_clear_pointer(&trial->failed_on, level_unref);
    if (!play_counts_as_won(check->result)) {
        trial->failed_on = level_ref(level_set_get(check->set, check->index));
        trial->failure = check->failure;
        return;
    }
    set_moves(trial, KB_TRIAL_WIN, moves_from_play(check->result, NULL));
    if (!check->was_known)
        carry_proof(self, check->result);
}

static void finish_check(gpointer data)
{
    g_autoptr(KbTrials) self = data;
    Check check = self->check;
    g_autoptr(LevelSet) checked = check.set;
    g_autoptr(Moves) win = check.win;
    g_autoptr(Play) result = check.result;

    self->check = (Check){0};
    if (result && level_set_differs_only_at(checked, self->set, check.index)) {
        take_result(self, &check);
        g_signal_emit(self, changed_signal, 0);
    }
    if (self->needs_check)
        start_check(self);
}

/* One at a time, so that quick strokes don't each start one. */
static void start_check(KbTrials *self)
{
    Moves *win = trial_of(self, current(self))->moves[KB_TRIAL_WIN];

    self->needs_check = self->check.set != NULL;
    if (self->needs_check || !self->set->game->inspector)
        return;
    self->check = (Check){level_set_ref(self->set), current(self), win ? moves_ref(win) : NULL};
    kb_background_run(KB_QUEUE_READING, run_check, finish_check, g_object_ref(self));
}

static void keep_carried_proof(KbTrials *self)
{
    g_clear_pointer(&self->carried, play_free);
}

/* A win may have been found some other way, as by the solver. */
static void on_records_changed(KbTrials *self)
{
    Trial *trial = trial_of(self, current(self));

    if (!trial->moves[KB_TRIAL_WIN] || trial->failed_on)
        start_check(self);
}

/* Following the document */

/* What was kept goes with each level, wherever that is in the set now. */
static void follow_levels(KbTrials *self, const LevelSet *set)
{
    GHashTable *trials = g_hash_table_new_full(NULL, NULL, NULL, free_trial);
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    GHashTableIter old;

    for (guint i = 0; i < level_set_count(set); i++)
        g_hash_table_insert(places, (gpointer)level_set_get(set, i), GUINT_TO_POINTER(i));
    g_hash_table_iter_init(&old, self->trials);
    for (gpointer index, trial, place; g_hash_table_iter_next(&old, &index, &trial);) {
        if (g_hash_table_lookup_extended(places, level_set_get(self->set, GPOINTER_TO_UINT(index)),
                                         NULL, &place)) {
            g_hash_table_insert(trials, place, trial);
            g_hash_table_iter_steal(&old);
        }
    }
    g_hash_table_unref(self->trials);
    self->trials = trials;
}

static void on_level_changed(KbTrials *self)
{
    const LevelSet *set = kb_document_get_set(self->document);

    if (set != self->set) {
        gboolean is_same = level_set_equal(self->set, set); /* as after saving a folder */

        if (!is_same && !level_set_differs_only_at(self->set, set, current(self)))
            follow_levels(self, set);
        if (!is_same)
            g_clear_pointer(&self->moved, level_set_unref);
        level_set_unref(self->set);
        self->set = level_set_ref(set);
    }
    if (self->carried && play_setup(self->carried)->level != current(self))
        keep_carried_proof(self);
    start_check(self);
}

/* Tests */

gboolean kb_trials_has_moved_start(KbTrials *self, const Play *play)
{
    return play_setup(play)->set == self->moved;
}

void kb_trials_keep(KbTrials *self, KbTrialKind kind, const Play *play)
{
    const Point *start = kb_trials_has_moved_start(self, play) ? &self->moved_start : NULL;
    guint index = play_setup(play)->level;

    if (index >= level_set_count(self->set))
        return;
    set_moves(trial_of(self, index), kind, moves_from_play(play, start));
    g_signal_emit(self, changed_signal, 0);
}

Moves *kb_trials_get(KbTrials *self, KbTrialKind kind)
{
    return trial_of(self, current(self))->moves[kind];
}

static void note_moved_start(KbTrials *self, const LevelSet *moved, Point start)
{
    g_clear_pointer(&self->moved, level_set_unref);
    self->moved = level_set_ref(moved);
    self->moved_start = start;
}

Play *kb_trials_play(KbTrials *self, KbTrialKind kind)
{
    const Moves *moves = kb_trials_get(self, kind);
    Play *play = moves_play(moves, self->set, current(self));

    if (moves_start(moves))
        note_moved_start(self, play_setup(play)->set, *moves_start(moves));
    return play;
}

Play *kb_trials_play_from(KbTrials *self, Point start)
{
    g_autoptr(LevelSet) moved = level_set_move_start(self->set, current(self), start);

    note_moved_start(self, moved, start);
    return kb_play_new(moved, current(self));
}

gboolean kb_trials_find_failure(KbTrials *self, Moment *moment)
{
    const Trial *trial = trial_of(self, current(self));

    *moment = trial->failure;
    return trial->failed_on &&
           level_same_board(trial->failed_on, level_set_get(self->set, current(self)));
}

void kb_trials_add_failure_to(KbTrials *self, Problems *faults)
{
    Moment moment;

    if (!kb_trials_find_failure(self, &moment))
        return;

    g_autofree char *time = ticks_to_time(self->set->game, moment.tick);

    problems_mark(faults, area_between(moment.square, moment.square),
                  _("the moves that won before now fail on (%d,%d) at %s"), moment.square.x,
                  moment.square.y, time);
}

KbTrials *kb_trials_new(KbDocument *document, KbRecords *records)
{
    KbTrials *self = g_object_new(KB_TYPE_TRIALS, NULL);

    self->document = g_object_ref(document);
    self->records = g_object_ref(records);
    self->set = level_set_ref(kb_document_get_set(document));
    self->trials = g_hash_table_new_full(NULL, NULL, NULL, free_trial);
    kb_connect(document, "notify::level", on_level_changed, self);
    kb_connect(document, "saved", keep_carried_proof, self);
    kb_connect(records, "changed", on_records_changed, self);
    start_check(self);
    return self;
}

static void finalize(GObject *object)
{
    KbTrials *self = KB_TRIALS(object);

    keep_carried_proof(self);
    g_clear_pointer(&self->moved, level_set_unref);
    g_hash_table_unref(self->trials);
    level_set_unref(self->set);
    g_object_unref(self->records);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kb_trials_parent_class)->finalize(object);
}

static void kb_trials_class_init(KbTrialsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_trials_init(KbTrials *self)
{
}
