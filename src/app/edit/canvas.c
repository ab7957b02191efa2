#include "canvas.h"

#include <math.h>

#include "app/classic/ants.h"
#include "app/classic/pointers.h"
#include "app/desktop/sound.h"
#include "session/editor-view.h"
#include "session/settings.h"
#include "session/signals.h"
#include "session/test-commands.h"

#define WHEEL_STEP 60 /* in units */
#define PAN_THRESHOLD 4
#define EDGE_SCROLL_MS 30
#define FASTEST_EDGE_SCROLL 30

struct _KbCanvas {
    GObject parent;
    KbBoard *board;
    KbSession *session;
    Problems *faults;
    GSignalGroup *story_signals, *forecast_signals;
    gint64 glide_time; /* for the next scene */
    Press last_press;
    gboolean has_cursor;
    graphene_point_t pointer; /* GTK repeats its place, which must not undo the arrow keys' moves */
    gboolean follows_pointer; /* the cursor was last moved by it, and not by the keys */
    gboolean is_panning;
    graphene_point_t panned; /* how far, in this drag */
    double wheel_turn;       /* the part of a click that is left over */
    guint edge_timer;
    gboolean was_editing;
};

static guint shown_signal;

G_DEFINE_FINAL_TYPE(KbCanvas, kb_canvas, G_TYPE_OBJECT)

/* NULL unless the session is editing. */
static Editor *editor_of(KbCanvas *self)
{
    return kb_session_is_in(self->session, KB_MODE_EDITING)
               ? kb_editor_peek(kb_session_get_editor(self->session))
               : NULL;
}

static KbStoryFaults *story_faults_of(KbCanvas *self)
{
    KbEditor *editor = kb_session_get_editor(self->session);

    return editor ? kb_editor_get_story_faults(editor) : NULL;
}

static KbPointer choose_pointer(Editor *editor)
{
    static const KbPointer pointers[TOOL_COUNT] = {
        [TOOL_PENCIL] = KB_POINTER_PENCIL,   [TOOL_LINE] = KB_POINTER_CROSS,
        [TOOL_RECTANGLE] = KB_POINTER_CROSS, [TOOL_FILLED_RECTANGLE] = KB_POINTER_CROSS,
        [TOOL_OVAL] = KB_POINTER_CROSS,      [TOOL_FILL] = KB_POINTER_BUCKET,
        [TOOL_REPLACE] = KB_POINTER_WAND,    [TOOL_ERASER] = KB_POINTER_ERASER,
        [TOOL_PICKER] = KB_POINTER_DROPPER,  [TOOL_MARQUEE] = KB_POINTER_MARQUEE,
    };

    if (!editor)
        return KB_POINTER_USUAL;

    Tool tool = editor_brush(editor).tool;
    gboolean can_drag = tool == TOOL_MARQUEE && area_is_empty(editor_dragged_area(editor)) &&
                        area_contains(editor_selection(editor), editor_cursor(editor));

    return can_drag ? KB_POINTER_HAND : pointers[tool];
}

static void update_pointer_and_ants(KbCanvas *self)
{
    Editor *editor = editor_of(self);

    kb_set_pointer(GTK_WIDGET(self->board), choose_pointer(editor));
    if (editor && !area_is_empty(editor_selection(editor)))
        kb_ants_stir(GTK_WIDGET(self->board));
    else
        kb_ants_halt(GTK_WIDGET(self->board));
}

/* What stays put is the cursor, or else the middle of the view. */
static graphene_point_t find_zoom_anchor(KbCanvas *self)
{
    GtkWidget *board = GTK_WIDGET(self->board);
    graphene_rect_t bounds =
        kb_board_get_square_bounds(self->board, editor_cursor(editor_of(self)));
    graphene_point_t middle;

    if (self->has_cursor && self->follows_pointer)
        return self->pointer;
    if (!self->has_cursor)
        graphene_rect_init(&bounds, 0, 0, (float)gtk_widget_get_width(board),
                           (float)gtk_widget_get_height(board));
    graphene_rect_get_center(&bounds, &middle);
    return middle;
}

