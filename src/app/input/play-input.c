#include "play-input.h"

#include "layouts.h"
#include "session/clock.h"
#include "session/replay-commands.h"
#include "session/signals.h"

/* A click this soon after the window became active is the one that did it, and is no move. */
#define WAKING_TIME (120 * G_TIME_SPAN_MILLISECOND)

struct _KbPlayInput {
    GObject parent;
    KbSession *session;
    KbBoard *board;
    gint64 woke_at;
    guint held_toggle_key;
    guint held_play_key; /* the last that play took, until it comes up */
};

G_DEFINE_FINAL_TYPE(KbPlayInput, kb_play_input, G_TYPE_OBJECT)

static Controls *controls_of(KbSession *session)
{
    KbPlayer *player = kb_session_get_player(session);

    return player ? kb_player_get_controls(player) : NULL;
}

static gboolean set_fast(KbSession *session, gboolean fast)
{
    KbPlayer *player = kb_session_get_player(session);
    KbViewer *viewer = kb_session_get_viewer(session);

    if (player)
        kb_player_set_fast(player, fast);
    else if (viewer)
        kb_viewer_set_fast(viewer, fast);
    return player || viewer;
}

gboolean kb_input_press(KbSession *session, KbControl control, guint source, gboolean hurries)
{
    KbPlayer *player = kb_session_get_player(session);
    Controls *controls = controls_of(session);
    Input input = control == KB_CONTROL_WAIT ? INPUT_BUTTON : kb_control_to_input(control);

    if (control == KB_CONTROL_FAST)
        return set_fast(session, TRUE);
    if (!player)
        return FALSE;
    if (control == KB_CONTROL_REWIND) {
        kb_player_set_pace(player, KB_PACE_REWINDING);
        return TRUE;
    }
    if (kb_player_is_paused(player)) {
        if (control == KB_CONTROL_WAIT)
            kb_player_step(player);
        return control == KB_CONTROL_WAIT;
    }
    if (input && controls) {
        controls_press_key(controls, source, input, hurries, kb_now());
        kb_player_react(player);
    }
    return input != 0;
}

void kb_input_release(KbSession *session, KbControl control, guint source)
{
    KbPlayer *player = kb_session_get_player(session);
    Controls *controls = controls_of(session);

    if (controls)
        controls_release_key(controls, source);
    if (control == KB_CONTROL_FAST)
        set_fast(session, FALSE);
    if (player && control == KB_CONTROL_REWIND && kb_player_get_pace(player) == KB_PACE_REWINDING)
        kb_player_set_pace(player, kb_player_is_paused(player) ? KB_PACE_WAITING : KB_PACE_LIVE);
}

gboolean kb_input_take_back(KbSession *session)
{
    Controls *controls = controls_of(session);

    if (!controls || !controls_take_back(controls, play_state(kb_session_get_shown_play(session))))
        return FALSE;
    kb_player_react(kb_session_get_player(session));
    return TRUE;
}

static void activate(KbPlayInput *self, const char *action)
{
    gtk_widget_activate_action(GTK_WIDGET(self->board), action, NULL);
}

/* The desktop's repeat would flick these on and off. */
static gboolean is_repeat_of_toggle(KbPlayInput *self, guint keyval, guint keycode)
{
    gboolean repeats = keycode == self->held_toggle_key;
    gboolean toggles = keyval == GDK_KEY_F11 || keyval == GDK_KEY_Escape ||
                       kb_key_to_control(keyval, keycode) == KB_CONTROL_PAUSE;

    self->held_toggle_key = toggles ? keycode : 0;
    return repeats;
}

static void escape(KbPlayInput *self)
{
    if (kb_session_is_in(self->session, KB_MODE_WATCHING))
        activate(self, "win.stop-watching");
    else if (kb_session_is_in(self->session, KB_MODE_TESTING))
        activate(self, "win.edit-game");
    else if (kb_session_is_in(self->session, KB_MODE_PLAYING))
        activate(self, "win.pause-menu");
}

static gboolean press_in_replay(KbPlayInput *self, guint keyval, KbControl control)
{
    Input input = kb_control_to_input(control);

    if (keyval == GDK_KEY_Return &&
        play_outcome(kb_session_get_shown_play(self->session)) == OUTCOME_PLAYING)
        activate(self, "win.take-over");
    else if (control == KB_CONTROL_WAIT)
        activate(self, "win.pause");
    else if (control == KB_CONTROL_REWIND || input == input_toward(-1, 0))
        kb_skip(self->session, -1);
    else if (input == input_toward(1, 0))
        kb_skip(self->session, 1);
    else if (control == KB_CONTROL_FAST)
        set_fast(self->session, TRUE);
    else
        return FALSE;
    return TRUE;
}

