#include "easel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/classic/pointers.h"
#include "app/widgets/board.h"
#include "frame-view.h"
#include "session/signals.h"

enum {
    WIDTH = 480,
    HEIGHT = 300,
    SMALLEST_RULED_PIXEL = 8,
};

struct _KbEasel {
    GtkDrawingArea parent;
    const Game *game;
    Flipbook *book;
    Tool tool, drawing_tool; /* the second is never the picker */
    const Item *colour;
    Point cursor;
    gboolean has_cursor;
    graphene_point_t pointer; /* GTK repeats its place, which must not undo the arrow keys' moves */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbEasel, kb_easel, GTK_TYPE_DRAWING_AREA)

static void report_change(KbEasel *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

Tool kb_easel_get_tool(KbEasel *self)
{
    return self->tool;
}

void kb_easel_set_tool(KbEasel *self, Tool tool)
{
    self->tool = tool;
    if (tool != TOOL_PICKER)
        self->drawing_tool = tool;
    kb_set_pointer(GTK_WIDGET(self), tool == TOOL_PENCIL   ? KB_POINTER_PENCIL
                                     : tool == TOOL_FILL   ? KB_POINTER_BUCKET
                                     : tool == TOOL_PICKER ? KB_POINTER_DROPPER
                                                           : KB_POINTER_CROSS);
}

const Item *kb_easel_get_colour(KbEasel *self)
{
    return self->colour;
}

void kb_easel_set_colour(KbEasel *self, const Item *colour)
{
    self->colour = colour;
    kb_easel_set_tool(self, self->drawing_tool);
}

/* The frame may have shrunk since the cursor was put there. */
static Point nearest_pixel(KbEasel *self, Point pixel)
{
    const Grid *frame = flipbook_frame(self->book);

    return (Point){CLAMP(pixel.x, 0, frame->width - 1), CLAMP(pixel.y, 0, frame->height - 1)};
}

gboolean kb_easel_get_cursor(KbEasel *self, Point *pixel)
{
    *pixel = nearest_pixel(self, self->cursor);
    return self->has_cursor;
}

static void rule_pixels(cairo_t *cr, const Grid *frame, double square)
{
    for (int x = 1; x < frame->width; x++)
        cairo_rectangle(cr, x * square, 0, 1, frame->height * square);
    for (int y = 1; y < frame->height; y++)
        cairo_rectangle(cr, 0, y * square, frame->width * square, 1);
    cairo_set_source_rgba(cr, 0.45, 0.45, 0.55, 0.45);
    cairo_fill(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    KbEasel *self = KB_EASEL(area);
    const Grid *frame = flipbook_frame(self->book);
    KbSquares squares = kb_fit_frame(GTK_WIDGET(self), frame);
    double square = squares.square;
    Point cursor;

    kb_paint_frame(cr, self->game, frame, squares);
    cairo_translate(cr, squares.origin.x, squares.origin.y);
    if (square >= SMALLEST_RULED_PIXEL)
        rule_pixels(cr, frame, square);
    if (!kb_easel_get_cursor(self, &cursor))
        return;
    cairo_set_line_width(cr, 1);
    for (int inset = 0; inset < 2; inset++) {
        cairo_set_source_rgb(cr, inset, inset, inset);
        cairo_rectangle(cr, cursor.x * square + inset + 0.5, cursor.y * square + inset + 0.5,
                        square - 2 * inset - 1, square - 2 * inset - 1);
        cairo_stroke(cr);
    }
}

static void move_cursor(KbEasel *self, Point pixel, gboolean is_seen)
{
    pixel = nearest_pixel(self, pixel);
    if (point_equal(pixel, self->cursor) && is_seen == self->has_cursor)
        return;
    self->cursor = pixel;
    self->has_cursor = is_seen;
    flipbook_move(self->book, pixel);
    report_change(self);
}

static void press(KbEasel *self, gboolean erases, gboolean picks)
{
    Point at = nearest_pixel(self, self->cursor);
    Brush brush = {self->drawing_tool, self->colour ? self->colour : self->game->items};

    self->has_cursor = TRUE;
    if (!erases && (picks || self->tool == TOOL_PICKER))
        kb_easel_set_colour(
            self, game_find_item(self->game, 0, grid_get(flipbook_frame(self->book), at.x, at.y)));
    else
        flipbook_press(self->book, brush, erases || !self->colour, at);
    report_change(self);
}

static void release(KbEasel *self)
{
    flipbook_release(self->book);
    report_change(self);
}

static void follow_pointer(KbEasel *self, double x, double y)
{
    const Grid *frame = flipbook_frame(self->book);
    KbSquares squares = kb_fit_frame(GTK_WIDGET(self), frame);
    Point pixel = {(int)floor((x - squares.origin.x) / squares.square),
                   (int)floor((y - squares.origin.y) / squares.square)};

    graphene_point_init(&self->pointer, (float)x, (float)y);
    move_cursor(self, pixel,
                area_contains(grid_area(frame), pixel) || flipbook_is_pressed(self->book));
}

static void on_motion(KbEasel *self, double x, double y)
{
    if (!graphene_point_equal(&self->pointer, &GRAPHENE_POINT_INIT((float)x, (float)y)))
        follow_pointer(self, x, y);
}

static void on_leave(KbEasel *self)
{
    move_cursor(self, self->cursor, flipbook_is_pressed(self->book));
}

static void on_drag_begin(KbEasel *self, double x, double y, GtkGesture *drag)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));

    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED); /* or it would drag the alert */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    follow_pointer(self, x, y);
    if (self->has_cursor)
        press(self, button == GDK_BUTTON_SECONDARY, (held & GDK_CONTROL_MASK) != 0);
}

