/* The sprites that every game has. */
#include "pen.h"

void pen_draw_floor(Pen pen)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_fill(pen, HUE_FLOOR);
}

void pen_draw_unknown(Pen pen)
{
    pen_square_body(pen);
    pen_dashed(pen, HUE_CRIMSON);
    pen_path(pen, "M11 12 C11 5.5 21 5.5 21 12 C21 15.5 16 15 16 19 M16 24.5 L16 24.6");
    pen_line(pen, HUE_CRIMSON, 3.5);
}

void pen_draw_sparkle(Pen pen, double x, double y, double radius)
{
    pen_star(pen_moved(pen, x - MIDDLE, y - MIDDLE), 4, 0.4 * radius, radius);
    pen_outlined(pen, HUE_LEMON);
}
