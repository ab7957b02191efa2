#include "aftermath.h"

#include "clock.h"
#include "signals.h"

struct _KbAftermath {
    GObject parent;
    KbSession *session;
    KbTimer *timer;
    gboolean is_animated;
    const Game *game;
    State *copy; /* NULL while there is nothing to show */
    gint64 next_tick;
};

static guint advanced_signal;

G_DEFINE_FINAL_TYPE(KbAftermath, kb_aftermath, G_TYPE_OBJECT)

static void await_tick(KbAftermath *self)
{
    self->next_tick =
        MAX(self->next_tick + G_USEC_PER_SEC / self->game->ticks_per_second, kb_now());
    kb_timer_set(self->timer, self->next_tick);
}

static void on_time(gpointer data)
{
    KbAftermath *self = data;

    if (!self->game->view->play_out(self->copy))
        return;
    await_tick(self);
    g_signal_emit(self, advanced_signal, 0);
}

static void stop(KbAftermath *self)
{
    g_clear_pointer(&self->copy, g_free);
    kb_timer_set(self->timer, KB_NEVER);
}

static void follow_play(KbAftermath *self)
{
    const Play *play = kb_session_get_shown_play(self->session);

    if (!play || play_outcome(play) == OUTCOME_PLAYING || !play_game(play)->view->play_out) {
        stop(self);
        return;
    }
    if (self->copy)
        return;
    self->game = play_game(play);
    self->copy = g_memdup2(play_state(play), self->game->rules->state_size);
    self->next_tick = kb_now();
    if (self->is_animated)
        await_tick(self);
    while (!self->is_animated && self->game->view->play_out(self->copy))
        continue;
}

static void follow_mode(KbAftermath *self)
{
    stop(self);
    follow_play(self);
}

KbAftermath *kb_aftermath_new(KbSession *session)
{
    KbAftermath *self = g_object_new(KB_TYPE_AFTERMATH, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "advanced", follow_play, self);
    kb_connect(session, "notify::mode", follow_mode, self);
    follow_play(self);
    return self;
}

void kb_aftermath_set_animated(KbAftermath *self, gboolean animated)
{
    self->is_animated = animated;
}

Scene *kb_aftermath_show(KbAftermath *self)
{
    return self->copy ? self->game->view->show_state(self->copy) : NULL;
}

static void finalize(GObject *object)
{
    KbAftermath *self = KB_AFTERMATH(object);

    kb_timer_free(self->timer);
    g_free(self->copy);
    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_aftermath_parent_class)->finalize(object);
}

static void kb_aftermath_class_init(KbAftermathClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    advanced_signal = kb_signal_new(class, "advanced");
}

static void kb_aftermath_init(KbAftermath *self)
{
    self->timer = kb_timer_new(on_time, self);
}