/* Play is never zoomed, and the editor comes back from a test as it was. */
static void follow_zoom(KbCanvas *self)
{
    int zoom = editor_of(self) ? kb_editor_get_zoom(kb_session_get_editor(self->session)) : 1;
    gboolean is_anchored = editor_of(self) && self->was_editing;

    if (zoom != kb_board_get_zoom(self->board)) {
        graphene_point_t anchor = is_anchored ? find_zoom_anchor(self) : self->pointer;

        kb_board_set_zoom(self->board, zoom, is_anchored ? &anchor : NULL);
    }
    self->was_editing = editor_of(self) != NULL;
}

static void show(KbCanvas *self)
{
    update_pointer_and_ants(self);
    kb_board_show(self->board, kb_session_get_game(self->session),
                  kb_show_editor(self->session, self->faults, self->has_cursor), self->glide_time);
    self->glide_time = 0;
    follow_zoom(self);
    g_signal_emit(self, shown_signal, 0);
}

static void check_and_show(KbCanvas *self)
{
    g_clear_pointer(&self->faults, problems_free);
    self->faults = kb_find_editor_faults(self->session);
    show(self);
}

static void on_edited(KbCanvas *self)
{
    if (editor_of(self))
        check_and_show(self);
}

static void on_forecast_advanced(KbCanvas *self, gint64 glide_time)
{
    self->glide_time = glide_time;
    if (editor_of(self))
        show(self);
}

static void on_mode_changed(KbCanvas *self)
{
    update_pointer_and_ants(self);
    follow_zoom(self);
    g_signal_group_set_target(self->story_signals, story_faults_of(self));
    g_signal_group_set_target(self->forecast_signals, kb_session_get_forecaster(self->session));
    on_edited(self);
}

gboolean kb_canvas_has_cursor(KbCanvas *self)
{
    return self->has_cursor;
}

const Problems *kb_canvas_get_faults(KbCanvas *self)
{
    return self->faults;
}

char *kb_canvas_describe_cursor(KbCanvas *self)
{
    return self->has_cursor ? kb_describe_cursor(self->session) : NULL;
}

static void move_cursor(KbCanvas *self, Point square, gboolean is_seen)
{
    if (point_equal(square, editor_cursor(editor_of(self))) && is_seen == self->has_cursor)
        return;
    self->has_cursor = is_seen;
    editor_move(editor_of(self), square);
    if (editor_is_pressed(editor_of(self)))
        check_and_show(self);
    else
        show(self);
}

static void press(KbCanvas *self, Press kind)
{
    self->has_cursor = TRUE;
    self->last_press = kind;
    editor_press(editor_of(self), kind);
    check_and_show(self);
}

static void release(KbCanvas *self)
{
    if (!editor_of(self) || !editor_is_pressed(editor_of(self)))
        return;

    const LevelSet *before = kb_session_get_set(self->session);

    kb_editor_end_gesture(kb_session_get_editor(self->session));
    if (kb_session_get_set(self->session) != before)
        kb_play_sound(self->last_press == PRESS_ERASE ? "erase" : "draw");
}

static void follow_pointer(KbCanvas *self, double x, double y)
{
    Point square;
    gboolean is_on_board = kb_board_square_at(self->board, x, y, &square);

    graphene_point_init(&self->pointer, (float)x, (float)y);
    self->follows_pointer = TRUE;
    move_cursor(self, square, is_on_board || editor_is_pressed(editor_of(self)));
}

static void on_motion(KbCanvas *self, double x, double y)
{
    if (editor_of(self) &&
        !graphene_point_equal(&self->pointer, &GRAPHENE_POINT_INIT((float)x, (float)y)))
        follow_pointer(self, x, y);
}

static void on_leave(KbCanvas *self)
{
    if (!editor_of(self))
        self->has_cursor = FALSE;
    else if (!editor_is_pressed(editor_of(self)))
        move_cursor(self, editor_cursor(editor_of(self)), FALSE);
}

static Press press_for(guint button, GdkModifierType held)
{
    if (button == GDK_BUTTON_SECONDARY)
        return PRESS_ERASE;
    return held & GDK_CONTROL_MASK ? PRESS_COPY : PRESS_DRAW;
}

static void on_drag_begin(KbCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);

    self->panned = (graphene_point_t){0, 0};
    if (!editor_of(self) || button == GDK_BUTTON_MIDDLE)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    follow_pointer(self, x, y);
    if (self->has_cursor)
        press(self, press_for(button, gtk_event_controller_get_current_event_state(
                                          GTK_EVENT_CONTROLLER(gesture))));
}

