#include "attract.h"

#include "clock.h"
#include "core/model/game-arcade.h"
#include "signals.h"

enum {
    LONGEST_SHOW = 45, /* seconds */
};

struct _KbAttract {
    GObject parent;
    KbSession *session;
    KbTimer *timer;
    gboolean is_enabled;
    Play *play;
    gint64 next_tick;
};

static guint advanced_signal;

G_DEFINE_FINAL_TYPE(KbAttract, kb_attract, G_TYPE_OBJECT)

/* The player is paused behind a dialog and in a background window, too. */
static gboolean is_left_waiting(KbAttract *self)
{
    if (!self->is_enabled || !kb_session_is_in(self->session, KB_MODE_PLAYING))
        return FALSE;

    KbPlayer *player = kb_session_get_player(self->session);
    const Play *play = kb_player_get_play(player);

    return play_game(play)->arcade && !kb_player_is_paused(player) &&
           kb_player_count_actions(player) == 0 && play_outcome(play) == OUTCOME_PLAYING &&
           !kb_play_is_under_way(play);
}

void kb_attract_wake(KbAttract *self)
{
    g_autoptr(Play) ended = g_steal_pointer(&self->play);

    kb_timer_set(self->timer, is_left_waiting(self) ? kb_now() + KB_ATTRACT_DELAY : KB_NEVER);
    if (ended)
        g_signal_emit(self, advanced_signal, 0);
}

/* The user's play is held during a show, so it advances then only when the user does something. */
static void on_advanced(KbAttract *self)
{
    if (self->play || is_left_waiting(self) != kb_timer_is_set(self->timer))
        kb_attract_wake(self);
}

static void start(KbAttract *self)
{
    KbPlayer *player = kb_session_get_player(self->session);
    Setup setup = *play_setup(kb_player_get_play(player));

    kb_player_set_pace(player, KB_PACE_WAITING);
    setup.seed = g_random_int();
    self->play = play_new(&setup);
    self->next_tick = kb_now();
}

static void on_time(gpointer data)
{
    KbAttract *self = data;

    if (!self->play)
        start(self);

    const Game *game = play_game(self->play);

    play_step(self->play, game->arcade->pilot(play_state(self->play)));
    if (play_outcome(self->play) != OUTCOME_PLAYING ||
        play_position(self->play) > (guint)(LONGEST_SHOW * game->ticks_per_second)) {
        kb_attract_wake(self);
        return;
    }
    self->next_tick = MAX(self->next_tick + G_USEC_PER_SEC / game->ticks_per_second, kb_now());
    kb_timer_set(self->timer, self->next_tick);
    g_signal_emit(self, advanced_signal, 0);
}

KbAttract *kb_attract_new(KbSession *session)
{
    KbAttract *self = g_object_new(KB_TYPE_ATTRACT, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "advanced", on_advanced, self);
    kb_connect(session, "notify::mode", kb_attract_wake, self);
    return self;
}

void kb_attract_set_enabled(KbAttract *self, gboolean enabled)
{
    self->is_enabled = enabled;
    kb_attract_wake(self);
}

const Play *kb_attract_get_play(KbAttract *self)
{
    return self->play;
}

static void finalize(GObject *object)
{
    KbAttract *self = KB_ATTRACT(object);

    kb_timer_free(self->timer);
    g_clear_pointer(&self->play, play_free);
    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_attract_parent_class)->finalize(object);
}

static void kb_attract_class_init(KbAttractClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    advanced_signal = kb_signal_new(class, "advanced");
}

static void kb_attract_init(KbAttract *self)
{
    self->timer = kb_timer_new(on_time, self);
}
