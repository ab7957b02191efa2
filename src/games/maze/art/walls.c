/*
 * A wall stands back from every corridor, to make room for those who run there. Each square draws
 * its part of the outline from its eight neighbours, a corner at a time.
 */
#include "pictures.h"

#define SETBACK 11.0
#define OVERSHOOT 8.0 /* where it joins a neighbour, the outline closes out of sight */
#define TIP_RADIUS (MIDDLE - SETBACK)
#define BEND_RADIUS 14.0
#define RIM_WIDTH 3.0

static const Hue colours[MAZE_WALL_COLOURS] = {HUE_TEAL, HUE_VIOLET, HUE_GREEN, HUE_MAGENTA,
                                               HUE_BLUE};

/* Clockwise from the top. */
enum {
    ABOVE = 1 << 0,
    RIGHT = 1 << 2,
    BELOW = 1 << 4,
    LEFT = 1 << 6,
    ABOVE_LEFT = 1 << 7,
};

Hue maze_wall_hue(unsigned colour)
{
    return colours[colour % MAZE_WALL_COLOURS];
}

static void trace_top_left(Pen pen, unsigned joins)
{
    gboolean is_left = (joins & LEFT) != 0, is_above = (joins & ABOVE) != 0;

    if (is_left && is_above && !(joins & ABOVE_LEFT)) {
        pen_point(pen, -OVERSHOOT, SETBACK);
        pen_arc(pen, 0, 0, SETBACK, 90, 0);
        pen_point(pen, SETBACK, -OVERSHOOT);
    } else if (is_left || is_above) {
        pen_point(pen, is_left ? -OVERSHOOT : SETBACK, is_above ? -OVERSHOOT : SETBACK);
    } else {
        double radius = joins & RIGHT && joins & BELOW ? BEND_RADIUS : TIP_RADIUS;

        pen_arc(pen, SETBACK + radius, SETBACK + radius, radius, 180, 270);
    }
}

static void trace_outline(Pen pen, unsigned joins)
{
    for (MazeHeading turn = 0; turn < MAZE_HEADINGS; turn++)
        trace_top_left(maze_facing(pen, turn), (joins | joins << 8) >> 2 * turn & 0xff);
    cairo_close_path(pen.cr);
}

static void keep_to_square(Pen pen)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    cairo_clip(pen.cr);
}

/* A wash within a rim: dark on the screen, where the characters must outshine it; pale on paper. */
static void finish_wall(Pen pen, Hue hue)
{
    cairo_path_t *outline = cairo_copy_path(pen.cr);

    pen_tint(pen, hue, TONE_BASE, 0.3);
    cairo_append_path(pen.cr, outline);
    pen_line(pen, pen.ink == INK_COLOUR ? hue : HUE_INK, RIM_WIDTH);
    cairo_path_destroy(outline);
}

void maze_draw_floor(Pen pen, MazeSpriteParts parts)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_fill(pen, pen.ink == INK_COLOUR ? HUE_INK : HUE_WHITE);
}

void maze_draw_wall(Pen pen, MazeSpriteParts parts)
{
    keep_to_square(pen);
    trace_outline(pen, parts.variant);
    finish_wall(pen, maze_wall_hue(parts.frame));
}

void maze_draw_wall_block(Pen pen, MazeSpriteParts parts)
{
    pen_box(pen, 3.5, 3.5, 25, 25, 8);
    finish_wall(pen, colours[0]);
}

/* A barred gate between two posts. */
void maze_draw_door(Pen pen, MazeSpriteParts parts)
{
    int across = !!(parts.variant & LEFT) + !!(parts.variant & RIGHT);
    int down = !!(parts.variant & ABOVE) + !!(parts.variant & BELOW);

    if (down > across)
        pen = pen_turned(pen, 90);
    keep_to_square(pen);
    pen_box(pen, 0, 13.5, GRID, 5, 0.1);
    pen_outlined(pen, HUE_CANDY);
    for (int bar = 0; bar < 2; bar++)
        pen_box(pen, 8.7 + 10.6 * bar, 10.5, 4, 11, 2);
    pen_outlined(pen, HUE_CANDY);
    pen_box(pen, -3.5, 7.5, 7, 17, 2.5);
    pen_box(pen, GRID - 3.5, 7.5, 7, 17, 2.5);
    pen_outlined(pen, HUE_CANDY);
}

void maze_draw_unknown(Pen pen, MazeSpriteParts parts)
{
    pen_draw_unknown(pen);
}