static void scroll_under_pointer(KbCanvas *self, double dx, double dy)
{
    kb_board_scroll_by(self->board, dx, dy);
    follow_pointer(self, self->pointer.x, self->pointer.y);
}

static double overshoot(float place, int length)
{
    double beyond = place - CLAMP(place, 0, (float)length);

    return CLAMP(beyond, -FASTEST_EDGE_SCROLL, FASTEST_EDGE_SCROLL);
}

/* A drag that is held beyond the edge of a zoomed board scrolls it. */
static gboolean scroll_at_edge(gpointer data)
{
    KbCanvas *self = data;
    double dx = overshoot(self->pointer.x, gtk_widget_get_width(GTK_WIDGET(self->board)));
    double dy = overshoot(self->pointer.y, gtk_widget_get_height(GTK_WIDGET(self->board)));

    if (!editor_of(self) || !editor_is_pressed(editor_of(self)) || (dx == 0 && dy == 0)) {
        self->edge_timer = 0;
        return G_SOURCE_REMOVE;
    }
    scroll_under_pointer(self, dx, dy);
    return G_SOURCE_CONTINUE;
}

/* It claims the drag, which is then no click for help. */
static void pan(KbCanvas *self, double dx, double dy, GtkGesture *gesture)
{
    if (kb_board_get_zoom(self->board) == 1 ||
        (!self->is_panning && ABS(dx) + ABS(dy) < PAN_THRESHOLD))
        return;
    self->is_panning = TRUE;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    kb_set_pointer(GTK_WIDGET(self->board), KB_POINTER_HAND);
    kb_board_scroll_by(self->board, self->panned.x - round(dx), self->panned.y - round(dy));
    self->panned = (graphene_point_t){(float)round(dx), (float)round(dy)};
}

static void on_drag_end(KbCanvas *self)
{
    self->is_panning = FALSE;
    release(self);
    update_pointer_and_ants(self);
}

/* GTK hands over one motion a frame. The ones that it kept back are the corners of a quick curve.
 */
static void on_drag_update(KbCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    graphene_point_t surface_offset;
    double x = 0;
    double y = 0;
    guint count = 0;

    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_MIDDLE) {
        pan(self, dx, dy, GTK_GESTURE(gesture));
        return;
    }
    if (!editor_of(self) || !editor_is_pressed(editor_of(self)) || !event ||
        gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY)
        return;

    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);

    gdk_event_get_position(event, &x, &y);
    graphene_point_init(&surface_offset, (float)x, (float)y);
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    for (guint i = 0; i < count; i++)
        follow_pointer(self, x + dx + history[i].axes[GDK_AXIS_X] - surface_offset.x,
                       y + dy + history[i].axes[GDK_AXIS_Y] - surface_offset.y);
    follow_pointer(self, x + dx, y + dy);
    if (kb_board_get_zoom(self->board) > 1 && !self->edge_timer)
        self->edge_timer = g_timeout_add(EDGE_SCROLL_MS, scroll_at_edge, self);
}

/* A touchpad's small steps are added up. Gives 1 for a click down, -1 for one up, or 0. */
static int count_click(KbCanvas *self, double dy)
{
    int click = 0;

    self->wheel_turn = (self->wheel_turn * dy < 0 ? 0 : self->wheel_turn) + dy;
    if (ABS(self->wheel_turn) >= 1) {
        click = self->wheel_turn > 0 ? 1 : -1;
        self->wheel_turn = 0;
    }
    return click;
}

static gboolean on_scroll(KbCanvas *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
    if (!editor_of(self))
        return GDK_EVENT_PROPAGATE;

    KbEditor *editor = kb_session_get_editor(self->session);
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel));
    double step =
        gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
    int click = count_click(self, dy * step / WHEEL_STEP);

    if (held & GDK_CONTROL_MASK) {
        follow_pointer(self, self->pointer.x, self->pointer.y);
        if (click)
            kb_editor_zoom(editor, -click);
    } else if (kb_board_get_zoom(self->board) > 1) {
        gboolean is_sideways = (held & GDK_SHIFT_MASK) != 0;

        scroll_under_pointer(self, step * (is_sideways ? dy : dx), step * (is_sideways ? dx : dy));
    } else if (click && editor_can_turn_item(editor_of(self))) {
        editor_turn_item(kb_editor_begin_edit(editor), click > 0);
        kb_editor_end_edit(editor);
    }
    return GDK_EVENT_STOP;
}

