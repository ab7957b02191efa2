#include "balloon.h"

#include <math.h>

#include "app/desktop/outline.h"
#include "app/widgets/label.h"

#define TAIL_LENGTH 18
#define TAIL_WIDTH 17
#define TAIL_SLANT 12 /* from the tip along the edge, to the nearer side of the tail's root */
#define RADIUS 11
#define PADDING 11
#define OVERLAP 5 /* how far the tip reaches into the subject */
#define LINE_LENGTH 32
#define LONGEST_TEXT 500

struct _KbBalloon {
    GtkPopover parent;
    GdkRectangle anchor; /* a line across the subject; the tip is on one of its ends */
    gboolean is_beside;
    GtkWidget *lines;
};

G_DEFINE_FINAL_TYPE(KbBalloon, kb_balloon, GTK_TYPE_POPOVER)

/* As if the balloon were below its subject; one that is elsewhere is flipped or transposed. */
typedef struct {
    double width, height, tip;
    gboolean is_flipped, is_transposed;
} Shape;

/* The desktop may have flipped or slid the balloon, to keep it on the screen. */
static Shape find_shape(KbBalloon *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    double height = gtk_widget_get_height(GTK_WIDGET(self));
    double x = 0;
    double y = 0;

    gtk_native_get_surface_transform(GTK_NATIVE(gtk_widget_get_parent(GTK_WIDGET(self))), &x, &y);
    x += self->anchor.x - gdk_popup_get_position_x(GDK_POPUP(surface));
    y += self->anchor.y - gdk_popup_get_position_y(GDK_POPUP(surface));
    return self->is_beside ? (Shape){height, width, y, x > width / 2, TRUE}
                           : (Shape){width, height, x, y > height / 2, FALSE};
}

static void trace(cairo_t *cr, Shape shape)
{
    double left = 0.5 + RADIUS;
    double right = shape.width - 0.5 - RADIUS;
    double top = TAIL_LENGTH + 0.5 + RADIUS;
    double bottom = shape.height - TAIL_LENGTH - 0.5 - RADIUS;
    double tip = CLAMP(shape.tip, 1, shape.width - 1);
    double root = tip < shape.width / 2 ? tip + TAIL_SLANT : tip - TAIL_SLANT - TAIL_WIDTH;

    root = MAX(left, MIN(root, right - TAIL_WIDTH));
    cairo_save(cr);
    if (shape.is_transposed)
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    if (shape.is_flipped)
        cairo_transform(cr, &(cairo_matrix_t){1, 0, 0, -1, 0, shape.height});
    cairo_move_to(cr, root, top - RADIUS);
    cairo_line_to(cr, tip, 1);
    cairo_line_to(cr, root + TAIL_WIDTH, top - RADIUS);
    cairo_arc(cr, right, top, RADIUS, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, RADIUS, 0, G_PI_2);
    cairo_arc(cr, left, bottom, RADIUS, G_PI_2, G_PI);
    cairo_arc(cr, left, top, RADIUS, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void paint(cairo_t *cr, Shape shape, gboolean has_hard_edge)
{
    cairo_set_antialias(cr, has_hard_edge ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    trace(cr, shape);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, 1.1); /* a thinner one has gaps when it is not smoothed */
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void cut_out(GdkSurface *surface, Shape shape)
{
    int scale = gdk_surface_get_scale_factor(surface);
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A1, gdk_surface_get_width(surface) * scale,
                                   gdk_surface_get_height(surface) * scale);
    cairo_t *cr = cairo_create(mask);

    cairo_scale(cr, scale, scale);
    paint(cr, shape, TRUE);
    cairo_destroy(cr);

    cairo_region_t *region = gdk_cairo_region_create_from_surface(mask);

    kb_set_outline(surface, region);
    cairo_region_destroy(region);
    cairo_surface_destroy(mask);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(widget));
    Shape shape = find_shape(KB_BALLOON(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                      (float)gtk_widget_get_height(widget)));

    paint(cr, shape, kb_needs_outline(surface));
    cairo_destroy(cr);
    if (kb_needs_outline(surface))
        cut_out(surface, shape);
    GTK_WIDGET_CLASS(kb_balloon_parent_class)->snapshot(widget, snapshot);
}

static void let_pointer_through(GtkWidget *widget)
{
    cairo_region_t *nothing = cairo_region_create();

    gdk_surface_set_input_region(gtk_native_get_surface(GTK_NATIVE(widget)), nothing);
    cairo_region_destroy(nothing);
}

/* A popover would also set an input region, and so take the pointer from what is under it. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_parent(KB_BALLOON(widget)->lines), width, height, baseline,
                        NULL);
}

/* A label would ask for the whole length of a line, however its words fall. */
static void fit_to_words(GtkWidget *label)
{
    g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(GTK_LABEL(label)));
    int width = 0;

    gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, &width, NULL);
    g_object_set(label, "max-width-chars", 1, "width-request", width, NULL);
}

static void add_line(KbBalloon *self, const char *text, const char *style)
{
    if (!text)
        return;

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars",
                                    LINE_LENGTH, NULL);

    kb_label_show(GTK_LABEL(label), text, LONGEST_TEXT);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(self->lines), label);
    fit_to_words(label);
}

static GdkRectangle line_across(graphene_rect_t box, gboolean is_level)
{
    graphene_point_t middle;

    graphene_rect_get_center(&box, &middle);
    graphene_rect_inset(&box, MIN(OVERLAP, box.size.width / 3), MIN(OVERLAP, box.size.height / 3));
    return is_level
               ? (GdkRectangle){(int)box.origin.x, (int)middle.y, (int)ceilf(box.size.width), 1}
               : (GdkRectangle){(int)middle.x, (int)box.origin.y, 1, (int)ceilf(box.size.height)};
}

GtkWidget *kb_balloon_show(const KbSubject *subject)
{
    gboolean is_beside = subject->is_in_menu;
    int across = PADDING + (is_beside ? TAIL_LENGTH : 0);
    int down = PADDING - 2 + (is_beside ? 0 : TAIL_LENGTH);
    GtkPositionType side = subject->has_submenu_open ? GTK_POS_LEFT : GTK_POS_RIGHT;
    KbBalloon *self =
        g_object_new(KB_TYPE_BALLOON, "autohide", FALSE, "has-arrow", FALSE, "can-focus", FALSE,
                     "can-target", FALSE, "position", is_beside ? side : GTK_POS_BOTTOM,
                     is_beside ? "valign" : "halign", GTK_ALIGN_START, NULL);

    self->is_beside = is_beside;
    self->anchor = line_across(subject->bounds, is_beside);
    self->lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                               "margin-start", across, "margin-end", across, "margin-top", down,
                               "margin-bottom", down, NULL);
    gtk_popover_set_child(GTK_POPOVER(self), self->lines);
    gtk_widget_set_parent(GTK_WIDGET(self), GTK_WIDGET(gtk_widget_get_native(subject->widget)));
    add_line(self, subject->title, "heading");
    add_line(self, subject->text, "text");
    add_line(self, subject->reason, "reason");
    gtk_popover_set_pointing_to(GTK_POPOVER(self), &self->anchor);
    gtk_widget_realize(GTK_WIDGET(self));
    let_pointer_through(GTK_WIDGET(self));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    return GTK_WIDGET(self);
}

static void kb_balloon_class_init(KbBalloonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "balloon");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TOOLTIP);
}

static void kb_balloon_init(KbBalloon *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), "background");
}
