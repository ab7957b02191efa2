/* The five beasts. They all behave alike, so each has a silhouette and a gait of its own. */
#include "pictures.h"

/* There and back again, over the frames. */
static const double swing[KYE_ART_FRAMES] = {0, 1, 0, -1};

/* The scowl that they share, centred on (16, y). */
static void draw_scowl(Pen pen, double y, unsigned frame)
{
    for (int side = -1; side <= 1; side += 2) {
        Pen eye = pen_scaled(pen_moved(pen, 0, y - MIDDLE), side, 1);

        pen_path(eye, "M16.6 15.4 L23.2 12.4 C24.6 19.6 17.4 21.4 16.6 15.4 Z");
        pen_outlined(eye, HUE_WHITE);
        pen_circle(eye, 19.9 + 0.6 * side * swing[frame], 16.1, 1.4);
        pen_fill(eye, HUE_INK);
    }
}

/* A whirlwind: a stack of rings, with a ripple running down it. */
void kye_draw_twister(Pen pen, unsigned frame)
{
    static const struct {
        double y, x_radius, y_radius, sway;
    } rings[] = {{27.5, 3, 2.5, 4.5}, {23.5, 6, 3, 3.5}, {18.5, 9.5, 4, 2}};

    for (gsize i = 0; i < G_N_ELEMENTS(rings); i++) {
        double x = MIDDLE + rings[i].sway * swing[(frame + i + 1) % KYE_ART_FRAMES];

        pen_oval(pen, x, rings[i].y, rings[i].x_radius, rings[i].y_radius);
        pen_solid(pen, HUE_TEAL);
    }
    pen = pen_moved(pen, swing[frame], 0);
    pen_path(pen, "M2.5 5 C3.5 21.5 28.5 21.5 29.5 5 Z");
    pen_solid(pen, HUE_TEAL);
    pen_oval(pen, MIDDLE, 4.5, 13.5, 3);
    pen_outlined(pen, HUE_STEEL);
    pen_path(pen_moved(pen, 4 * swing[frame], 0), "M11 4.2 Q16 5.8 21 4.2");
    pen_groove(pen, HUE_TEAL);
    draw_scowl(pen, 12, frame);
}

/* A pair of horned jaws. */
void kye_draw_gnasher(Pen pen, unsigned frame)
{
    static const double gapes[KYE_ART_FRAMES] = {2, 3, 1.5, 0};
    Pen upper = pen_moved(pen, 0, 3 - gapes[frame]);
    Pen lower = pen_moved(pen, 0, gapes[frame] - 3);

    pen_box(pen, 4.5, 15, 23, 9, 1);
    pen_fill(pen, HUE_INK);
    pen_path(lower, "M6 26 L8.5 21 L11 26 L13.5 21 L16 26 L18.5 21 L21 26 L23.5 21 L26 26 Z");
    pen_path(upper, "M3.5 15 L6.5 21 L9.5 15 L11.5 19.5 L14 15 L16 19.5 L18 15 L20.5 19.5 "
                    "L22.5 15 L25.5 21 L28.5 15 Z");
    pen_outlined(pen, HUE_WHITE);
    pen_path(lower, "M2.5 23.5 Q16 27 29.5 23.5 Q29 30.5 22 30.5 L10 30.5 Q3 30.5 2.5 23.5 Z");
    pen_solid(pen, HUE_RED);
    pen_path(upper, "M1.5 15.5 Q1.5 11 4 8 L3.5 1.5 L9.5 4.5 Q16 2.5 22.5 4.5 L28.5 1.5 L28 8 "
                    "Q30.5 11 30.5 15.5 Z");
    pen_solid(pen, HUE_RED);
    draw_scowl(upper, 10, frame);
}

/* A one-eyed slime that heaves and slumps. */
void kye_draw_blob(Pen pen, unsigned frame)
{
    double heave = swing[frame];

    pen = pen_scaled(pen_moved(pen, 0, -1.1 * heave), 0.96 - 0.04 * heave, 1 + 0.08 * heave);
    pen_path(pen_scaled(pen, frame < 2 ? 1 : -1, 1),
             "M15 4.5 C23 4 25.5 11 26 17 C26.4 22 30.5 22.5 30.5 26.5 C30.5 30 26 30 23.5 28.5 "
             "C21 27 20 30.3 16 30.3 C12.5 30.3 12 27.5 9 28.5 C5 30 1.5 29.5 1.5 26 "
             "C1.5 22.5 5.5 22 5.7 16.5 C6 10 8 5 15 4.5 Z");
    pen_solid(pen, HUE_VIOLET);
    pen_path(pen, "M10.3 11 L21.7 11 C24 21 8 21 10.3 11 Z");
    pen_outlined(pen, HUE_WHITE);
    pen_circle(pen, MIDDLE + 1.5 * swing[(frame + 1) % KYE_ART_FRAMES], 13.7, 2.4);
    pen_fill(pen, HUE_INK);
    pen_path(pen, "M9.5 11 L22.5 11 M11.5 23.5 Q16 20.5 20.5 23.5");
    pen_line(pen, HUE_INK, 1.5);
}

/* A phage: a crystal head that scuttles on wiry legs. */
void kye_draw_virus(Pen pen, unsigned frame)
{
    for (int side = -1; side <= 1; side += 2) {
        Pen legs = pen_scaled(pen, side, 1);
        double step = side * swing[frame];

        pen_path(pen_turned(legs, 6 * step), "M17 23 L26 19.5 L29 26.5");
        pen_path(pen_moved(legs, -1.5 * step, 0), "M17 23 L21.5 25 L22.5 30.5");
    }
    pen_line(pen, HUE_INK, 2);
    pen_box(pen, 12.5, 18.5, 7, 7, 1.5);
    pen_outlined(pen, HUE_LEMON);

    pen = pen_moved(pen, 0, frame % 2);
    pen_path(pen, "M16 1 L26.5 5.5 L26.5 15.5 L16 20.5 L5.5 15.5 L5.5 5.5 Z");
    pen_solid(pen, HUE_MAGENTA);
    draw_scowl(pen, 10.5, frame);
}

/* An urchin whose spines wheel round its face, by one spine in each round of frames. */
void kye_draw_spike(Pen pen, unsigned frame)
{
    enum {
        SPINES = 9
    };

    pen_star(pen_turned(pen, 360.0 / SPINES * frame / KYE_ART_FRAMES), SPINES, 9, 14.4);
    pen_solid(pen, HUE_ORANGE);
    draw_scowl(pen_scaled(pen, 0.9, 0.9), 14.5, frame);
    pen_path(pen, "M13.5 21.3 Q16 19.3 18.5 21.3");
    pen_line(pen, HUE_INK, 1.5);
}