/* Its middle, since all of it may not fit. */
static void reveal_selection(KbCanvas *self)
{
    Area area = editor_selection(editor_of(self));

    if (!area_is_empty(area))
        kb_board_reveal(self->board, (Point){area.x + area.width / 2, area.y + area.height / 2});
}

static void on_arrow(KbCanvas *self, Point step)
{
    KbEditor *editor = kb_session_get_editor(self->session);
    Point cursor = editor_cursor(editor_of(self));

    self->follows_pointer = FALSE;
    if (editor_is_pressed(editor_of(self)) || area_is_empty(editor_selection(editor_of(self)))) {
        move_cursor(self, (Point){cursor.x + step.x, cursor.y + step.y}, TRUE);
        kb_board_reveal(self->board, editor_cursor(editor_of(self)));
    } else {
        editor_nudge(kb_editor_begin_edit(editor), step);
        kb_editor_end_edit(editor);
        reveal_selection(self);
    }
}

/* Space is the mouse's button. Return is a button that stays down until it is pressed again. */
static gboolean on_key_pressed(KbCanvas *self, guint keyval, guint keycode, GdkModifierType held)
{
    if (!editor_of(self))
        return GDK_EVENT_PROPAGATE;

    Point step = kb_arrow_direction(keyval);
    gboolean is_return = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (step.x || step.y) {
        on_arrow(self, step);
    } else if (is_return && editor_is_pressed(editor_of(self))) {
        release(self);
    } else if (is_return || keyval == GDK_KEY_space) {
        press(self,
              press_for(held & GDK_SHIFT_MASK ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY, held));
    } else if (keyval == GDK_KEY_Escape) {
        editor_cancel(kb_editor_begin_edit(kb_session_get_editor(self->session)));
        kb_editor_end_edit(kb_session_get_editor(self->session));
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void on_key_released(KbCanvas *self, guint keyval)
{
    if (keyval == GDK_KEY_space)
        release(self);
}

KbCanvas *kb_canvas_new(KbBoard *board, KbSession *session)
{
    KbCanvas *self = g_object_new(KB_TYPE_CANVAS, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    self->board = board;
    self->session = g_object_ref(session);
    kb_connect(session, "edited", on_edited, self);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(kb_settings(), "changed::show-insight", on_edited, self);
    kb_connect(motion, "motion", on_motion, self);
    kb_connect(motion, "leave", on_leave, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    kb_connect(drag, "drag-begin", on_drag_begin, self);
    kb_connect(drag, "drag-update", on_drag_update, self);
    kb_connect(drag, "drag-end", on_drag_end, self);
    kb_connect(wheel, "scroll", on_scroll, self);
    gtk_widget_add_controller(GTK_WIDGET(board), wheel);
    gtk_widget_add_controller(GTK_WIDGET(board), motion);
    gtk_widget_add_controller(GTK_WIDGET(board), keys);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));
    on_mode_changed(self);
    return self;
}

static void finalize(GObject *object)
{
    KbCanvas *self = KB_CANVAS(object);

    g_clear_handle_id(&self->edge_timer, g_source_remove);
    g_object_unref(self->session);
    g_clear_pointer(&self->faults, problems_free);
    g_object_unref(self->story_signals);
    g_object_unref(self->forecast_signals);
    G_OBJECT_CLASS(kb_canvas_parent_class)->finalize(object);
}

static void kb_canvas_class_init(KbCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    shown_signal = kb_signal_new(class, "shown");
}

static void kb_canvas_init(KbCanvas *self)
{
    self->story_signals = g_signal_group_new(KB_TYPE_STORY_FAULTS);
    g_signal_group_connect_swapped(self->story_signals, "changed", G_CALLBACK(on_edited), self);
    self->forecast_signals = g_signal_group_new(KB_TYPE_FORECASTER);
    g_signal_group_connect_swapped(self->forecast_signals, "advanced",
                                   G_CALLBACK(on_forecast_advanced), self);
}
