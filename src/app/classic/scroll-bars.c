#include "scroll-bars.h"

#include "look.h"

#define FIRST_REPEAT_MS 300
#define REPEAT_MS 50
#define STATE_KEY "kb-scroll-bar"

typedef enum {
    PART_NONE, /* or the thumb, which GTK drags */
    PART_ARROW_BACK,
    PART_ARROW_ON,
    PART_TRACK_BACK,
    PART_TRACK_ON,
} Part;

/* The bar owns it. */
typedef struct {
    GtkWidget *bar;
    GtkRange *range;
    GSignalGroup *adjustment_signals;
    Part held;
    graphene_point_t pointer;
    guint timer;
} Bar;

static GtkAdjustment *adjustment_of(Bar *self)
{
    return gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(self->bar));
}

static gboolean is_upright(Bar *self)
{
    return gtk_orientable_get_orientation(GTK_ORIENTABLE(self->bar)) == GTK_ORIENTATION_VERTICAL;
}

static float along(Bar *self, graphene_point_t point)
{
    return is_upright(self) ? point.y : point.x;
}

static Part part_at_pointer(Bar *self)
{
    graphene_rect_t whole;
    graphene_point_t in_range;
    int thumb_start = 0;
    int thumb_end = 0;

    if (!gtk_widget_compute_bounds(self->bar, self->bar, &whole) ||
        !graphene_rect_contains_point(&whole, &self->pointer) ||
        !gtk_widget_compute_point(self->bar, GTK_WIDGET(self->range), &self->pointer, &in_range))
        return PART_NONE;

    float place = along(self, self->pointer) - along(self, whole.origin);
    float length = is_upright(self) ? whole.size.height : whole.size.width;
    float arrow = is_upright(self) ? whole.size.width : whole.size.height;

    if (place < arrow)
        return PART_ARROW_BACK;
    if (place >= length - arrow)
        return PART_ARROW_ON;
    gtk_range_get_slider_range(self->range, &thumb_start, &thumb_end);
    if (along(self, in_range) < (float)thumb_start)
        return PART_TRACK_BACK;
    return along(self, in_range) > (float)thumb_end ? PART_TRACK_ON : PART_NONE;
}

static void show_pressed(Bar *self, Part part)
{
    kb_set_css_class(self->bar, "going-back", part == PART_ARROW_BACK);
    kb_set_css_class(self->bar, "going-on", part == PART_ARROW_ON);
}

/* Only while the pointer is on the part that was pressed: so paging stops at the pointer. */
static void scroll(Bar *self)
{
    GtkAdjustment *adjustment = adjustment_of(self);
    Part part = part_at_pointer(self) == self->held ? self->held : PART_NONE;
    double distance = part == PART_ARROW_BACK || part == PART_ARROW_ON
                          ? gtk_adjustment_get_step_increment(adjustment)
                          : gtk_adjustment_get_page_increment(adjustment);

    show_pressed(self, part);
    if (part == PART_ARROW_BACK || part == PART_TRACK_BACK)
        distance = -distance;
    if (part != PART_NONE)
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance);
}

static gboolean repeat(gpointer data)
{
    Bar *self = data;

    self->timer = g_timeout_add(REPEAT_MS, repeat, self);
    scroll(self);
    return G_SOURCE_REMOVE;
}

static void let_go(Bar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->held = PART_NONE;
    show_pressed(self, PART_NONE);
}

static void on_press(Bar *self, double x, double y, GtkGesture *gesture)
{
    let_go(self);
    self->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
    self->held = kb_look_is_classic() ? part_at_pointer(self) : PART_NONE;
    gtk_gesture_set_state(gesture, self->held == PART_NONE ? GTK_EVENT_SEQUENCE_DENIED
                                                           : GTK_EVENT_SEQUENCE_CLAIMED);
    if (self->held != PART_NONE && !gtk_widget_has_css_class(self->bar, "empty")) {
        self->timer = g_timeout_add(FIRST_REPEAT_MS, repeat, self);
        scroll(self);
    }
}

static void on_drag(Bar *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    self->pointer = GRAPHENE_POINT_INIT((float)(x + dx), (float)(y + dy));
}

static void show_whether_empty(GtkWidget *bar)
{
    GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));

    kb_set_css_class(bar, "empty",
                     gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_lower(adjustment) <=
                         gtk_adjustment_get_page_size(adjustment));
}

static void follow_adjustment(Bar *self)
{
    g_signal_group_set_target(self->adjustment_signals, adjustment_of(self));
    show_whether_empty(self->bar);
}

static void fit_thumb_to_look(GtkRange *range)
{
    gtk_range_set_slider_size_fixed(range, kb_look_is_classic());
}

static void on_destroy(Bar *self)
{
    g_signal_group_set_target(self->adjustment_signals, NULL);
}

static void bar_free(gpointer data)
{
    g_autofree Bar *self = data;

    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->adjustment_signals);
}

static void adopt_bar(GtkWidget *bar)
{
    GtkWidget *range = gtk_widget_get_first_child(bar); /* as GtkScrollbar's CSS nodes are listed */

    if (!GTK_IS_RANGE(range) || g_object_get_data(G_OBJECT(bar), STATE_KEY))
        return;

    Bar *self = g_new(Bar, 1);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());

    *self = (Bar){bar, GTK_RANGE(range), g_signal_group_new(GTK_TYPE_ADJUSTMENT)};
    g_object_set_data_full(G_OBJECT(bar), STATE_KEY, self, bar_free);
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(let_go), self);
    gtk_widget_add_controller(bar, drag);
    g_signal_connect_swapped(bar, "unmap", G_CALLBACK(let_go), self);
    g_signal_connect_swapped(bar, "destroy", G_CALLBACK(on_destroy), self);
    g_signal_connect_swapped(bar, "notify::adjustment", G_CALLBACK(follow_adjustment), self);
    g_signal_group_connect_swapped(self->adjustment_signals, "changed",
                                   G_CALLBACK(show_whether_empty), bar);
    follow_adjustment(self);
    kb_on_look_changed(fit_thumb_to_look, range);
    fit_thumb_to_look(self->range);
}

static void fit_policy_to_look(GtkScrolledWindow *view)
{
    g_object_set(view, "vscrollbar-policy",
                 kb_look_is_classic() ? GTK_POLICY_ALWAYS : GTK_POLICY_AUTOMATIC, NULL);
}

/* One that grows with its contents, such as a menu, scrolls only as a last resort. */
static gboolean keeps_its_bar(GtkScrolledWindow *view)
{
    GtkPolicyType policy = GTK_POLICY_NEVER;

    gtk_scrolled_window_get_policy(view, NULL, &policy);
    return policy == GTK_POLICY_AUTOMATIC &&
           !gtk_scrolled_window_get_propagate_natural_height(view) &&
           !gtk_widget_get_ancestor(GTK_WIDGET(view), GTK_TYPE_POPOVER);
}

static void on_any_realize(GtkWidget *widget)
{
    if (GTK_IS_SCROLLBAR(widget)) {
        adopt_bar(widget);
    } else if (GTK_IS_SCROLLED_WINDOW(widget) && keeps_its_bar(GTK_SCROLLED_WINDOW(widget))) {
        kb_on_look_changed(fit_policy_to_look, widget);
        fit_policy_to_look(GTK_SCROLLED_WINDOW(widget));
    }
}

void kb_scroll_bars_start(void)
{
    kb_on_every_widget("realize", on_any_realize);
}
