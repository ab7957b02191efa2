/* Metal: one plate for all the squares that touch, with rivets along its edge.
 *
 * A square's joins have a bit for each neighbour, clockwise from the one on the left. The plate is
 * traced on into the neighbours that it joins, and then cut off at the square's own edge. */
#include "pictures.h"

#define CORNERS 4
#define NEIGHBOURS 8
#define EDGE 0.5
#define BEYOND (-8.0)
#define CORNER_RADIUS 4.0

/* What a corner meets, when it is turned to be the top left one. */
enum {
    JOINS_LEFT = 1,
    JOINS_DIAGONALLY = 2,
    JOINS_ABOVE = 4,
    ENCLOSED = JOINS_LEFT | JOINS_DIAGONALLY | JOINS_ABOVE,
};

static unsigned corner_joins(unsigned joins, int corner)
{
    return (joins | joins << NEIGHBOURS) >> 2 * corner & ENCLOSED;
}

SpriteId bombz_metal_sprite(const guint8 board[BOMBZ_SQUARES], BombzSquare square)
{
    static const Point neighbours[NEIGHBOURS] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1},
                                                 {1, 0},  {1, 1},   {0, 1},  {-1, 1}};
    Point at = bombz_point(square);
    unsigned joins = 0;

    for (int i = 0; i < NEIGHBOURS; i++) {
        BombzSquare next = bombz_square(at.x + neighbours[i].x, at.y + neighbours[i].y);

        joins |= (unsigned)(next != BOMBZ_NOWHERE && board[next] == BOMBZ_METAL) << i;
    }

    /* The diagonal shows only between two joins. Ignoring it elsewhere keeps the sprites few. */
    for (int corner = 0; corner < CORNERS; corner++) {
        if (corner_joins(joins, corner) != ENCLOSED)
            joins &= ~((unsigned)JOINS_DIAGONALLY << 2 * corner);
    }
    return bombz_sprite(BOMBZ_ART_METAL, joins, 0);
}

static void trace_corner(Pen pen, unsigned met)
{
    if (met == 0) {
        pen_arc(pen, EDGE + CORNER_RADIUS, EDGE + CORNER_RADIUS, CORNER_RADIUS, 180, 270);
    } else if (met == (JOINS_LEFT | JOINS_ABOVE)) {
        pen_point(pen, BEYOND, EDGE);
        pen_point(pen, EDGE, EDGE);
        pen_point(pen, EDGE, BEYOND);
    } else {
        pen_point(pen, met & JOINS_LEFT ? BEYOND : EDGE, met & JOINS_ABOVE ? BEYOND : EDGE);
    }
}

static void trace_plate(Pen pen, unsigned joins)
{
    for (int corner = 0; corner < CORNERS; corner++)
        trace_corner(pen_turned(pen, 90 * corner), corner_joins(joins, corner));
    cairo_close_path(pen.cr);
}

static void trace_rivets(Pen pen, unsigned joins, double radius)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        if (corner_joins(joins, corner) != ENCLOSED)
            pen_circle(pen_turned(pen, 90 * corner), 8, 8, radius);
    }
}

/* Its streaks run on from square to square. On paper they are hatching. */
static void draw_sheen(Pen pen)
{
    for (int x = 0; x <= GRID; x += (int)GRID)
        pen_path(pen_moved(pen, x, 0),
                 "M-9 32 L23 0 L13 0 L-19 32 Z M-3 32 L29 0 L26.5 0 L-5.5 32 Z");
    pen_tint(pen, HUE_PLATE, TONE_LIGHT, 0.2);
    if (pen.ink == INK_COLOUR)
        return;
    for (int x = 0; x <= 2 * GRID; x += 4)
        pen_path(pen_moved(pen, x, 0), "M1 -1 L-33 33");
    pen_texture(pen);
}

static void draw_rivets(Pen pen, unsigned joins)
{
    trace_rivets(pen_moved(pen, 0.6, 0.6), joins, 2.3);
    pen_tint(pen, HUE_PLATE, TONE_SHADE, 1);
    trace_rivets(pen, joins, 1.9);
    pen_fill(pen, HUE_STEEL);
    trace_rivets(pen_moved(pen, -0.5, -0.5), joins, 0.8);
    pen_gloss(pen);
}

void bombz_draw_metal(Pen pen, unsigned joins)
{
    cairo_save(pen.cr);
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    cairo_clip(pen.cr);
    trace_plate(pen, joins);
    pen_solid(pen, HUE_PLATE);

    cairo_save(pen.cr);
    trace_plate(pen, joins);
    cairo_clip(pen.cr);
    draw_sheen(pen);
    cairo_restore(pen.cr);

    draw_rivets(pen, joins);
    trace_plate(pen, joins);
    pen_line(pen, HUE_INK, OUTLINE);
    cairo_restore(pen.cr);
}
