#include "deadlock-watch.h"

#include "background.h"
#include "clock.h"
#include "core/solve/deadlock.h"
#include "core/solve/solving.h"
#include "settings.h"
#include "signals.h"

/* From a change on the board to the next proof, so a busy board has at most four in a second. */
#define CHECK_DELAY (250 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    KbDeadlockWatch *watch;
    Play *play;
    Deadlock deadlock;
    DeadlockOrigin origin;
} Trace;

struct _KbDeadlockWatch {
    GObject parent;
    KbPlayer *player;
    gboolean is_wanted;
    KbTimer *timer;
    guint64 key; /* of the state that was seen last, or 0 */

    /* What is lost stays lost, proof or no proof, until the play goes back before `lost_from`. */
    gboolean is_lost;
    guint lost_from;
    Trace *trace; /* while the origin is being looked for; the background owns it */
    Deadlock deadlock;
    DeadlockOrigin origin;
    gboolean is_dismissed;
    char *notice;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbDeadlockWatch, kb_deadlock_watch, G_TYPE_OBJECT)

static void update_notice(KbDeadlockWatch *self)
{
    g_autofree char *old = g_steal_pointer(&self->notice);

    if (self->is_lost && !self->trace && !self->is_dismissed)
        self->notice = deadlock_describe(&self->deadlock, &self->origin);
    if (old || self->notice)
        g_signal_emit(self, changed_signal, 0);
}

static void forget(KbDeadlockWatch *self)
{
    self->is_lost = self->is_dismissed = FALSE;
    self->trace = NULL;
    self->key = 0;
    kb_timer_set(self->timer, KB_NEVER);
    update_notice(self);
}

static void trace_origin(gpointer data)
{
    Trace *trace = data;

    play_trace_deadlock(trace->play, &trace->deadlock, &trace->origin);
}

static void on_traced(gpointer data)
{
    g_autofree Trace *trace = data;
    g_autoptr(KbDeadlockWatch) self = trace->watch;

    play_free(trace->play);
    if (self->trace != trace)
        return;
    self->trace = NULL;
    self->origin = trace->origin;
    self->lost_from = trace->origin.is_from_start ? 0 : trace->origin.last_open + 1;
    update_notice(self);
}

static gboolean is_same_deadlock(const Deadlock *a, const Deadlock *b)
{
    return a->reason == b->reason && a->square_count == b->square_count &&
           memcmp(a->squares, b->squares, a->square_count * sizeof *a->squares) == 0;
}

static void check(gpointer data)
{
    KbDeadlockWatch *self = data;
    const Play *play = kb_player_get_play(self->player);
    Deadlock deadlock;

    if (!play_find_deadlock(play, &deadlock) ||
        (self->is_lost && is_same_deadlock(&deadlock, &self->deadlock)))
        return;
    self->deadlock = deadlock;
    if (!self->is_lost) {
        self->is_lost = TRUE;
        self->lost_from = play_position(play);
        self->trace = g_memdup2(&(Trace){g_object_ref(self), play_copy(play)}, sizeof(Trace));
        kb_background_run(KB_QUEUE_READING, trace_origin, on_traced, self->trace);
    }
    update_notice(self);
}

static void follow_play(KbDeadlockWatch *self)
{
    const Play *play = self->player ? kb_player_get_play(self->player) : NULL;
    const GameSolving *solving = play ? play_game(play)->solving : NULL;

    if (!self->is_wanted || !solving || play_outcome(play) != OUTCOME_PLAYING) {
        forget(self);
        return;
    }
    if (self->is_lost && play_position(play) < self->lost_from)
        forget(self);

    guint64 key = solving->key(play_state(play));

    if (key != self->key && !self->is_dismissed && !kb_timer_is_set(self->timer))
        kb_timer_set(self->timer, kb_now() + CHECK_DELAY);
    self->key = key;
}

void kb_deadlock_watch_set_player(KbDeadlockWatch *self, KbPlayer *player)
{
    if (self->player)
        g_signal_handlers_disconnect_by_data(self->player, self);
    g_set_object(&self->player, player);
    if (player)
        kb_connect(player, "advanced", follow_play, self);
    forget(self);
    follow_play(self);
}

const char *kb_deadlock_watch_get_notice(KbDeadlockWatch *self)
{
    return self->notice;
}

void kb_deadlock_watch_add_marks(KbDeadlockWatch *self, Scene *scene)
{
    if (self->notice)
        deadlock_add_marks(&self->deadlock, scene);
}

gboolean kb_deadlock_watch_can_go_back(KbDeadlockWatch *self)
{
    return self->notice && !self->origin.is_from_start;
}

void kb_deadlock_watch_go_back(KbDeadlockWatch *self)
{
    g_return_if_fail(kb_deadlock_watch_can_go_back(self));
    kb_player_go_to(self->player, self->origin.before_move);
}

void kb_deadlock_watch_dismiss(KbDeadlockWatch *self)
{
    self->is_dismissed = self->is_lost;
    update_notice(self);
}

static void apply_setting(KbDeadlockWatch *self)
{
    self->is_wanted = g_settings_get_boolean(kb_settings(), "notice-deadlocks");
    follow_play(self);
}

static void finalize(GObject *object)
{
    KbDeadlockWatch *self = KB_DEADLOCK_WATCH(object);

    kb_timer_free(self->timer);
    g_clear_object(&self->player);
    g_free(self->notice);
    G_OBJECT_CLASS(kb_deadlock_watch_parent_class)->finalize(object);
}

static void kb_deadlock_watch_class_init(KbDeadlockWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_deadlock_watch_init(KbDeadlockWatch *self)
{
    self->timer = kb_timer_new(check, self);
    kb_connect(kb_settings(), "changed::notice-deadlocks", apply_setting, self);
    apply_setting(self);
}
