/* What a blast clears away. */
#include "pictures.h"

static void trace_clod(Pen pen)
{
    pen_path(pen, "M5 1.4 Q9 0.2 13 1.4 Q17 2.2 21 1 Q25 0.2 28 1.6 Q31.2 3 30.8 7 "
                  "Q30 11 31 15 Q31.8 19 30.6 23 Q31.8 30.8 26 30.8 Q22 30 18 31 "
                  "Q14 31.8 10 30.6 Q1 32 1.2 26 Q2 22 1 18 Q0.2 14 1.4 10 Q0.2 2.4 5 1.4 Z");
}

static void draw_pebble(Pen pen, double x, double y, double radius)
{
    pen_oval(pen, x, y, radius, 0.72 * radius);
    pen_tint(pen, HUE_SOIL, TONE_LIGHT, 1);
    pen_oval(pen, x, y, radius, 0.72 * radius);
    pen_groove(pen, HUE_SOIL);
}

/* It is pale and has no black outline, because levels lay it by the hundred. */
void bombz_draw_earth(Pen pen, unsigned variant)
{
    static const Point grains[] = {{7, 7},  {15, 5},  {25, 8}, {11, 14}, {18, 13}, {27, 17},
                                   {5, 18}, {16, 20}, {8, 26}, {17, 27}, {25, 26}};
    Pen posed = pen_turned(variant & 4 ? pen_mirrored(pen) : pen, 90.0 * variant);

    trace_clod(posed);
    pen_fill(pen, HUE_SOIL);
    pen_path(pen, "M3 27 Q16 30 27 27 Q30 16 27 3 Q30.4 3.4 30.4 7 L30.4 26 Q30.4 30.4 26 30.4 L7 "
                  "30.4 Q3.4 30.4 3 27 Z");
    pen_tint(pen, HUE_SOIL, TONE_SHADE, 0.3);
    pen_oval(posed, 11, 10, 7, 5);
    pen_oval(posed, 20, 22, 6, 4);
    pen_tint(pen, HUE_SOIL, TONE_LIGHT, 0.3);
    for (gsize i = 0; i < G_N_ELEMENTS(grains); i++)
        pen_circle(posed, grains[i].x, grains[i].y, i % 3 ? 0.6 : 0.9);
    if (pen.ink == INK_COLOUR)
        pen_tint(pen, HUE_SOIL, TONE_SHADE, 1);
    else
        pen_fill(pen, HUE_INK);
    if (variant % 3 != 0)
        draw_pebble(posed, 22, 19, variant % 3 == 1 ? 2.8 : 1.9);
    if (variant % 4 == 1)
        draw_pebble(posed, 10.5, 21.5, 1.7);
    trace_clod(posed);
    if (pen.ink == INK_COLOUR)
        pen_groove(pen, HUE_SOIL);
    else
        pen_line(pen, HUE_INK, OUTLINE / 2);
}

/* Its rails reach the edges, so a row of them makes one fence. */
void bombz_draw_fence(Pen pen)
{
    enum {
        PALES = 3
    };

    pen_path(
        pen,
        "M0.5 9.5 L31.5 9.5 L31.5 14.5 L0.5 14.5 Z M0.5 21.5 L31.5 21.5 L31.5 26.5 L0.5 26.5 Z");
    pen_outlined(pen, HUE_ORANGE);
    for (int i = 0; i < PALES; i++) {
        Pen pale = pen_moved(pen, 10 * i, 0);

        pen_path(pale, "M2.5 5.5 L6 1 L9.5 5.5 L9.5 30.5 L2.5 30.5 Z");
        pen_solid(pen, HUE_WOOD);
        pen_circle(pale, 5.7, 12, 0.8);
        pen_circle(pale, 5.7, 24, 0.8);
        pen_fill(pen, HUE_IRON);
    }
}
