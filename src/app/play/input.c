#include "input.h"

#include "session/signals.h"

/* A click this soon after the window became active is the one that did it, and is no move. */
#define WAKING_TIME (120 * G_TIME_SPAN_MILLISECOND)

gboolean kb_input_press(KbPlayer *player, KbControl control, guint source, gboolean hurries)
{
    Controls *controls = kb_player_get_controls(player);
    Input input = control == KB_CONTROL_WAIT ? INPUT_BUTTON : kb_control_to_input(control);

    if (!kb_player_get_play(player))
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
        controls_press_key(controls, source, input, hurries, g_get_monotonic_time());
        kb_player_react(player);
    }
    return input != 0;
}

void kb_input_release(KbPlayer *player, KbControl control, guint source)
{
    Controls *controls = kb_player_get_controls(player);

    if (controls)
        controls_release_key(controls, source);
    if (control == KB_CONTROL_REWIND && kb_player_get_pace(player) == KB_PACE_REWINDING)
        kb_player_set_pace(player, kb_player_is_paused(player) ? KB_PACE_WAITING : KB_PACE_LIVE);
}

static gboolean on_key_pressed(KbPlayer *player, guint keyval, guint keycode, GdkModifierType held,
                               GtkEventController *keys)
{
    KbControl control = kb_key_to_control(keyval, keycode);
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(gtk_event_controller_get_widget(keys)));

    /* Space and the like belong to a button or a menu, if the user has gone to one. */
    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
        (!kb_control_to_input(control) && focus && !KB_IS_BOARD(focus)))
        return GDK_EVENT_PROPAGATE;
    return kb_input_press(player, control, keycode, (held & GDK_SHIFT_MASK) != 0);
}

static void on_key_released(KbPlayer *player, guint keyval, guint keycode)
{
    kb_input_release(player, kb_key_to_control(keyval, keycode), keycode);
}

static KbBoard *board_of(GtkGestureDrag *drag)
{
    return KB_BOARD(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag)));
}

static Point square_under(GtkGestureDrag *drag, double dx, double dy)
{
    double x = 0;
    double y = 0;
    Point square;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    kb_board_square_at(board_of(drag), x + dx, y + dy, &square);
    return square;
}

static gint64 *waking_time_of(GtkGestureDrag *drag)
{
    return g_object_get_data(G_OBJECT(drag), "woke-at");
}

static void note_waking(GtkGestureDrag *drag)
{
    *waking_time_of(drag) = g_get_monotonic_time();
}

static void on_drag_begin(KbPlayer *player, double x, double y, GtkGestureDrag *drag)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    Controls *controls = kb_player_get_controls(player);
    gint64 now = g_get_monotonic_time();

    if (!controls || now < *waking_time_of(drag) + WAKING_TIME)
        return;
    if (button == GDK_BUTTON_PRIMARY && kb_board_get_scene(board_of(drag))->message)
        controls_tap(controls, INPUT_BUTTON);
    else if (button == GDK_BUTTON_PRIMARY)
        controls_press_pointer(controls, square_under(drag, 0, 0), now);
    else if (button == GDK_BUTTON_SECONDARY)
        controls_walk_to(controls, square_under(drag, 0, 0));
    kb_player_react(player);
}

static void on_drag_update(KbPlayer *player, double dx, double dy, GtkGestureDrag *drag)
{
    Controls *controls = kb_player_get_controls(player);

    if (!controls)
        return;
    controls_move_pointer(controls, square_under(drag, dx, dy));
    kb_player_react(player);
}

static void on_drag_end(KbPlayer *player)
{
    Controls *controls = kb_player_get_controls(player);

    if (!controls)
        return;
    controls_release_pointer(controls);
    kb_player_react(player);
}

void kb_input_attach(KbPlayer *player, KbBoard *board, GtkWindow *window)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, player);
    kb_connect(keys, "key-released", on_key_released, player);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);

    g_object_set_data_full(G_OBJECT(drag), "woke-at", g_new0(gint64, 1), g_free);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    kb_connect(window, "notify::is-active", note_waking, drag);
    kb_connect(drag, "drag-begin", on_drag_begin, player);
    kb_connect(drag, "drag-update", on_drag_update, player);
    kb_connect(drag, "drag-end", on_drag_end, player);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));
}
