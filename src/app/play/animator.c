#include "animator.h"

#include "session/signals.h"

#define BURSTS_FOR_AN_ENDING 7

struct _KbAnimator {
    GObject parent;
    KbSession *session;
    KbBoard *board;
    Level *played_level; /* NULL unless a level is being played */
    guint held_key;
};

G_DEFINE_FINAL_TYPE(KbAnimator, kb_animator, G_TYPE_OBJECT)

static Point player_square(const Play *play)
{
    return play_game(play)->rules->player_square(play_state(play));
}

static void on_events(KbAnimator *self, Events events)
{
    const Play *play = kb_session_get_shown_play(self->session);

    kb_board_start_effects(self->board, play_state(play), events);
    if (events && play_counts_as_won(play) &&
        kb_session_get_sequence(self->session)->ending(play) == KB_ENDING_WIN)
        kb_board_start_fireworks(self->board, player_square(play), 1);
}

static void on_asked(KbAnimator *self, KbQuestion *question)
{
    if (question->kind == KB_QUESTION_FINISHED)
        kb_board_start_fireworks(self->board,
                                 player_square(kb_session_get_shown_play(self->session)),
                                 BURSTS_FOR_AN_ENDING);
}

static void on_mode_changed(KbAnimator *self)
{
    g_autoptr(Level) earlier = g_steal_pointer(&self->played_level);

    kb_board_skip_animations(self->board);
    if (!kb_session_is_in(self->session, KB_MODE_PLAYING))
        return;
    self->played_level = level_ref(kb_session_get_level(self->session));
    if (earlier && earlier != self->played_level)
        kb_board_start_transition(self->board,
                                  player_square(kb_session_get_shown_play(self->session)));
}

/* A key that is only being held down skips nothing. */
static gboolean on_key_pressed(KbAnimator *self, guint keyval, guint keycode)
{
    if (keycode != self->held_key)
        kb_board_skip_animations(self->board);
    self->held_key = keycode;
    return GDK_EVENT_PROPAGATE;
}

static void on_key_released(KbAnimator *self, guint keyval, guint keycode)
{
    if (keycode == self->held_key)
        self->held_key = 0;
}

KbAnimator *kb_animator_new(KbSession *session, KbBoard *board)
{
    KbAnimator *self = g_object_new(KB_TYPE_ANIMATOR, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    self->session = g_object_ref(session);
    self->board = board;
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(board))), keys);
    kb_connect(session, "events", on_events, self);
    kb_connect(kb_session_get_prompter(session), "asked", on_asked, self);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    on_mode_changed(self);
    return self;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_ANIMATOR(object)->played_level, level_unref);
    g_object_unref(KB_ANIMATOR(object)->session);
    G_OBJECT_CLASS(kb_animator_parent_class)->finalize(object);
}

static void kb_animator_class_init(KbAnimatorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_animator_init(KbAnimator *self)
{
}
