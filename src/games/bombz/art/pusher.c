/* The pusher: a little bulldozer. Its tracks and blade turn, and its cab keeps its face upright. */
#include "pictures.h"

#define TREAD_PITCH 4.0

static void draw_track(Pen pen, unsigned frame)
{
    double roll = TREAD_PITCH * (frame % BOMBZ_ART_STRIDE_FRAMES) / BOMBZ_ART_STRIDE_FRAMES;

    pen_box(pen, 1.5, 9.5, 7, 21, 2.5);
    pen_solid(pen, HUE_COAL);
    for (int tread = 0; tread < 4; tread++)
        pen_path(pen_moved(pen, 0, TREAD_PITCH * (tread + 1) - roll), "M3 11.5 L7 11.5");
    pen_line(pen, HUE_STONE, 1.2);
}

/* Traced facing up. */
static void draw_chassis(Pen pen, unsigned frame)
{
    draw_track(pen, frame);
    draw_track(pen_mirrored(pen), frame);
    pen_box(pen, 10.5, 4.5, 3, 8, 0.5);
    pen_box(pen, 18.5, 4.5, 3, 8, 0.5);
    pen_outlined(pen, HUE_IRON);
    pen_path(pen,
             "M1.5 0.6 L5 2.6 L8.7 0.6 L12.4 2.6 L16 0.6 L19.6 2.6 L23.3 0.6 L27 2.6 L30.5 0.6 "
             "L30.5 4 Q30.5 7 27 7 L5 7 Q1.5 7 1.5 4 Z");
    pen_solid(pen, HUE_STONE);
}

/* The cab sits back from the blade, and rocks in motion. */
static Pen in_cab(Pen pen, BombzHeading heading, unsigned frame)
{
    static const double rocking[BOMBZ_ART_STRIDE_FRAMES] = {0, 5, 0, -5};
    Point way = bombz_directions[heading];

    return pen_turned(pen_moved(pen, -3 * way.x, -3 * way.y),
                      rocking[frame % BOMBZ_ART_STRIDE_FRAMES]);
}

static void trace_cab(Pen cab)
{
    pen_box(cab, 5.5, 5.5, 21, 21, 6);
}

static void trace_eyes(Pen pen, double x_radius, double y_radius)
{
    pen_oval(pen, 12, 14.2, x_radius, y_radius);
    pen_oval(pen, 20, 14.2, x_radius, y_radius);
}

static void trace_smile(Pen pen)
{
    pen_path(pen, "M13 21 Q16 23.4 19 21");
}

static void draw_face(Pen cab, Point gaze)
{
    Pen face = pen_moved(cab, gaze.x, 0.6 * gaze.y);
    Pen pupils = pen_moved(face, 1.3 * gaze.x, 1.2 * gaze.y);

    trace_eyes(face, 3.8, 4.3);
    pen_outlined(cab, HUE_WHITE);
    trace_eyes(pupils, 1.9, 2.3);
    pen_fill(cab, HUE_INK);
    trace_eyes(pen_moved(pupils, -0.6, -0.8), 0.65, 0.65);
    pen_gloss(cab);
    trace_smile(face);
    pen_line(cab, HUE_INK, 1.3);
}

static Pen draw_body(Pen pen, BombzHeading heading, unsigned frame, Hue hue)
{
    Pen cab = in_cab(pen, heading, frame);

    draw_chassis(pen_turned(pen, 90.0 * heading), frame);
    trace_cab(cab);
    pen_solid(pen, hue);
    return cab;
}

void bombz_draw_pusher(Pen pen, unsigned heading, unsigned frame)
{
    heading %= BOMBZ_HEADINGS;
    draw_face(draw_body(pen, heading, frame, HUE_LEMON), bombz_directions[heading]);
}

/* The match lies across the blade, which is what will touch the bomb. */
void bombz_draw_pusher_with_match(Pen pen, unsigned heading, unsigned frame)
{
    /* Facing right it is mirrored, so that the match's head is at the top either way. */
    Pen blade = heading == BOMBZ_RIGHT ? pen_turned(pen_mirrored(pen), -90)
                                       : pen_turned(pen, 90.0 * heading);

    bombz_draw_pusher(pen, heading, frame);
    bombz_draw_match(pen_turned(pen_scaled(pen_moved(blade, 0, -10.6), 0.86, 0.86), 45));
}

void bombz_draw_triumphant(Pen pen)
{
    Pen cab = draw_body(pen, BOMBZ_DOWN, 0, HUE_LEMON);

    pen_path(cab, "M9.3 14 Q11.7 9.5 14 14 M18 14 Q20.3 9.5 22.7 14");
    pen_line(pen, HUE_INK, 1.8);
    pen_path(cab, "M10.5 17 L21.5 17 C21 25.6 11 25.6 10.5 17 Z");
    pen_outlined(pen, HUE_INK);
    pen_path(cab, "M13 22 Q16 19 19 22 Q16 24.2 13 22 Z");
    pen_fill(pen, HUE_RED);
    pen_draw_sparkle(pen, 26.5, 5.5, 5);
    pen_draw_sparkle(pen, 4.5, 4.5, 3.5);
}

/* Sooty, and with its cab knocked askew. */
void bombz_draw_wrecked(Pen pen)
{
    static const char crossed_eye[] = "M9.5 11.5 L14 16 M14 11.5 L9.5 16";
    Pen cab = pen_turned(pen_moved(pen, 0, -2), -14);

    draw_chassis(pen_turned(pen, 180), 0);
    trace_cab(cab);
    pen_solid(pen, HUE_LEMON);
    pen_path(cab, "M15 6 L20.5 6 Q26 6 26 11.5 L26 19 Q22 17 22.5 12 Q17 11 15 6 Z "
                  "M6 17 Q10 18 10.5 22 Q13 23 13 26 Q6 26.5 6 20.5 Z");
    pen_tint(pen, HUE_COAL, TONE_BASE, 0.4);
    pen_path(cab, crossed_eye);
    pen_path(pen_mirrored(cab), crossed_eye);
    pen_path(cab, "M11.5 21.5 L13.7 20 L16 21.8 L18.3 20 L20.5 21.5");
    pen_line(pen, HUE_INK, 1.5);
    pen_draw_sparkle(pen, 27.5, 4.5, 4);
}

void bombz_draw_ghost(Pen pen)
{
    pen = pen_scaled(pen, 1.25, 1.25);
    trace_cab(pen);
    pen_tint(pen, HUE_LEMON, TONE_BASE, 0.4);
    trace_cab(pen);
    pen_dashed(pen, HUE_ORANGE);
    trace_eyes(pen, 1.7, 2.4);
    trace_smile(pen);
    pen_groove(pen, HUE_ORANGE);
}
