/* The pieces that wait to be pushed or pulled. */
#include "pictures.h"

/* A timer's digit turns red below this, which no timer starts at. */
#define URGENT_BELOW 3

void kye_draw_block(Pen pen)
{
    pen_square_body(pen);
    pen_solid(pen, HUE_WOOD);
    /* The panel is sunk into the face, so its far edges are the lit ones. */
    pen_path(pen, "M8 24 L24 24 L24 8 L25 8 L25 25 L8 25 Z");
    pen_tint(pen, HUE_WOOD, TONE_LIGHT, 1);
    pen_box(pen, 7.5, 7.5, 16, 16, 0.5);
    pen_groove(pen, HUE_WOOD);
}

/* A turned ball. With a panel like the square block's it would pass for a coin to collect. */
void kye_draw_round_block(Pen pen)
{
    pen_round_body(pen);
    pen_solid(pen, HUE_WOOD);
    pen_path(pen_turned(pen, -42), "M2.2 14 Q16 23 29.8 14 M2.6 18.5 Q16 27.5 29.4 18.5");
    pen_groove(pen, HUE_WOOD);
    pen_oval(pen_turned(pen, -42), MIDDLE, 8, 4, 2.2);
    pen_gloss(pen);
}

/* A block whose arrow bends to its own right, unless the pen is mirrored. */
static void draw_turner(Pen pen, Hue hue)
{
    pen_square_body(pen);
    pen_solid(pen, hue);
    pen_arc(pen, 15, 17, 7, 35, 270);
    pen_line(pen, HUE_CHALK, 3.5);
    pen_path(pen, "M15 4 L25.5 10.5 L15 16.5 Z");
    pen_fill(pen, HUE_CHALK);
}

/* The names tell how the blocks spin. Like a cog, each gives the opposite turn. */
void kye_draw_clocker(Pen pen)
{
    draw_turner(pen_mirrored(pen), HUE_TEAL);
}

void kye_draw_anti_clocker(Pen pen)
{
    draw_turner(pen, HUE_VIOLET);
}

void kye_draw_timer(Pen pen, unsigned digit)
{
    pen_square_body(pen);
    pen_solid(pen, HUE_WOOD);
    pen_circle(pen, MIDDLE, MIDDLE, 11.5);
    pen_fill(pen, HUE_WHITE);
    pen_circle(pen, MIDDLE, MIDDLE, 11.5);
    pen_groove(pen, HUE_WOOD);
    pen_numeral(pen_scaled(pen, 1.1, 1.1), digit);
    pen_line(pen, digit < URGENT_BELOW ? HUE_CRIMSON : HUE_INK, 2.5);
}

/* A steel bobbin with a row of grippers on the sticky side and on its opposite. */
void kye_draw_sticker(Pen pen, KyeHeading sticky_side)
{
    static const char grippers[] = "M23.5 1.5 L27 1.5 L30.5 5.1 L27 8.75 L30.5 12.4 L27 16 "
                                   "L30.5 19.6 L27 23.25 L30.5 26.9 L27 30.5 L23.5 30.5 Z";

    pen = kye_facing(pen, sticky_side);
    pen_path(pen, "M8.5 3.5 Q16 10 23.5 3.5 L23.5 28.5 Q16 22 8.5 28.5 Z");
    pen_solid(pen, HUE_STEEL);
    pen_path(pen, grippers);
    pen_path(pen_mirrored(pen), grippers);
    pen_outlined(pen, HUE_CRIMSON);
    pen_circle(pen, MIDDLE, MIDDLE, 2.5);
    pen_outlined(pen, HUE_STONE);
}

/* A pit with a ring of fangs. */
void kye_draw_hungry_blacky(Pen pen)
{
    enum {
        FANGS = 10
    };

    pen_square_body(pen);
    pen_solid(pen, HUE_NIGHT);
    pen_circle(pen, MIDDLE, MIDDLE, 12.5);
    pen_tint(pen, HUE_MAGENTA, TONE_BASE, 1);
    pen_circle(pen, MIDDLE, MIDDLE, 11);
    pen_fill(pen, HUE_INK);
    for (int i = 0; i < FANGS; i++)
        pen_path(pen_turned(pen, 360.0 * i / FANGS), "M13.8 6.2 Q16 5.7 18.2 6.2 L16 9.8 Z");
    pen_fill(pen, HUE_WHITE);
}

/* The pit has shut, and dozes while it digests. */
void kye_draw_full_blacky(Pen pen)
{
    pen_square_body(pen);
    pen_solid(pen, HUE_NIGHT);
    pen_circle(pen, 7.5, 19.5, 3);
    pen_circle(pen, 24.5, 19.5, 3);
    pen_tint(pen, HUE_MAGENTA, TONE_BASE, 0.7);
    pen_path(pen, "M7 11.5 Q10 15 13 11.5 M19 11.5 Q22 15 25 11.5 M11 21 Q16 24.5 21 21");
    pen_line(pen, HUE_CHALK, 2);
}
