/* The player's sprites, and the effects of being hurt and reborn. */
#include "pictures.h"

static void draw_ball(Pen pen)
{
    pen_round_body(pen);
    pen_solid(pen, HUE_GREEN);
    if (pen.ink == INK_BLACK_AND_WHITE) { /* where there is no colour to find the player by */
        pen_circle(pen, MIDDLE, MIDDLE, 13.6);
        pen_line(pen, HUE_INK, 3.6);
    }
    pen_oval(pen_turned(pen, -42), MIDDLE, 5.3, 3, 1.3);
    pen_gloss(pen);
}

static Pen moved_towards(Pen pen, KyeHeading heading, double distance)
{
    int dx = (heading == KYE_RIGHT) - (heading == KYE_LEFT);
    int dy = (heading == KYE_DOWN) - (heading == KYE_UP);

    return pen_moved(pen, dx * distance, dy * distance);
}

static void trace_eyes(Pen pen, double x_radius, double y_radius)
{
    pen_oval(pen, 11.8, 13.5, x_radius, y_radius);
    pen_oval(pen, 20.2, 13.5, x_radius, y_radius);
}

static void trace_smile(Pen pen)
{
    pen_path(pen, "M11.5 21.6 Q16 25.8 20.5 21.6");
}

void kye_draw_player(Pen pen, unsigned gaze)
{
    /* The pupils travel further than the face does, which makes the ball seem to turn. */
    Pen face = gaze ? moved_towards(pen, gaze - 1, 2) : pen;
    Pen pupils = gaze ? moved_towards(face, gaze - 1, 1.5) : face;

    draw_ball(pen);
    trace_eyes(face, 4, 5);
    pen_fill(pen, HUE_WHITE);
    trace_eyes(face, 4.2, 5.2);
    pen_groove(pen, HUE_GREEN);
    trace_eyes(pupils, 2, 2.7);
    pen_fill(pen, HUE_INK);
    trace_eyes(pen_moved(pupils, -0.7, -1), 0.7, 0.7);
    pen_gloss(pen);
    trace_smile(face);
    pen_line(pen, HUE_INK, 1.5);
}

void kye_draw_ghost(Pen pen)
{
    pen_round_body(pen);
    pen_tint(pen, HUE_GREEN, TONE_BASE, 0.28);
    pen_round_body(pen);
    pen_dashed(pen, HUE_GREEN);
    trace_eyes(pen, 2, 3);
    trace_smile(pen);
    pen_groove(pen, HUE_GREEN);
}

/* A ball with the air let out. */
void kye_draw_fallen(Pen pen)
{
    static const char crossed_eye[] = "M8.5 16.5 L13 21 M13 16.5 L8.5 21";

    pen_path(pen, "M16 10.5 C25 10.5 30.5 18 30.5 25 C30.5 30 25 30.5 16 30.5 "
                  "C7 30.5 1.5 30 1.5 25 C1.5 18 7 10.5 16 10.5 Z");
    pen_solid(pen, HUE_GREEN);
    pen_path(pen, crossed_eye);
    pen_path(pen_mirrored(pen), crossed_eye);
    pen_path(pen, "M12.5 26 Q16 23 19.5 26");
    pen_line(pen, HUE_INK, 1.5);
    pen_draw_sparkle(pen, 7, 6.5, 4);
    pen_draw_sparkle(pen, 24, 5, 4);
}

void kye_draw_triumphant(Pen pen)
{
    draw_ball(pen);
    pen_path(pen, "M8.5 13.5 Q11.3 8.5 14 13.5 M18 13.5 Q20.7 8.5 23.5 13.5");
    pen_line(pen, HUE_INK, 2);
    pen_path(pen, "M8.5 17.5 L23.5 17.5 C22.5 29 9.5 29 8.5 17.5 Z");
    pen_outlined(pen, HUE_INK);
    pen_path(pen, "M12 24 Q16 20 20 24 Q16 27.2 12 24 Z");
    pen_fill(pen, HUE_RED);
    pen_draw_sparkle(pen, 26, 6, 5.5);
}

/* A flash that swells, then breaks into sparks. */
void kye_draw_burst(Pen pen, unsigned frame)
{
    enum {
        RAYS = 8,
        FLASH_FRAMES = 3
    };
    static const double radii[FLASH_FRAMES] = {10, 15, 13};

    pen = pen_turned(pen, 180.0 / RAYS * frame);
    if (frame < FLASH_FRAMES) {
        pen_star(pen, RAYS, 0.55 * radii[frame], radii[frame]);
        pen_outlined(pen, HUE_RED);
        pen_star(pen, RAYS, 0.3 * radii[frame], 0.6 * radii[frame]);
        pen_outlined(pen, HUE_LEMON);
        return;
    }
    for (int i = 0; i < RAYS; i++)
        pen_path(pen_turned(pen, 360.0 * i / RAYS), "M16 1 L17.6 4 L16 8.5 L14.4 4 Z");
    pen_outlined(pen, HUE_ORANGE);
}

/* A ring of light with beads running round it, which leaves Kye's face clear. */
void kye_draw_halo(Pen pen, unsigned frame)
{
    enum {
        BEADS = 8
    };

    pen_circle(pen, MIDDLE, MIDDLE, 14);
    pen_line(pen, HUE_LEMON, 3);
    pen_circle(pen, MIDDLE, MIDDLE, 15.4);
    pen_groove(pen, HUE_LEMON);
    for (int i = 0; i < BEADS; i++) {
        double turns = (i + (double)frame / KYE_ART_FRAMES) / BEADS;
        pen_circle(pen_turned(pen, 360 * turns), MIDDLE, 2.4, 1.7);
    }
    pen_fill(pen, HUE_CHALK);
}