static void on_drag_update(KbEasel *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    follow_pointer(self, x + dx, y + dy);
}

/* As on the board: Space is the mouse's button, and Return is one that stays down. */
static gboolean on_key_pressed(KbEasel *self, guint keyval, guint keycode, GdkModifierType held)
{
    Point step = kb_arrow_direction(keyval);
    Point at = nearest_pixel(self, self->cursor);
    gboolean is_return = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
    gboolean is_pressed = flipbook_is_pressed(self->book);

    if ((step.x || step.y) && held & GDK_CONTROL_MASK) {
        flipbook_shift(self->book, step);
        report_change(self);
    } else if (step.x || step.y) {
        move_cursor(self, (Point){at.x + step.x, at.y + step.y}, TRUE);
    } else if (is_return && is_pressed) {
        release(self);
    } else if (is_return || keyval == GDK_KEY_space) {
        press(self, (held & GDK_SHIFT_MASK) != 0, (held & GDK_CONTROL_MASK) != 0);
    } else if (keyval == GDK_KEY_Escape && is_pressed) {
        flipbook_cancel(self->book);
        report_change(self);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void on_key_released(KbEasel *self, guint keyval)
{
    if (keyval == GDK_KEY_space)
        release(self);
}

KbEasel *kb_easel_new(const Game *game, Flipbook *book)
{
    KbEasel *self = g_object_new(KB_TYPE_EASEL, "content-width", WIDTH, "content-height", HEIGHT,
                                 "focusable", TRUE, NULL);

    self->game = game;
    self->book = book;
    kb_easel_set_colour(self, game->items);
    return self;
}

static void finalize(GObject *object)
{
    flipbook_free(KB_EASEL(object)->book);
    G_OBJECT_CLASS(kb_easel_parent_class)->finalize(object);
}

static void kb_easel_class_init(KbEaselClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "board");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_easel_init(KbEasel *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_add_css_class(widget, "picker");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Pixels"),
                                   -1);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    kb_connect(motion, "motion", on_motion, self);
    kb_connect(motion, "leave", on_leave, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    kb_connect(keys, "key-released", on_key_released, self);
    kb_connect(drag, "drag-begin", on_drag_begin, self);
    kb_connect(drag, "drag-update", on_drag_update, self);
    kb_connect(drag, "drag-end", release, self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, keys);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}
