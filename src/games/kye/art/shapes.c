/* Posing a pen, and tracing shapes with it. */
#include "pen.h"

static double radians(double degrees)
{
    return degrees * G_PI / 180;
}

KyePen kye_pen(cairo_t *cr, Ink ink)
{
    return (KyePen){.cr = cr, .ink = ink, .pose = {.xx = 1, .yy = 1}};
}

KyePen kye_moved(KyePen pen, double dx, double dy)
{
    cairo_matrix_translate(&pen.pose, dx, dy);
    return pen;
}

KyePen kye_scaled(KyePen pen, double sx, double sy)
{
    pen = kye_moved(pen, MIDDLE, MIDDLE);
    cairo_matrix_scale(&pen.pose, sx, sy);
    return kye_moved(pen, -MIDDLE, -MIDDLE);
}

KyePen kye_mirrored(KyePen pen)
{
    return kye_scaled(pen, -1, 1);
}

KyePen kye_turned(KyePen pen, double degrees_clockwise)
{
    pen = kye_moved(pen, MIDDLE, MIDDLE);
    cairo_matrix_rotate(&pen.pose, radians(degrees_clockwise));
    return kye_moved(pen, -MIDDLE, -MIDDLE);
}

KyePen kye_facing(KyePen pen, KyeHeading heading)
{
    return kye_turned(pen, -90.0 * heading);
}

/* To be undone by cairo_restore(), which keeps the path. */
static void strike_pose(KyePen pen)
{
    cairo_save(pen.cr);
    cairo_transform(pen.cr, &pen.pose);
}

typedef struct {
    double x, y;
} Spot;

static Spot read_point(const char **path)
{
    char *end;
    double x = g_ascii_strtod(*path, &end);
    double y = g_ascii_strtod(end, &end);

    *path = end;
    return (Spot){x, y};
}

/* Cairo has only cubic curves. A quadratic's control point makes two, each 2/3 of the way to it. */
static void quadratic_to(cairo_t *cr, Spot control, Spot to)
{
    Spot from;

    cairo_get_current_point(cr, &from.x, &from.y);
    cairo_curve_to(cr, (from.x + 2 * control.x) / 3, (from.y + 2 * control.y) / 3,
                   (to.x + 2 * control.x) / 3, (to.y + 2 * control.y) / 3, to.x, to.y);
}

static void trace_segment(cairo_t *cr, char command, const char **path)
{
    Spot first = read_point(path);

    if (command == 'M') {
        cairo_move_to(cr, first.x, first.y);
    } else if (command == 'L') {
        cairo_line_to(cr, first.x, first.y);
    } else if (command == 'Q') {
        quadratic_to(cr, first, read_point(path));
    } else {
        Spot second = read_point(path);
        Spot third = read_point(path);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, third.x, third.y);
    }
}

void kye_path(KyePen pen, const char *path)
{
    strike_pose(pen);
    while (*path) {
        char command = *path++;

        if (command == 'Z')
            cairo_close_path(pen.cr);
        else if (command != ' ')
            trace_segment(pen.cr, command, &path);
    }
    cairo_restore(pen.cr);
}

void kye_point(KyePen pen, double x, double y)
{
    cairo_matrix_transform_point(&pen.pose, &x, &y);
    cairo_line_to(pen.cr, x, y);
}

void kye_arc(KyePen pen, double x, double y, double radius, double from, double to)
{
    strike_pose(pen);
    if (from < to)
        cairo_arc(pen.cr, x, y, radius, radians(from), radians(to));
    else
        cairo_arc_negative(pen.cr, x, y, radius, radians(from), radians(to));
    cairo_restore(pen.cr);
}

void kye_oval(KyePen pen, double x, double y, double x_radius, double y_radius)
{
    pen = kye_scaled(kye_moved(pen, x - MIDDLE, y - MIDDLE), 1, y_radius / x_radius);
    cairo_new_sub_path(pen.cr);
    kye_arc(pen, MIDDLE, MIDDLE, x_radius, 0, 360);
    cairo_close_path(pen.cr);
}

void kye_circle(KyePen pen, double x, double y, double radius)
{
    kye_oval(pen, x, y, radius, radius);
}

void kye_box(KyePen pen, double x, double y, double width, double height, double radius)
{
    double left = x + radius, right = x + width - radius;
    double top = y + radius, bottom = y + height - radius;

    cairo_new_sub_path(pen.cr);
    kye_arc(pen, right, bottom, radius, 0, 90);
    kye_arc(pen, left, bottom, radius, 90, 180);
    kye_arc(pen, left, top, radius, 180, 270);
    kye_arc(pen, right, top, radius, 270, 360);
    cairo_close_path(pen.cr);
}

void kye_star(KyePen pen, int points, double inner_radius, double outer_radius)
{
    cairo_new_sub_path(pen.cr);
    for (int i = 0; i < 2 * points; i++) {
        double radius = i % 2 ? inner_radius : outer_radius;
        kye_point(kye_turned(pen, 180.0 * i / points), MIDDLE, MIDDLE - radius);
    }
    cairo_close_path(pen.cr);
}

void kye_square_body(KyePen pen)
{
    double margin = (GRID - BODY_SIZE) / 2;

    kye_box(pen, margin, margin, BODY_SIZE, BODY_SIZE, 1.5);
}

void kye_round_body(KyePen pen)
{
    kye_circle(pen, MIDDLE, MIDDLE, BODY_SIZE / 2);
}