/* The tools' letters lie beside the keys for moving, and a slip should not end a test. */
static gboolean is_stray_in_test(KbPlayInput *self, KbControl control, guint keyval)
{
    return kb_session_is_in(self->session, KB_MODE_TESTING) && control != KB_CONTROL_PAUSE &&
           g_unichar_isalnum(gdk_keyval_to_unicode(keyval));
}

static gboolean on_key_pressed(KbPlayInput *self, guint keyval, guint keycode, GdkModifierType held)
{
    KbControl control = kb_key_to_control(keyval, keycode);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self->board)));

    if (is_repeat_of_toggle(self, keyval, keycode))
        return GDK_EVENT_STOP;

    /* A key that is still down from play must not work the buttons of a result. */
    if (keycode == self->held_play_key && kb_session_is_interrupted(self->session))
        return GDK_EVENT_STOP;
    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
        kb_session_is_interrupted(self->session))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape) {
        if (!kb_input_take_back(self->session))
            escape(self);
        return GDK_EVENT_PROPAGATE;
    }

    /* A slider takes the focus at a click, whatever it has been told. */
    if (kb_session_is_in(self->session, KB_MODE_WATCHING))
        return (KB_IS_BOARD(focus) || GTK_IS_RANGE(focus)) &&
               press_in_replay(self, keyval, control);

    /* Space and the like belong to a button or a menu, if the user has gone to one. */
    if (!kb_control_to_input(control) && focus && !KB_IS_BOARD(focus))
        return GDK_EVENT_PROPAGATE;
    if (!kb_input_press(self->session, control, keycode, (held & GDK_SHIFT_MASK) != 0))
        return is_stray_in_test(self, control, kb_shortcut_keyval(keyval, keycode));
    self->held_play_key = keycode;
    return GDK_EVENT_STOP;
}

static void on_key_released(KbPlayInput *self, guint keyval, guint keycode)
{
    self->held_toggle_key = 0;
    if (keycode == self->held_play_key)
        self->held_play_key = 0;
    kb_input_release(self->session, kb_key_to_control(keyval, keycode), keycode);
}

static void on_activity_changed(KbPlayInput *self)
{
    self->held_toggle_key = self->held_play_key = 0;
    self->woke_at = kb_now();
}

static Point square_under(KbPlayInput *self, GtkGestureDrag *drag, double dx, double dy)
{
    double x = 0;
    double y = 0;
    Point square;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    kb_board_square_at(self->board, x + dx, y + dy, &square);
    return square;
}

static void on_drag_begin(KbPlayInput *self, double x, double y, GtkGestureDrag *drag)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    Controls *controls = controls_of(self->session);

    if (!controls || kb_now() < self->woke_at + WAKING_TIME)
        return;

    const Play *play = kb_session_get_shown_play(self->session);

    if (game_offers_verbs(play_game(play), play_state(play)) &&
        (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY))
        controls_click(controls, play_state(play), square_under(self, drag, 0, 0),
                       button == GDK_BUTTON_SECONDARY, kb_now());
    else if (button == GDK_BUTTON_PRIMARY && kb_board_get_scene(self->board)->message)
        controls_tap(controls, INPUT_BUTTON);
    else if (button == GDK_BUTTON_PRIMARY)
        controls_press_pointer(controls, square_under(self, drag, 0, 0), kb_now());
    else if (button == GDK_BUTTON_SECONDARY)
        controls_walk_to(controls, square_under(self, drag, 0, 0));
    kb_player_react(kb_session_get_player(self->session));
}

static void on_drag_update(KbPlayInput *self, double dx, double dy, GtkGestureDrag *drag)
{
    Controls *controls = controls_of(self->session);

    if (!controls)
        return;
    controls_move_pointer(controls, square_under(self, drag, dx, dy));
    kb_player_react(kb_session_get_player(self->session));
}

static void on_drag_end(KbPlayInput *self)
{
    Controls *controls = controls_of(self->session);

    if (!controls)
        return;
    controls_release_pointer(controls);
    kb_player_react(kb_session_get_player(self->session));
}

KbPlayInput *kb_play_input_new(KbSession *session, KbBoard *board)
{
    KbPlayInput *self = g_object_new(KB_TYPE_PLAY_INPUT, NULL);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(board)));
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();

    self->session = g_object_ref(session);
    self->board = board;
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    gtk_widget_add_controller(window, keys);
    kb_connect(window, "notify::is-active", on_activity_changed, self);

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    kb_connect(drag, "drag-begin", on_drag_begin, self);
    kb_connect(drag, "drag-update", on_drag_update, self);
    kb_connect(drag, "drag-end", on_drag_end, self);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));
    return self;
}

static void finalize(GObject *object)
{
    g_object_unref(KB_PLAY_INPUT(object)->session);
    G_OBJECT_CLASS(kb_play_input_parent_class)->finalize(object);
}

static void kb_play_input_class_init(KbPlayInputClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_play_input_init(KbPlayInput *self)
{
}
