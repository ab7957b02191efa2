/* Transforming a pen, and tracing shapes with it. */
#include "pen.h"

static double radians(double degrees)
{
    return degrees * G_PI / 180;
}

void pen_paint(cairo_t *cr, SpriteId sprite_id, Ink ink, void (*draw)(Pen pen, SpriteId sprite_id))
{
    /* The path is the one part of the caller's state that cairo_save() does not keep. */
    cairo_path_t *callers_path = cairo_copy_path(cr);

    cairo_new_path(cr);
    cairo_save(cr);
    cairo_scale(cr, 1 / GRID, 1 / GRID);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_dash(cr, NULL, 0, 0);
    draw((Pen){.cr = cr, .ink = ink, .pose = {.xx = 1, .yy = 1}}, sprite_id);
    cairo_restore(cr);
    cairo_append_path(cr, callers_path);
    cairo_path_destroy(callers_path);
}

Pen pen_moved(Pen pen, double dx, double dy)
{
    cairo_matrix_translate(&pen.pose, dx, dy);
    return pen;
}

Pen pen_scaled(Pen pen, double sx, double sy)
{
    pen = pen_moved(pen, MIDDLE, MIDDLE);
    cairo_matrix_scale(&pen.pose, sx, sy);
    return pen_moved(pen, -MIDDLE, -MIDDLE);
}

Pen pen_mirrored(Pen pen)
{
    return pen_scaled(pen, -1, 1);
}

Pen pen_turned(Pen pen, double degrees_clockwise)
{
    pen = pen_moved(pen, MIDDLE, MIDDLE);
    cairo_matrix_rotate(&pen.pose, radians(degrees_clockwise));
    return pen_moved(pen, -MIDDLE, -MIDDLE);
}

/* To be undone by cairo_restore(), which keeps the path. */
static void apply_pose(Pen pen)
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

void pen_path(Pen pen, const char *path)
{
    apply_pose(pen);
    while (*path) {
        char command = *path++;

        if (command == 'Z')
            cairo_close_path(pen.cr);
        else if (command != ' ')
            trace_segment(pen.cr, command, &path);
    }
    cairo_restore(pen.cr);
}

void pen_point(Pen pen, double x, double y)
{
    cairo_matrix_transform_point(&pen.pose, &x, &y);
    cairo_line_to(pen.cr, x, y);
}

void pen_arc(Pen pen, double x, double y, double radius, double from, double to)
{
    apply_pose(pen);
    if (from < to)
        cairo_arc(pen.cr, x, y, radius, radians(from), radians(to));
    else
        cairo_arc_negative(pen.cr, x, y, radius, radians(from), radians(to));
    cairo_restore(pen.cr);
}

void pen_oval(Pen pen, double x, double y, double x_radius, double y_radius)
{
    pen = pen_scaled(pen_moved(pen, x - MIDDLE, y - MIDDLE), 1, y_radius / x_radius);
    cairo_new_sub_path(pen.cr);
    pen_arc(pen, MIDDLE, MIDDLE, x_radius, 0, 360);
    cairo_close_path(pen.cr);
}

void pen_circle(Pen pen, double x, double y, double radius)
{
    pen_oval(pen, x, y, radius, radius);
}

void pen_box(Pen pen, double x, double y, double width, double height, double radius)
{
    double left = x + radius, right = x + width - radius;
    double top = y + radius, bottom = y + height - radius;

    cairo_new_sub_path(pen.cr);
    pen_arc(pen, right, bottom, radius, 0, 90);
    pen_arc(pen, left, bottom, radius, 90, 180);
    pen_arc(pen, left, top, radius, 180, 270);
    pen_arc(pen, right, top, radius, 270, 360);
    cairo_close_path(pen.cr);
}

void pen_star(Pen pen, int points, double inner_radius, double outer_radius)
{
    cairo_new_sub_path(pen.cr);
    for (int i = 0; i < 2 * points; i++) {
        double radius = i % 2 ? inner_radius : outer_radius;
        pen_point(pen_turned(pen, 180.0 * i / points), MIDDLE, MIDDLE - radius);
    }
    cairo_close_path(pen.cr);
}

void pen_square_body(Pen pen)
{
    double margin = (GRID - BODY_SIZE) / 2;

    pen_box(pen, margin, margin, BODY_SIZE, BODY_SIZE, 1.5);
}

void pen_round_body(Pen pen)
{
    pen_circle(pen, MIDDLE, MIDDLE, BODY_SIZE / 2);
}

void pen_numeral(Pen pen, unsigned digit)
{
    static const char *const numerals[] = {
        "M16 10 C10.5 10 10.5 22 16 22 C21.5 22 21.5 10 16 10 Z",
        "M13.5 12.5 L17 10 L17 22",
        "M12.3 12.8 C13 8.8 20 9 19.7 13.3 C19.5 16.3 14 18.5 12.3 22 L20 22",
        "M12.5 11.5 C15 8.5 19.7 10 19.4 13 Q19 15.6 15.5 15.7 Q20 15.7 19.8 19 "
        "C19.5 22.5 14 23 12.2 20.3",
        "M18 22 L18 10 L11.5 19 L20.5 19",
        "M19.3 10 L13.4 10 L12.8 15.3 C16 13.3 20 14.8 19.8 18.3 C19.5 22.7 14 23 12.3 20.4",
        "M18.5 10.2 C14 9.3 12 13.5 12.2 18 C12.4 23.4 19.8 23.2 19.8 18.3 "
        "C19.8 14 13.5 13.6 12.2 18",
        "M12 10 L20 10 Q16 15 14.8 22",
        "M16 15.6 C11.7 15 11.7 10 16 10 C20.3 10 20.3 15 16 15.6 "
        "C10.8 16.2 10.8 22 16 22 C21.2 22 21.2 16.2 16 15.6",
        "M13.5 21.8 C18 22.7 20 18.5 19.8 14 C19.6 8.6 12.2 8.8 12.2 13.7 "
        "C12.2 18 18.5 18.4 19.8 14",
    };

    pen_path(pen, numerals[digit]);
}
