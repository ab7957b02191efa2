#include "checker.h"

#include "core/solve/touching.h"
#include "options.h"
#include "settings.h"
#include "signals.h"

struct _KbChecker {
    GObject parent;
    KbDocument *document;
    KbRecords *records;
    LevelSet *set;        /* the document's, as it was last seen */
    GHashTable *by_board; /* it owns the plain checks; a key is a digest */
    GPtrArray *by_index;  /* the same for each level, or NULL */
    KbCheck *question;    /* about a selection, or NULL */
    gboolean is_working;  /* until a task is over, even one that was interrupted */
    gboolean shows_review, has_checked_all;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbChecker, kb_checker, G_TYPE_OBJECT)

static guint current_index(KbChecker *self)
{
    return kb_document_get_index(self->document);
}

static KbCheck *check_at(KbChecker *self, guint index)
{
    return index < self->by_index->len ? self->by_index->pdata[index] : NULL;
}

static KbCheck *current_check(KbChecker *self)
{
    return self->question ? self->question : check_at(self, current_index(self));
}

const KbCheck *kb_checker_get(KbChecker *self, guint index)
{
    return check_at(self, index);
}

const KbCheck *kb_checker_get_current(KbChecker *self)
{
    return current_check(self);
}

/* The queue */

/* A difficulty is slow to estimate, so that waits until its level is being looked at. */
static KbCheck *find_next(KbChecker *self)
{
    KbCheck *current = current_check(self);

    if (current && current->steps & (self->shows_review ? ~0U : ~(guint)KB_STEP_RATE))
        return current;
    for (guint i = 0; i < self->by_index->len; i++) {
        if (check_at(self, i) && check_at(self, i)->steps & ~KB_STEP_RATE)
            return check_at(self, i);
    }
    return NULL;
}

gboolean kb_checker_is_busy(KbChecker *self)
{
    return find_next(self) != NULL;
}

static void on_step_done(gpointer data);

static void start_next(KbChecker *self)
{
    KbCheck *next = self->is_working ? NULL : find_next(self);

    if (next) {
        self->is_working = TRUE;
        kb_check_start(next, self->records, on_step_done, g_object_ref(self));
    }
}

static void carry_on(KbChecker *self)
{
    start_next(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_step_done(gpointer data)
{
    g_autoptr(KbChecker) self = data;

    self->is_working = FALSE;
    carry_on(self);
}

/* Whatever else is running makes way, and starts again afterwards. */
static void put_current_first(KbChecker *self)
{
    KbCheck *current = current_check(self);

    for (guint i = 0; current->steps && i < self->by_index->len; i++) {
        if (check_at(self, i) && check_at(self, i) != current)
            kb_check_interrupt(check_at(self, i));
    }
    kb_checker_show_review(self, TRUE);
}

/* Following the document */

static GHashTable *new_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)kb_check_free);
}

/* Of a board that no level has now. An answer is kept, since Undo may bring the board back. */
static void set_aside(KbChecker *self, GHashTable *checks)
{
    GHashTableIter iter;
    gpointer key, check;

    g_hash_table_iter_init(&iter, checks);
    while (g_hash_table_iter_next(&iter, &key, &check)) {
        kb_check_interrupt(check);
        if (kb_check_get_state(check) != KB_CHECK_WAITING) {
            g_hash_table_iter_steal(&iter);
            g_hash_table_insert(self->by_board, key, check);
        }
    }
}

/* Finds each level's check, and stops those that no level has. */
static void match_boards(KbChecker *self)
{
    g_autoptr(GHashTable) old = self->by_board;
    gboolean has_checks = g_hash_table_size(old) > 0;

    self->by_board = new_table();
    g_ptr_array_set_size(self->by_index, 0);
    for (guint i = 0; has_checks && i < level_set_count(self->set); i++) {
        g_autofree char *digest = level_digest(level_set_get(self->set, i));
        gpointer key = NULL, check = NULL;

        if (g_hash_table_steal_extended(old, digest, &key, &check))
            g_hash_table_insert(self->by_board, key, check);
        g_ptr_array_add(self->by_index, g_hash_table_lookup(self->by_board, digest));
    }
    set_aside(self, old);
}

static void on_level_changed(KbChecker *self)
{
    const LevelSet *set = kb_document_get_set(self->document);
    const Setup *asked = self->question ? &self->question->setup : NULL;

    if (set != self->set) {
        level_set_unref(self->set);
        self->set = level_set_ref(set);
        match_boards(self);
    }
    if (asked && !level_same_board(level_set_get(asked->set, asked->level),
                                   level_set_get(set, current_index(self))))
        g_clear_pointer(&self->question, kb_check_free);
    start_next(self); /* with no signal, since the editor announces a change of level itself */
}

static gboolean has_other_options(gpointer key, gpointer data, gpointer unused)
{
    const Setup *asked = &((const KbCheck *)data)->setup;
    Setup now = setup_for(asked->set, asked->level, asked->seed);

    kb_options_recall(&now);
    return memcmp(now.options, asked->options, sizeof now.options) != 0;
}

/* What was found under one choice of rules says nothing of another. */
static void on_options_changed(KbChecker *self)
{
    g_hash_table_foreach_remove(self->by_board, has_other_options, NULL);
    if (self->question && has_other_options(NULL, self->question, NULL))
        g_clear_pointer(&self->question, kb_check_free);
    match_boards(self);
    carry_on(self);
}

/* The maker may have won what the solver could not. */
static void on_records_changed(KbChecker *self)
{
    KbCheck *check = check_at(self, current_index(self));

    if (check && !check->review && !check->steps &&
        replay_store_knows_win(kb_records_get_replays(self->records), self->set,
                               current_index(self))) {
        check->steps |= KB_STEP_RECALL;
        carry_on(self);
    }
}

