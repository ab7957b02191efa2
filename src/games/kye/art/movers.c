/* The pieces that travel by themselves, and the shooters that make them. All are traced facing
 * right. */
#include "pictures.h"

static void draw_arrow(KyePen pen)
{
    kye_path(pen, "M7 13 L16 13 L16 7.5 L26 16 L16 24.5 L16 19 L7 19 Z");
    kye_fill(pen, HUE_CHALK);
}

static void draw_missile(KyePen pen, void (*trace_body)(KyePen pen))
{
    trace_body(pen);
    kye_solid(pen, HUE_BLUE);
    draw_arrow(pen);
}

void kye_draw_slider(KyePen pen, KyeHeading heading)
{
    draw_missile(kye_facing(pen, heading), kye_square_body);
}

void kye_draw_rocky(KyePen pen, KyeHeading heading)
{
    draw_missile(kye_facing(pen, heading), kye_round_body);
}

/* A ram on a spring. */
void kye_draw_bouncer(KyePen pen, KyeHeading heading)
{
    pen = kye_facing(pen, heading);
    kye_path(pen, "M5 16 L7 8 L9.5 24 L12 8 L14.5 24 L16.5 16");
    kye_line(pen, HUE_INK, 1.6);
    kye_box(pen, 1.5, 4.5, 4, 23, 1);
    kye_outlined(pen, HUE_ORANGE);
    kye_path(pen, "M15.5 1.5 L19.5 1.5 L30.5 16 L19.5 30.5 L15.5 30.5 Z");
    kye_solid(pen, HUE_ORANGE);
    kye_path(pen, "M19 10 L25 16 L19 22 Z");
    kye_fill(pen, HUE_CHALK);
}

static KyePen with_body_size(KyePen pen, double size)
{
    return kye_scaled(pen, size / BODY_SIZE, size / BODY_SIZE);
}

/* An iron breech, with the next missile waiting in a socket at its mouth. */
static void draw_shooter(KyePen pen, void (*trace_body)(KyePen pen))
{
    KyePen mouth = kye_moved(pen, 4, 0);

    kye_path(pen, "M1.5 1.5 L26.5 1.5 L26.5 30.5 L1.5 30.5 Z");
    kye_solid(pen, HUE_IRON);
    kye_circle(pen, 5.5, 6, 1.2);
    kye_circle(pen, 5.5, 26, 1.2);
    kye_fill(pen, HUE_STEEL);
    trace_body(with_body_size(mouth, 21));
    kye_outlined(pen, HUE_WHITE);
    trace_body(with_body_size(mouth, 18));
    kye_tint(pen, HUE_BLUE, TONE_BASE, 1);
    draw_arrow(with_body_size(mouth, 19));
}

void kye_draw_autoslider(KyePen pen, KyeHeading heading)
{
    draw_shooter(kye_facing(pen, heading), kye_square_body);
}

void kye_draw_autorocky(KyePen pen, KyeHeading heading)
{
    draw_shooter(kye_facing(pen, heading), kye_round_body);
}
