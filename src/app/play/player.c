#include "player.h"

#include "app/settings.h"
#include "app/signals.h"
#include "app/sound.h"
#include "core/controls.h"
#include "keys.h"

/* Long enough to see what happened, and to let go of the keys, before an alert covers it. */
#define ENDING_DELAY (450 * G_TIME_SPAN_MILLISECOND)

/* A click this soon after a pause is the one that brought the window back, and is no move. */
#define WAKING_TIME (120 * G_TIME_SPAN_MILLISECOND)

struct _KbPlayer {
    GObject parent;
    KbBoard *board;
    const Game *game;
    Play *play;
    Controls *controls;
    GSource *clock;
    gboolean paused;
    gint64 resumed_at;
    gboolean has_announced_end;
};

enum {
    SHOWN,
    ENDED,
    SIGNALS,
};

static guint signals[SIGNALS];

G_DEFINE_FINAL_TYPE(KbPlayer, kb_player, G_TYPE_OBJECT)

static gboolean is_running(KbPlayer *self)
{
    return self->play && !self->paused && play_outcome(self->play) == OUTCOME_PLAYING;
}

static void show(KbPlayer *self)
{
    Scene *scene = self->game->view->show_state(play_state(self->play));
    Point target;

    if (controls_get_target(self->controls, &target))
        scene_add_sprite(scene, 0, self->game->view->pointer_look, (float)target.x,
                         (float)target.y);
    kb_board_show(self->board, self->game, scene,
                  play_length(self->play) ? controls_tick_length(self->controls) : 0);
    g_signal_emit(self, signals[SHOWN], 0);
}

static void wind_clock(KbPlayer *self)
{
    gint64 time = -1;

    if (is_running(self))
        time = controls_next_tick_time(self->controls);
    else if (self->play && !self->paused && !self->has_announced_end)
        time = g_get_monotonic_time() + ENDING_DELAY;
    g_source_set_ready_time(self->clock, time);
}

static void run_tick_if_due(KbPlayer *self)
{
    gint64 now = g_get_monotonic_time();

    if (now >= controls_next_tick_time(self->controls)) {
        Input input = controls_take_tick(self->controls, play_state(self->play), now);

        kb_play_events(self->game, play_step(self->play, input));
    }
    if (!is_running(self))
        controls_clear(self->controls);
    wind_clock(self);
    show(self);
}

static gboolean on_clock(gpointer data)
{
    KbPlayer *self = data;

    /* Stopping or pausing does not cancel a dispatch that the main loop has already decided on. */
    if (is_running(self)) {
        run_tick_if_due(self);
    } else if (self->play && !self->paused && !self->has_announced_end) {
        self->has_announced_end = TRUE;
        wind_clock(self);
        g_signal_emit(self, signals[ENDED], 0);
    }
    return G_SOURCE_CONTINUE;
}

static void apply_speed(KbPlayer *self)
{
    if (self->controls)
        controls_set_speed(self->controls, g_settings_get_int(kb_settings(), "speed"));
}

void kb_player_stop(KbPlayer *self)
{
    g_clear_pointer(&self->play, play_free);
    g_clear_pointer(&self->controls, controls_free);
    wind_clock(self);
}

void kb_player_start(KbPlayer *self, const Setup *setup)
{
    Play *play = play_new(setup);

    kb_player_stop(self);
    self->play = play;
    self->game = setup->set->game;
    self->controls = controls_new(self->game);
    self->has_announced_end = FALSE;
    apply_speed(self);
    controls_resume(self->controls, g_get_monotonic_time());
    wind_clock(self);
    show(self);
}

void kb_player_set_paused(KbPlayer *self, gboolean paused)
{
    if (paused == self->paused)
        return;
    self->paused = paused;
    self->resumed_at = g_get_monotonic_time();
    if (!self->play)
        return;
    controls_clear(self->controls);
    controls_resume(self->controls, g_get_monotonic_time());
    wind_clock(self);
    show(self);
}

const Play *kb_player_get_play(KbPlayer *self)
{
    return self->play;
}

static gboolean on_key_pressed(KbPlayer *self, guint keyval, guint keycode, GdkModifierType held)
{
    Input input = kb_control_to_input(kb_key_to_control(keyval, keycode));

    if (!input || !self->play || self->paused ||
        held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GDK_EVENT_PROPAGATE;
    if (is_running(self)) {
        controls_press_key(self->controls, keycode, input, (held & GDK_SHIFT_MASK) != 0,
                           g_get_monotonic_time());
        run_tick_if_due(self);
    }
    return GDK_EVENT_STOP;
}

static void on_key_released(KbPlayer *self, guint keyval, guint keycode)
{
    if (self->controls)
        controls_release_key(self->controls, keycode);
}

static void on_drag_begin(KbPlayer *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    Point square;

    if (!is_running(self) || g_get_monotonic_time() < self->resumed_at + WAKING_TIME)
        return;
    kb_board_square_at(self->board, x, y, &square);
    if (button == GDK_BUTTON_SECONDARY)
        controls_walk_to(self->controls, square);
    else if (button == GDK_BUTTON_PRIMARY)
        controls_press_pointer(self->controls, square, g_get_monotonic_time());
    run_tick_if_due(self);
}

static void on_drag_update(KbPlayer *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    Point square;

    if (!is_running(self))
        return;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    kb_board_square_at(self->board, x + dx, y + dy, &square);
    controls_move_pointer(self->controls, square);
    show(self);
}

static void on_drag_end(KbPlayer *self)
{
    if (!is_running(self))
        return;
    controls_release_pointer(self->controls);
    show(self);
}

KbPlayer *kb_player_new(KbBoard *board, GtkWidget *window)
{
    KbPlayer *self = g_object_new(KB_TYPE_PLAYER, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();

    self->board = board;
    kb_connect(kb_settings(), "changed::speed", apply_speed, self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    gtk_widget_add_controller(window, keys);

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    kb_connect(drag, "drag-begin", on_drag_begin, self);
    kb_connect(drag, "drag-update", on_drag_update, self);
    kb_connect(drag, "drag-end", on_drag_end, self);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));
    return self;
}

static void finalize(GObject *object)
{
    KbPlayer *self = KB_PLAYER(object);

    kb_player_stop(self);
    g_source_destroy(self->clock);
    g_source_unref(self->clock);
    G_OBJECT_CLASS(kb_player_parent_class)->finalize(object);
}

static void kb_player_class_init(KbPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[SHOWN] = kb_signal_new(class, "shown");
    signals[ENDED] = kb_signal_new(class, "ended");
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

/* A source with a ready time keeps to the beat, where a chain of timeouts would drift. */
static void kb_player_init(KbPlayer *self)
{
    static GSourceFuncs clock_functions = {.dispatch = dispatch};

    self->paused = TRUE;
    self->clock = g_source_new(&clock_functions, sizeof(GSource));
    g_source_set_callback(self->clock, on_clock, self, NULL);
    g_source_attach(self->clock, NULL);
}
