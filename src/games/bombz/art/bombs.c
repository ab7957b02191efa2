/* Bombs, and what goes with them. */
#include "pictures.h"

#define BALL_Y 19.0
#define BALL_RADIUS 11.5

typedef struct {
    double x, y;
} Spot;

/* Each variant leans its own way, about the middle of the ball. */
static Pen leaning(Pen pen, unsigned variant)
{
    static const double leans[BOMBZ_ART_BOMBS] = {24, 24, 8, 38};

    pen = pen_moved(variant % 2 ? pen_mirrored(pen) : pen, 0, BALL_Y - MIDDLE);
    return pen_moved(pen_turned(pen, leans[variant % BOMBZ_ART_BOMBS]), 0, MIDDLE - BALL_Y);
}

/* From 0 at the neck to 1 at the tip. It arches back over the ball. */
static Spot along_fuse(double part)
{
    return (Spot){MIDDLE - 11 * part * part, 5 - 9 * part + 11 * part * part};
}

static void trace_fuse(Pen pen, double length)
{
    enum {
        PIECES = 8
    };

    for (int i = 0; i <= PIECES; i++)
        pen_point(pen, along_fuse(length * i / PIECES).x, along_fuse(length * i / PIECES).y);
}

static void draw_bomb(Pen pen, unsigned variant, Hue hue, double fuse_length)
{
    Pen posed = leaning(pen, variant);

    trace_fuse(posed, fuse_length);
    pen_line(pen, HUE_INK, 3);
    trace_fuse(posed, fuse_length);
    pen_line(pen, HUE_WOOD, 1.4);
    pen_box(posed, 12.5, 4.8, 7, 5, 1);
    pen_outlined(pen, HUE_STEEL);
    pen_circle(pen, MIDDLE, BALL_Y, BALL_RADIUS);
    pen_solid(pen, hue);
}

void bombz_draw_bomb(Pen pen, unsigned variant)
{
    /* The seams where the halves of the casing meet. */
    static const char *const seams[BOMBZ_ART_BOMBS] = {
        "",
        "M5.2 19 Q16 25 26.8 19 L26.4 21.6 Q16 27.6 5.6 21.6 Z",
        "",
        "M5.2 18 Q16 24 26.8 18 L26.8 19.2 Q16 25.2 5.2 19.2 Z "
        "M5.6 21.4 Q16 27.4 26.4 21.4 L26 22.8 Q16 28.6 6 22.8 Z",
    };

    draw_bomb(pen, variant, HUE_COAL, 1);
    pen_path(leaning(pen, variant), seams[variant % BOMBZ_ART_BOMBS]);
    pen_tint(pen, HUE_COAL, TONE_LIGHT, 0.6);
    pen_arc(pen, MIDDLE, BALL_Y, 7.3, 195, 240);
    pen_line(pen, HUE_WHITE, 2.2);
}

/* The fuse is too small to read in a hurry, so a dial on the ball runs down with it. */
void bombz_draw_lit_bomb(Pen pen, unsigned variant, unsigned frame)
{
    double left = 1 - (double)(frame % BOMBZ_ART_FUSE_FRAMES) / BOMBZ_ART_FUSE_FRAMES;
    Spot tip = along_fuse(left);
    Pen spark = pen_turned(pen_moved(leaning(pen, variant), tip.x - MIDDLE, tip.y + 0.8 - MIDDLE),
                           30.0 * frame);

    draw_bomb(pen, variant, HUE_CRIMSON, left);
    pen_circle(pen, MIDDLE, BALL_Y, 6.8);
    pen_tint(pen, HUE_INK, TONE_BASE, 0.55);
    pen_circle(pen, MIDDLE, BALL_Y, 7.2);
    pen_line(pen, HUE_LEMON, 1.3);
    pen_point(pen, MIDDLE, BALL_Y);
    pen_arc(pen, MIDDLE, BALL_Y, 7, 270 - 330 * left, 270);
    pen_fill(pen, HUE_LEMON);
    pen_star(spark, 6, 2, frame % 2 ? 3.6 : 4.4);
    pen_outlined(pen, HUE_LEMON);
}

void bombz_draw_match(Pen pen)
{
    pen = pen_turned(pen, 45);
    pen_box(pen, 13.5, 6, 5, 27.5, 1);
    pen_solid(pen, HUE_WOOD);
    pen_path(pen, "M16 -1.5 C23 -1.5 22 9.5 19 11 L13 11 C10 9.5 9 -1.5 16 -1.5 Z");
    pen_solid(pen, HUE_CRIMSON);
    pen_oval(pen, 14.2, 3, 1, 2);
    pen_gloss(pen);
}

/* Its outline, struck through. */
void bombz_draw_no_match(Pen pen)
{
    pen_path(pen_turned(pen, 45), "M16 -1.5 C23 -1.5 22 9.5 18.5 11 L18.5 33 L13.5 33 L13.5 11 "
                                  "C10 9.5 9 -1.5 16 -1.5 Z");
    pen_line(pen, HUE_IRON, 1.5);
    pen_path(pen, "M6 6 L26 26");
    pen_line(pen, HUE_IRON, 2.5);
}

void bombz_draw_clock(Pen pen)
{
    pen_box(pen, 12.5, 0.5, 7, 4, 1);
    pen_box(pen_turned(pen_moved(pen, 0, 2), 42), 14, 0.5, 4, 5, 1);
    pen_outlined(pen, HUE_RED);
    pen_circle(pen, MIDDLE, 18, 12.7);
    pen_solid(pen, HUE_STONE);
    pen_circle(pen, MIDDLE, 18, 9.7);
    pen_outlined(pen, HUE_WHITE);
    pen_path(pen, "M16 11.5 L16 18 L20.5 21");
    pen_line(pen, HUE_INK, 2.2);
}
