#include "dispatch.h"

#include "app/edit/palette.h"
#include "app/input/play-input.h"
#include "app/play/result-card.h"
#include "app/window/window.h"
#include "navigation.h"
#include "session/replay-commands.h"

typedef enum {
    PLACE_NOWHERE, /* another program, or the editor */
    PLACE_PLAY,
    PLACE_REPLAY,
    PLACE_WIDGETS,
} Place;

/* An alert has the pad from the start, however long the desktop takes to make it active. */
static GtkWindow *topmost_over(GtkWindow *parent, GList *windows)
{
    for (GList *link = windows; link; link = link->next) {
        if (gtk_window_get_transient_for(link->data) == parent &&
            gtk_window_get_modal(link->data) && gtk_widget_get_visible(link->data))
            return topmost_over(link->data, windows);
    }
    return parent;
}

GtkWindow *kb_pad_find_window(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link; link = link->next) {
        GtkWindow *window = link->data;

        if (gtk_window_is_active(window) && gtk_widget_get_visible(link->data))
            return topmost_over(KB_IS_PALETTE(window) && gtk_window_get_transient_for(window)
                                    ? gtk_window_get_transient_for(window)
                                    : window,
                                windows);
    }
    return NULL;
}

static KbSession *session_of(GtkWindow *window)
{
    return kb_window_get_session(KB_WINDOW(window));
}

static Place place_of(GtkWindow *window)
{
    if (!window)
        return PLACE_NOWHERE;
    if (!KB_IS_WINDOW(window) || kb_find_open_menu(window) || kb_result_card_has_focus(window) ||
        kb_session_is_in(session_of(window), KB_MODE_CHOOSING))
        return PLACE_WIDGETS;
    if (kb_session_is_in(session_of(window), KB_MODE_WATCHING))
        return PLACE_REPLAY;
    return kb_session_is_in(session_of(window), KB_IN_PLAY) ? PLACE_PLAY : PLACE_NOWHERE;
}

static void activate(GtkWindow *window, const char *action)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
}

static void skip_animations(GtkWindow *window)
{
    if (KB_IS_WINDOW(window))
        kb_window_skip_animations(KB_WINDOW(window));
}

static KbControl control_for(KbPadRole role)
{
    switch (role) {
    case KB_PAD_CONFIRM:
        return KB_CONTROL_WAIT;
    case KB_PAD_REWIND:
        return KB_CONTROL_REWIND;
    case KB_PAD_FAST:
        return KB_CONTROL_FAST;
    default:
        return KB_CONTROL_NONE;
    }
}

static void press_in_play(GtkWindow *window, KbPadRole role, guint sources)
{
    if (role == KB_PAD_BACK && kb_input_take_back(session_of(window)))
        return;
    if (role == KB_PAD_BACK)
        activate(window, "undo");
    else if (role == KB_PAD_PAUSE)
        activate(window, "pause-menu");
    else
        kb_input_press(session_of(window), control_for(role), sources + control_for(role), FALSE);
}

static void press_in_replay(GtkWindow *window, KbPadRole role)
{
    if (role == KB_PAD_REWIND)
        kb_skip(session_of(window), -1);
    else if (role == KB_PAD_FAST)
        kb_viewer_set_fast(kb_session_get_viewer(session_of(window)), TRUE);
    else
        activate(window, role == KB_PAD_BACK ? "stop-watching" : "pause");
}

static void press_on_widgets(GtkWindow *window, KbPadRole role)
{
    g_autofree char *own_use = g_strconcat("pad.", kb_pad_role_id(role), NULL);
    GtkWidget *focus = gtk_window_get_focus(window);

    if (gtk_widget_activate_action(focus ? focus : GTK_WIDGET(window), own_use, NULL))
        return;
    if (role == KB_PAD_CONFIRM)
        kb_navigate_in(window);
    else if (role == KB_PAD_BACK && (!KB_IS_WINDOW(window) || kb_find_open_menu(window)))
        kb_navigate_out(window);
}

void kb_pad_press_button(guint button, guint sources)
{
    GtkWindow *window = kb_pad_find_window();
    Place place = place_of(window);
    KbPadRole role = kb_pad_role_of(button);

    skip_animations(window);
    if (place == PLACE_NOWHERE ||
        gtk_widget_activate_action(GTK_WIDGET(window), "pad.button", "u", button) ||
        role == KB_PAD_NO_ROLE)
        return;
    if (place == PLACE_PLAY)
        press_in_play(window, role, sources);
    else if (place == PLACE_REPLAY)
        press_in_replay(window, role);
    else
        press_on_widgets(window, role);
}

/* A window that has stopped being active has let go of everything by itself. */
void kb_pad_release_button(KbPadRole role, guint sources)
{
    GtkWindow *window = kb_pad_find_window();

    if (KB_IS_WINDOW(window))
        kb_input_release(session_of(window), control_for(role), sources + control_for(role));
}

gboolean kb_pad_ways_combine(void)
{
    GtkWindow *window = kb_pad_find_window();

    return place_of(window) == PLACE_PLAY &&
           kb_session_get_game(session_of(window))->controls->handling != HANDLING_REPEAT;
}

static gboolean is_part_of(Point way, Point part, gboolean combines)
{
    if (!combines)
        return point_equal(part, way);
    return point_equal(part, (Point){way.x, 0}) || point_equal(part, (Point){0, way.y});
}

void kb_pad_hold(Point way, guint sources)
{
    GtkWindow *window = kb_pad_find_window();
    gboolean combines = kb_pad_ways_combine();

    if (way.x || way.y)
        skip_animations(window);
    if (place_of(window) != PLACE_PLAY)
        return;
    for (KbControl control = 0; control < KB_CONTROL_COUNT; control++) {
        Input input = kb_control_to_input(control);

        if (input && is_part_of(way, input_direction(input), combines))
            kb_input_press(session_of(window), control, sources + control, FALSE);
        else if (input)
            kb_input_release(session_of(window), control, sources + control);
    }
}

gboolean kb_pad_nudge(Point way)
{
    GtkWindow *window = kb_pad_find_window();
    Place place = place_of(window);

    if (place == PLACE_REPLAY && way.x)
        kb_skip(session_of(window), way.x);
    else if (place == PLACE_WIDGETS && ABS(way.x) + ABS(way.y) == 1)
        kb_navigate(window, way);
    else
        return FALSE;
    return TRUE;
}

void kb_pad_pause(void)
{
    GtkWindow *window = kb_pad_find_window();

    if (place_of(window) == PLACE_PLAY)
        activate(window, "pause-menu");
    else if (place_of(window) == PLACE_REPLAY)
        g_action_group_change_action_state(G_ACTION_GROUP(window), "pause",
                                           g_variant_new_boolean(TRUE));
}
