/* What the player eats, and the points for it. */
#include "pictures.h"

#define DIGIT_PITCH 11.5

void maze_draw_dot(Pen pen, MazeSpriteParts parts)
{
    pen_circle(pen, MIDDLE, MIDDLE, 4.6);
    pen_outlined(pen, pen.ink == INK_COLOUR ? HUE_WOOD : HUE_INK);
    pen_circle(pen, 15.3, 15.3, 3);
    pen_tint(pen, HUE_WOOD, TONE_LIGHT, 1);
}

void maze_draw_pill(Pen pen, MazeSpriteParts parts)
{
    Pen tilted = pen_turned(pen, -45);

    pen_box(tilted, 0.8, 7.5, 30.4, 17, 8.5);
    pen_solid(pen, HUE_WHITE);
    pen_point(tilted, MIDDLE, 7.5);
    pen_arc(tilted, 22.7, MIDDLE, 8.5, -90, 90);
    pen_point(tilted, MIDDLE, 24.5);
    cairo_close_path(pen.cr);
    pen_outlined(pen, pen.ink == INK_COLOUR ? HUE_MAGENTA : HUE_INK);
    pen_box(tilted, 17.5, 10, 8, 2.6, 1.3);
    pen_gloss(pen);
}

static void draw_stalk(Pen pen, const char *path, Hue hue)
{
    pen_path(pen, path);
    pen_line(pen, HUE_INK, 3.2);
    pen_path(pen, path);
    pen_line(pen, hue, 1.5);
}

static void draw_berry(Pen pen, double x, double y, double radius, Hue hue)
{
    pen_circle(pen, x, y, radius);
    pen_solid(pen, hue);
    pen_circle(pen, x - 0.35 * radius, y - 0.35 * radius, 0.22 * radius);
    pen_gloss(pen);
}

static void draw_cherries(Pen pen)
{
    draw_stalk(pen, "M9 17 Q11 8 19 3.5 Q19 11 22.5 18", HUE_GREEN);
    pen_path(pen, "M19 3.5 Q26 0.5 29.5 7 Q23 10 19 3.5 Z");
    pen_outlined(pen, HUE_GREEN);
    draw_berry(pen, 8.8, 21.5, 6.8, HUE_RED);
    draw_berry(pen, 22.5, 23, 6.8, HUE_RED);
}

static void draw_strawberry(Pen pen)
{
    static const double seeds[][2] = {{9, 15},    {16, 15.5}, {23, 15},
                                      {12.3, 20}, {19.7, 20}, {16, 24.8}};

    pen_path(pen, "M16 7 C26 4.5 30 10 27.5 17 C25 24 19.5 30 16 30 C12.5 30 7 24 4.5 17 "
                  "C2 10 6 4.5 16 7 Z");
    pen_solid(pen, HUE_RED);
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++)
        pen_oval(pen, seeds[i][0], seeds[i][1], 0.9, 1.4);
    pen_fill(pen, HUE_CHALK);
    draw_stalk(pen, "M16 6 L17 2.3", HUE_GREEN);
    pen_path(pen,
             "M16 5 L24.5 4 L21.5 7 L24 11 L18.5 9.3 L16 12.8 L13.5 9.3 L8 11 L10.5 7 L7.5 4 Z");
    pen_outlined(pen, HUE_GREEN);
}

static void draw_apple(Pen pen)
{
    draw_stalk(pen, "M16 10 Q16 5.5 13.5 2.8", HUE_WOOD);
    pen_path(pen, "M16 9.5 C23 4.5 30 9.5 28.8 18 C27.8 26 22 32 16 29 C10 32 4.2 26 3.2 18 "
                  "C2 9.5 9 4.5 16 9.5 Z");
    pen_solid(pen, HUE_GREEN);
    pen_path(pen, "M16.5 7 Q18 0.8 25.5 1.8 Q24 8 16.5 7 Z");
    pen_outlined(pen, HUE_TEAL);
    pen_oval(pen_turned(pen, 20), 8.5, 17.5, 1.6, 3.4);
    pen_gloss(pen);
}

static void draw_grapes(Pen pen)
{
    static const double grapes[][2] = {{16, 25.8},  {11.8, 19.3}, {20.2, 19.3},
                                       {7.6, 12.3}, {24.4, 12.3}, {16, 12.5}};

    draw_stalk(pen, "M16 9 Q16 4.5 13 2.5", HUE_WOOD);
    pen_path(pen, "M16.5 6.5 Q19 0 27 2.5 Q24 9 16.5 6.5 Z");
    pen_outlined(pen, HUE_GREEN);
    for (gsize i = 0; i < G_N_ELEMENTS(grapes); i++)
        draw_berry(pen, grapes[i][0], grapes[i][1], 4.7, HUE_VIOLET);
}

static void draw_key(Pen pen)
{
    pen = pen_turned(pen, -45);
    pen_arc(pen, MIDDLE, 6.5, 7.8, 108, 432);
    pen_point(pen, 18.4, 22);
    pen_path(pen, "L24 22 L24 25.5 L18.4 25.5 L18.4 28 L24 28 L24 31.5 L18.4 31.5 "
                  "Q16 35 13.6 31.5 Z");
    pen_solid(pen, HUE_LEMON);
    pen_circle(pen, MIDDLE, 6, 3);
    pen_fill(pen, HUE_INK);
}

void maze_draw_prize(Pen pen, MazeSpriteParts parts)
{
    static void (*const prizes[MAZE_PRIZES])(Pen pen) = {
        draw_cherries, draw_strawberry, draw_apple, draw_grapes, draw_key,
    };

    prizes[parts.variant](pen);
}

static void trace_number(Pen pen, unsigned number)
{
    int digits = number >= 1000 ? 4 : 3;

    for (int i = 0; i < digits; i++, number /= 10)
        pen_numeral(pen_moved(pen, DIGIT_PITCH * ((digits - 1) / 2.0 - i), 0), number % 10);
}

void maze_draw_points(Pen pen, MazeSpriteParts parts)
{
    pen = pen_scaled(pen, 0.62, 0.7);
    cairo_push_group(pen.cr);
    trace_number(pen, 100 * parts.variant);
    pen_line(pen, pen.ink == INK_COLOUR ? HUE_INK : HUE_WHITE, 4);
    trace_number(pen, 100 * parts.variant);
    pen_line(pen, HUE_CHALK, 1.7);
    cairo_pop_group_to_source(pen.cr);
    cairo_paint_with_alpha(pen.cr, 1 - (double)parts.frame / MAZE_FADE_FRAMES);
}