/* Asking */

static KbCheck *ask_about(KbChecker *self, guint index)
{
    g_autofree char *digest = level_digest(level_set_get(self->set, index));
    KbCheck *check = g_hash_table_lookup(self->by_board, digest);

    if (!check) {
        check = kb_check_new(self->set, index, NULL);
        g_hash_table_insert(self->by_board, g_steal_pointer(&digest), check);
    }
    if (kb_check_get_state(check) == KB_CHECK_UNKNOWN)
        check->steps |= KB_STEP_RECALL | KB_STEP_SEARCH;
    if (check->review && !check->difficulty.grade)
        check->steps |= KB_STEP_RATE;
    check->was_stopped = FALSE;
    return check;
}

/* It searches even if a win is known, since the solver's may be a short cut. */
void kb_checker_check_level(KbChecker *self)
{
    KbCheck *check = ask_about(self, current_index(self));

    check->is_wanted_in_full = TRUE;
    if (check->seconds == 0)
        check->steps |= KB_STEP_SEARCH;
    g_clear_pointer(&self->question, kb_check_free);
    match_boards(self);
    put_current_first(self);
}

void kb_checker_check_all(KbChecker *self)
{
    for (guint i = 0; i < level_set_count(self->set); i++)
        ask_about(self, i);
    self->has_checked_all = TRUE;
    g_clear_pointer(&self->question, kb_check_free);
    match_boards(self);
    kb_checker_show_review(self, TRUE);
}

/* A goal is left out, or any selection that took one in would simply be impossible. */
static GArray *list_guardable(KbChecker *self, Area area)
{
    Setup setup = setup_for(self->set, current_index(self), 1);
    g_autoptr(Play) play = play_new(&setup);
    GArray *squares = g_array_new(FALSE, FALSE, sizeof(Point));

    area = area_intersection(area, grid_area(level_set_get(self->set, setup.level)->layers[0]));
    for (int i = 0; !area_is_empty(area) && i < area.width * area.height; i++) {
        Point square = {area.x + i % area.width, area.y + i / area.width};
        Touchable kind = self->set->game->solving->touching->classify(play_state(play), square);

        if (kind != TOUCHABLE_NOTHING && kind != TOUCHABLE_GOAL)
            g_array_append_val(squares, square);
    }
    return squares;
}

void kb_checker_check_untouched(KbChecker *self, Area area)
{
    g_clear_pointer(&self->question, kb_check_free);
    self->question = kb_check_new(self->set, current_index(self), list_guardable(self, area));
    self->question->steps = self->question->guarded->len > 0 ? KB_STEP_SEARCH : 0;
    put_current_first(self);
}

void kb_checker_look_longer(KbChecker *self)
{
    KbCheck *check = current_check(self);

    g_return_if_fail(check);
    check->steps |= KB_STEP_SEARCH;
    check->was_stopped = FALSE;
    put_current_first(self);
}

/* Returns whether there is nothing to tell of it, since it never had its turn. */
static gboolean stop_check(gpointer key, gpointer data, gpointer current)
{
    KbCheck *check = data;
    KbCheckState state = kb_check_get_state(check);

    if (check->task || check == current) {
        check->was_stopped |= check->steps != 0;
        check->steps = 0;
    }
    check->steps &= KB_STEP_RATE;
    kb_check_interrupt(check);
    return state == KB_CHECK_WAITING && check->seconds == 0 && check != current;
}

void kb_checker_stop(KbChecker *self)
{
    g_hash_table_foreach_remove(self->by_board, stop_check, check_at(self, current_index(self)));
    if (self->question)
        stop_check(NULL, self->question, self->question);
    match_boards(self);
    g_signal_emit(self, changed_signal, 0);
}

gboolean kb_checker_shows_review(KbChecker *self)
{
    return self->shows_review;
}

void kb_checker_show_review(KbChecker *self, gboolean is_shown)
{
    self->shows_review = is_shown;
    if (!is_shown)
        g_clear_pointer(&self->question, kb_check_free);
    carry_on(self);
}

gboolean kb_checker_tally(KbChecker *self, guint counts[KB_CHECK_STATES])
{
    memset(counts, 0, KB_CHECK_STATES * sizeof *counts);
    for (guint i = 0; self->has_checked_all && i < level_set_count(self->set); i++)
        counts[kb_check_get_state(check_at(self, i))]++;
    return self->has_checked_all;
}

KbChecker *kb_checker_new(KbDocument *document, KbRecords *records)
{
    KbChecker *self = g_object_new(KB_TYPE_CHECKER, NULL);

    self->document = g_object_ref(document);
    self->records = g_object_ref(records);
    self->set = level_set_ref(kb_document_get_set(document));
    kb_connect(document, "notify::level", on_level_changed, self);
    kb_connect(records, "changed", on_records_changed, self);
    kb_connect(kb_settings(), "changed::options", on_options_changed, self);
    return self;
}

/* After this it has no checks, and so starts nothing. */
static void dispose(GObject *object)
{
    KbChecker *self = KB_CHECKER(object);

    g_clear_pointer(&self->question, kb_check_free);
    g_ptr_array_set_size(self->by_index, 0);
    g_hash_table_remove_all(self->by_board);
    G_OBJECT_CLASS(kb_checker_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    KbChecker *self = KB_CHECKER(object);

    g_ptr_array_unref(self->by_index);
    g_hash_table_unref(self->by_board);
    level_set_unref(self->set);
    g_object_unref(self->records);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kb_checker_parent_class)->finalize(object);
}

static void kb_checker_class_init(KbCheckerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_checker_init(KbChecker *self)
{
    self->by_board = new_table();
    self->by_index = g_ptr_array_new();
}
