#include "check.h"

#include "background.h"
#include "core/edit/forecast-view.h"
#include "core/solve/search.h"
#include "options.h"

enum {
    SEED = 1, /* the tool's, so that the two agree, and a check can be repeated */
    FIRST_SECONDS = 10,
    GROWTH = 3,
    LONGEST_SECONDS = 3600,
};

struct KbCheckTask {
    KbCheck *check; /* the main thread's; NULL once the result is not wanted */
    void (*on_done)(gpointer data);
    gpointer data;
    KbRecords *records;
    GCancellable *cancellable;

    /* The other thread's. */
    KbCheckSteps step;
    Play *start;
    Search *search;
    Verdict verdict;
    Play *win;
    Review *review;
    Difficulty difficulty;
};

KbCheck *kb_check_new(const LevelSet *set, guint index, GArray *guarded)
{
    KbCheck *check = g_new0(KbCheck, 1);

    check->setup = setup_for(level_set_ref(set), index, SEED);
    check->guarded = guarded;
    kb_options_recall(&check->setup);
    return check;
}

static void forget_win(KbCheck *check)
{
    g_clear_pointer(&check->review, review_free);
    g_clear_pointer(&check->win_inputs, g_free);
    g_clear_pointer(&check->route_marks, g_array_unref);
}

void kb_check_free(KbCheck *check)
{
    kb_check_interrupt(check);
    forget_win(check);
    g_clear_pointer(&check->guarded, g_array_unref);
    level_set_unref((LevelSet *)check->setup.set);
    g_free(check);
}

KbCheckState kb_check_get_state(const KbCheck *check)
{
    if (!check)
        return KB_CHECK_NONE;
    if (check->review)
        return KB_CHECK_WON;
    if (check->steps & (KB_STEP_RECALL | KB_STEP_SEARCH))
        return check->task ? KB_CHECK_CHECKING : KB_CHECK_WAITING;
    return check->is_impossible ? KB_CHECK_IMPOSSIBLE : KB_CHECK_UNKNOWN;
}

int kb_check_next_seconds(const KbCheck *check)
{
    return CLAMP(check->seconds * GROWTH, FIRST_SECONDS, LONGEST_SECONDS);
}

static void run_task(gpointer data)
{
    KbCheckTask *task = data;
    const Setup *setup = play_setup(task->start);

    if (task->step == KB_STEP_RECALL) {
        task->win =
            replay_store_any_win(kb_records_get_replays(task->records), setup->set, setup->level);
    } else if (task->step == KB_STEP_RATE) {
        task->difficulty = difficulty_estimate(setup, task->cancellable);
    } else {
        task->verdict = search_run(task->search, task->cancellable);
        if (task->verdict == VERDICT_WON) {
            task->win = play_copy(task->start);
            play_run(task->win, search_inputs(task->search));
            play_mark_shown(task->win);
        }
    }
    if (task->win && play_counts_as_won(task->win))
        task->review = review_new(task->win, task->cancellable);
}

static void take_win(KbCheck *check, KbCheckTask *task)
{
    if (task->step == KB_STEP_SEARCH)
        kb_records_keep_replay(task->records, REPLAY_PROOF, task->win);
    if (!check->is_wanted_in_full)
        check->steps &= ~KB_STEP_SEARCH;
    if (!check->guarded && !check->difficulty.grade)
        check->steps |= KB_STEP_RATE;
    if (check->review && check->review->ticks <= task->review->ticks)
        return;
    forget_win(check);
    check->review = g_steal_pointer(&task->review);
    check->win_setup = *play_setup(task->win);
    check->win_setup.set = NULL;
    check->win_inputs = g_strndup(play_inputs(task->win), play_position(task->win));
    check->route_marks = mark_route(check->review->route);
}

static void take_result(KbCheck *check, KbCheckTask *task)
{
    check->task = NULL;
    check->steps &= ~task->step;
    if (task->step == KB_STEP_RATE)
        check->difficulty = task->difficulty;
    if (task->step == KB_STEP_SEARCH) {
        check->seconds = kb_check_next_seconds(check);
        check->is_impossible = task->verdict == VERDICT_IMPOSSIBLE;
        if (check->is_impossible && !check->guarded)
            play_find_deadlock(task->start, &check->deadlock);
    }
    if (task->review)
        take_win(check, task);
}

static void finish_task(gpointer data)
{
    g_autofree KbCheckTask *task = data;

    if (task->check)
        take_result(task->check, task);
    g_clear_pointer(&task->review, review_free);
    g_clear_pointer(&task->win, play_free);
    g_clear_pointer(&task->search, search_free);
    play_free(task->start);
    g_object_unref(task->cancellable);
    g_object_unref(task->records);
    task->on_done(task->data);
}

/* A core is left for the maker, who goes on drawing. */
static Search *new_search(const KbCheck *check, const Play *start)
{
    SearchLimits limits = {kb_check_next_seconds(check), MAX(g_get_num_processors(), 2) - 1};

    return check->guarded ? search_new_untouched(start, limits, (const Point *)check->guarded->data,
                                                 check->guarded->len)
                          : search_new(start, limits);
}

void kb_check_start(KbCheck *check, KbRecords *records, void (*on_done)(gpointer data),
                    gpointer data)
{
    KbCheckTask *task = g_new(KbCheckTask, 1);

    *task = (KbCheckTask){
        .check = check,
        .on_done = on_done,
        .data = data,
        .records = g_object_ref(records),
        .cancellable = g_cancellable_new(),
        .step = 1U << g_bit_nth_lsf(check->steps, -1),
        .start = play_new(&check->setup),
    };
    if (task->step == KB_STEP_SEARCH)
        task->search = new_search(check, task->start);
    check->task = task;
    kb_background_run(KB_QUEUE_READING, run_task, finish_task, task);
}

void kb_check_interrupt(KbCheck *check)
{
    KbCheckTask *task = g_steal_pointer(&check->task);

    if (task) {
        task->check = NULL;
        g_cancellable_cancel(task->cancellable);
    }
}

Play *kb_check_play_win(const KbCheck *check, const LevelSet *set, guint index)
{
    Setup setup = check->win_setup;

    setup.set = set;
    setup.level = index;

    Play *win = play_new(&setup);

    play_run(win, check->win_inputs);
    play_mark_shown(win);
    return win;
}

static void mark_squares(Scene *scene, MarkStyle style, const GArray *squares)
{
    for (guint i = 0; squares && i < squares->len; i++) {
        Point square = g_array_index(squares, Point, i);

        scene_add_mark(scene, style, area_between(square, square), 0);
    }
}

/* What was to be left alone is not also called unneeded. */
void kb_check_mark(const KbCheck *check, Scene *scene)
{
    if (check->review)
        g_array_append_vals(scene->marks, check->route_marks->data, check->route_marks->len);
    if (check->guarded)
        mark_squares(scene, MARK_GUARDED, check->guarded);
    else if (check->review)
        mark_squares(scene, MARK_UNNEEDED, check->review->unneeded);
    deadlock_add_marks(&check->deadlock, scene);
}
