/* The pieces that travel by themselves, and the shooters that make them. All are traced facing
 * right. */
#include "pictures.h"

static void draw_arrow(Pen pen)
{
    pen_path(pen, "M7 13 L16 13 L16 7.5 L26 16 L16 24.5 L16 19 L7 19 Z");
    pen_fill(pen, HUE_CHALK);
}

static void draw_missile(Pen pen, void (*trace_body)(Pen pen))
{
    trace_body(pen);
    pen_solid(pen, HUE_BLUE);
    draw_arrow(pen);
}

void kye_draw_slider(Pen pen, KyeHeading heading)
{
    draw_missile(kye_facing(pen, heading), pen_square_body);
}

void kye_draw_rocky(Pen pen, KyeHeading heading)
{
    draw_missile(kye_facing(pen, heading), pen_round_body);
}

/* A ram on a spring. */
void kye_draw_bouncer(Pen pen, KyeHeading heading)
{
    pen = kye_facing(pen, heading);
    pen_path(pen, "M5 16 L7 8 L9.5 24 L12 8 L14.5 24 L16.5 16");
    pen_line(pen, HUE_INK, 1.6);
    pen_box(pen, 1.5, 4.5, 4, 23, 1);
    pen_outlined(pen, HUE_ORANGE);
    pen_path(pen, "M15.5 1.5 L19.5 1.5 L30.5 16 L19.5 30.5 L15.5 30.5 Z");
    pen_solid(pen, HUE_ORANGE);
    pen_path(pen, "M19 10 L25 16 L19 22 Z");
    pen_fill(pen, HUE_CHALK);
}

static Pen with_body_size(Pen pen, double size)
{
    return pen_scaled(pen, size / BODY_SIZE, size / BODY_SIZE);
}

/* An iron breech, with the next missile waiting in a socket at its mouth. */
static void draw_shooter(Pen pen, void (*trace_body)(Pen pen))
{
    Pen mouth = pen_moved(pen, 4, 0);

    pen_path(pen, "M1.5 1.5 L26.5 1.5 L26.5 30.5 L1.5 30.5 Z");
    pen_solid(pen, HUE_IRON);
    pen_circle(pen, 5.5, 6, 1.2);
    pen_circle(pen, 5.5, 26, 1.2);
    pen_fill(pen, HUE_STEEL);
    trace_body(with_body_size(mouth, 21));
    pen_outlined(pen, HUE_WHITE);
    trace_body(with_body_size(mouth, 18));
    pen_tint(pen, HUE_BLUE, TONE_BASE, 1);
    draw_arrow(with_body_size(mouth, 19));
}

void kye_draw_autoslider(Pen pen, KyeHeading heading)
{
    draw_shooter(kye_facing(pen, heading), pen_square_body);
}

void kye_draw_autorocky(Pen pen, KyeHeading heading)
{
    draw_shooter(kye_facing(pen, heading), pen_round_body);
}
