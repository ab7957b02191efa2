#include "zoom.h"

#include <math.h>

#include "animation.h"
#include "draw/painter.h"

#define STEPS 8
#define TRAIL 3 /* how many outlines show at once */
#define SEED_SIZE 16

#define KB_TYPE_ZOOM kb_zoom_get_type()
G_DECLARE_FINAL_TYPE(KbZoom, kb_zoom, KB, ZOOM, GtkWidget)

struct _KbZoom {
    GtkWidget parent;
    graphene_rect_t from, to;
    int frame;

    /* What is opened: a window, or else an icon by its action. */
    GtkWindow *window;
    GtkWidget *icon;
    const char *action;
    GVariant *parameter;
};

G_DEFINE_FINAL_TYPE(KbZoom, kb_zoom, GTK_TYPE_WIDGET)

/* Dotted black on white, which shows on any ground, as the Finder's inverted grey did. */
static void append_line(GtkSnapshot *snapshot, float x, float y, float width, float height)
{
    g_autoptr(cairo_t) cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(x, y, width, height));

    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, width > height ? x : x + 0.5, width > height ? y + 0.5 : y);
    cairo_rel_line_to(cr, width > height ? width : 0, width > height ? 0 : height);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_dash(cr, (const double[]){2, 1}, 2, 0);
    cairo_stroke(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbZoom *self = KB_ZOOM(widget);

    for (int step = MAX(0, self->frame - TRAIL + 1); step <= self->frame; step++) {
        graphene_rect_t box;

        graphene_rect_interpolate(&self->from, &self->to, pow((step + 1.0) / STEPS, 2), &box);
        graphene_rect_round_extents(&box, &box);
        for (int far = 0; far <= 1; far++) {
            append_line(snapshot, box.origin.x, box.origin.y + (float)far * (box.size.height - 1),
                        box.size.width, 1);
            append_line(snapshot, box.origin.x + (float)far * (box.size.width - 1), box.origin.y, 1,
                        box.size.height);
        }
    }
}

static void show_frame(gpointer data, int frame)
{
    KB_ZOOM(data)->frame = frame;
    gtk_widget_queue_draw(data);
}

static void finish(gpointer data)
{
    g_autoptr(KbZoom) self = data;
    g_autoptr(GtkWindow) window = self->window;
    g_autoptr(GtkWidget) icon = self->icon;
    g_autoptr(GVariant) parameter = self->parameter;
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GtkWidget *overlay = gtk_widget_get_parent(data);

    if (overlay)
        gtk_overlay_remove_overlay(GTK_OVERLAY(overlay), data);
    if (g_list_find(windows, window)) /* it may have been destroyed meanwhile */
        gtk_window_present(window);
    else if (icon && gtk_widget_get_mapped(icon))
        gtk_widget_activate_action_variant(icon, self->action, parameter);
}

static const KbAnimation zoom = {STEPS, 18, show_frame, finish};

/* NULL if there are to be no rectangles in this window. */
static GtkWidget *find_overlay(GtkWindow *window)
{
    GtkWidget *child = window ? gtk_window_get_child(window) : NULL;

    return GTK_IS_OVERLAY(child) && gtk_widget_get_mapped(child) && kb_animations_are_wanted()
               ? child
               : NULL;
}

static graphene_rect_t whole_of(GtkWidget *overlay)
{
    return GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(overlay),
                              (float)gtk_widget_get_height(overlay));
}

static KbZoom *zoom_new(GtkWidget *overlay, graphene_rect_t from, graphene_rect_t to)
{
    KbZoom *self = g_object_new(KB_TYPE_ZOOM, "can-target", FALSE, "can-focus", FALSE, NULL);

    self->from = from;
    self->to = to;
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self));
    return g_object_ref(self);
}

void kb_zoom_prepare(GtkWindow *window)
{
    g_autoptr(GtkWidget) child = g_object_ref(gtk_window_get_child(window));

    gtk_window_set_child(window, gtk_overlay_new());
    gtk_overlay_set_child(GTK_OVERLAY(gtk_window_get_child(window)), child);
}

void kb_zoom_and_activate(GtkWidget *icon, const char *action, GVariant *parameter)
{
    g_autoptr(GVariant) kept = g_variant_ref_sink(parameter);
    GtkWidget *overlay = find_overlay(GTK_WINDOW(gtk_widget_get_root(icon)));
    graphene_rect_t from;

    if (!overlay || !gtk_widget_compute_bounds(icon, overlay, &from)) {
        gtk_widget_activate_action_variant(icon, action, kept);
        return;
    }

    KbZoom *self = zoom_new(overlay, from, whole_of(overlay));

    self->icon = g_object_ref(icon);
    self->action = g_intern_string(action);
    self->parameter = g_steal_pointer(&kept);
    kb_animate(&zoom, self);
}

static graphene_rect_t centred(graphene_point_t middle, float width, float height)
{
    return GRAPHENE_RECT_INIT(middle.x - width / 2, middle.y - height / 2, width, height);
}

/* Leaves the point alone if the pointer is elsewhere. */
static void find_pointer(GtkWidget *overlay, graphene_point_t *point)
{
    GtkNative *native = gtk_widget_get_native(overlay);
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(overlay));
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    graphene_point_t found;
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;

    gtk_native_get_surface_transform(native, &left, &top);
    if (pointer &&
        gdk_surface_get_device_position(gtk_native_get_surface(native), pointer, &x, &y, NULL) &&
        gtk_widget_compute_point(GTK_WIDGET(native), overlay,
                                 &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)), &found))
        *point = found;
}

static GtkWindow *find_origin(GtkWindow *window)
{
    GtkWindow *origin = gtk_window_get_transient_for(window);
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link && !origin; link = link->next)
        origin = gtk_window_is_active(link->data) ? link->data : NULL;
    return origin;
}

void kb_zoom_and_present(GtkWindow *window)
{
    GtkWidget *overlay = find_overlay(find_origin(window));
    GtkRequisition size;
    graphene_point_t middle;

    if (!overlay || gtk_widget_get_visible(GTK_WIDGET(window))) {
        gtk_window_present(window);
        return;
    }

    graphene_rect_t whole = whole_of(overlay);

    graphene_rect_get_center(&whole, &middle);
    gtk_window_get_default_size(window, &size.width, &size.height);
    if (size.width <= 0 || size.height <= 0)
        gtk_widget_get_preferred_size(GTK_WIDGET(window), NULL, &size);

    graphene_point_t seed = middle;

    if (kb_pointer_was_used_last())
        find_pointer(overlay, &seed);

    KbZoom *self = zoom_new(overlay, centred(seed, SEED_SIZE, SEED_SIZE),
                            centred(middle, MIN((float)size.width, whole.size.width),
                                    MIN((float)size.height, whole.size.height)));

    self->window = g_object_ref(window);
    kb_animate(&zoom, self);
}

static void kb_zoom_class_init(KbZoomClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void kb_zoom_init(KbZoom *self)
{
}
