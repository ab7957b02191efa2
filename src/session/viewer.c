#include "viewer.h"

#include "clock.h"
#include "core/model/game-verbs.h"
#include "player.h"
#include "signals.h"

#define SHORTEST_FRAME (G_USEC_PER_SEC / 60)
#define TIME_PER_LETTER (45 * G_TIME_SPAN_MILLISECOND)
#define TIME_PER_CHOICE (900 * G_TIME_SPAN_MILLISECOND)

struct _KbViewer {
    GObject parent;
    Play *play;
    KbTimer *timer;
    gint64 due;
    double speed;
    gboolean paused, is_fast;
    char *message; /* the one that is showing */
};

static guint advanced_signal, events_signal, finished_signal;

G_DEFINE_FINAL_TYPE(KbViewer, kb_viewer, G_TYPE_OBJECT)

static gboolean is_running(KbViewer *self)
{
    return !self->paused && play_position(self->play) < play_length(self->play);
}

static double speed_now(KbViewer *self)
{
    return self->is_fast ? self->speed * KB_FAST_FORWARD : self->speed;
}

static gint64 tick_length(KbViewer *self)
{
    return (gint64)(G_USEC_PER_SEC / speed_now(self) / play_game(self->play)->ticks_per_second);
}

static guint ticks_per_frame(KbViewer *self)
{
    return MAX(1, (guint)((SHORTEST_FRAME + tick_length(self) / 2) / tick_length(self)));
}

static gint64 frame_length(KbViewer *self)
{
    return ticks_per_frame(self) * tick_length(self);
}

static void schedule_frame(KbViewer *self, gint64 from)
{
    self->due = from + frame_length(self);
    kb_timer_set(self->timer, is_running(self) ? self->due : KB_NEVER);
}

/* Whoever made the replay may have known the words by heart, but the watcher has to read them. */
static gint64 time_to_read_new_message(KbViewer *self)
{
    g_autoptr(Scene) scene = play_game(self->play)->view->show_state(play_state(self->play));
    g_autofree char *earlier = self->message;

    self->message = g_strdup(scene->message);
    if (!self->message || g_strcmp0(self->message, earlier) == 0)
        return 0;
    return (gint64)((double)(TIME_PER_LETTER * g_utf8_strlen(self->message, -1)) / speed_now(self));
}

/* A click makes its choice in a few ticks, so the watcher is shown it just before it is made. */
static gint64 time_to_see_choice(KbViewer *self)
{
    const GameVerbs *verbs = play_game(self->play)->verbs;
    const State *state = play_state(self->play);
    Deed deed;

    if (!verbs || play_inputs(self->play)[play_position(self->play)] != INPUT_BUTTON)
        return 0;
    if (verbs->get_choice(state, &deed) ? deed.verb == verbs->walking
                                        : verbs->get_activity(state) != ACTIVITY_REPLYING)
        return 0;
    return (gint64)(TIME_PER_CHOICE / speed_now(self));
}

static void on_time(gpointer data)
{
    g_autoptr(KbViewer) self = g_object_ref(data);
    gint64 due = MAX(self->due, kb_now() - frame_length(self));
    Events events = 0;

    for (guint i = 0; i < ticks_per_frame(self) && is_running(self); i++)
        events |= play_seek(self->play, play_position(self->play) + 1);
    schedule_frame(self, due + time_to_read_new_message(self) + time_to_see_choice(self));
    g_signal_emit(self, events_signal, 0, events);
    g_signal_emit(self, advanced_signal, 0, frame_length(self));
    if (play_position(self->play) == play_length(self->play))
        g_signal_emit(self, finished_signal, 0);
}

void kb_viewer_seek(KbViewer *self, gint64 position)
{
    guint target = CLAMP(position, 0, play_length(self->play));

    if (target == play_position(self->play))
        return;
    play_seek(self->play, target);
    schedule_frame(self, kb_now());
    g_signal_emit(self, advanced_signal, 0, (gint64)0);
}

void kb_viewer_set_paused(KbViewer *self, gboolean paused)
{
    if (paused == self->paused)
        return;
    self->paused = paused;
    self->is_fast = FALSE;
    schedule_frame(self, kb_now());
    g_signal_emit(self, advanced_signal, 0, (gint64)0);
}

gboolean kb_viewer_is_paused(KbViewer *self)
{
    return self->paused;
}

void kb_viewer_set_speed(KbViewer *self, double speed)
{
    self->speed = speed;
}

void kb_viewer_set_fast(KbViewer *self, gboolean fast)
{
    if (fast == self->is_fast || (fast && !is_running(self)))
        return;
    self->is_fast = fast;
    schedule_frame(self, kb_now());
    g_signal_emit(self, advanced_signal, 0, frame_length(self));
}

gboolean kb_viewer_is_fast(KbViewer *self)
{
    return self->is_fast;
}

void kb_viewer_give_way(KbViewer *self)
{
    kb_timer_give_way(self->timer);
}

const Play *kb_viewer_get_play(KbViewer *self)
{
    return self->play;
}

KbViewer *kb_viewer_new(Play *play)
{
    KbViewer *self = g_object_new(KB_TYPE_VIEWER, NULL);

    self->play = play;
    return self;
}

static void finalize(GObject *object)
{
    KbViewer *self = KB_VIEWER(object);

    kb_timer_free(self->timer);
    play_free(self->play);
    g_free(self->message);
    G_OBJECT_CLASS(kb_viewer_parent_class)->finalize(object);
}

static void kb_viewer_class_init(KbViewerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    advanced_signal = kb_signal_new_with(class, "advanced", G_TYPE_INT64);
    events_signal = kb_signal_new_with(class, "events", G_TYPE_UINT);
    finished_signal = kb_signal_new(class, "finished");
}

static void kb_viewer_init(KbViewer *self)
{
    self->timer = kb_timer_new(on_time, self);
    self->speed = 1;
    self->paused = TRUE;
}
