/* An explosion, from the flash to the smoke. */
#include "pictures.h"

void bombz_draw_blast(Pen pen)
{
    enum {
        RAYS = 10
    };

    pen_star(pen, RAYS, 10.5, 15.5);
    pen_outlined(pen, HUE_LEMON);
    pen_star(pen_turned(pen, 180.0 / RAYS), RAYS, 6, 10.5);
    pen_fill(pen, HUE_CHALK);
}

static void trace_fireball(Pen pen)
{
    pen_path(pen, "M5 5");
    for (int side = 0; side < 4; side++)
        pen_path(pen_turned(pen, 90 * side), "C6 0 14 -0.5 17 3.5 C20 -0.5 27 1 27 5");
    pen_path(pen, "Z");
}

static void trace_flame(Pen pen)
{
    pen_path(pen, "M16 30.5 C7 30.5 2 26 2 19 C2 14 5 12 5 7 C8 8.5 9.5 10.5 10 13 "
                  "C10.5 8 13 3.5 18 1 C17.5 6 21.5 8 22.5 12.5 C24 11 25.5 9 26.5 6.5 "
                  "C28.5 10.5 30 14.5 30 19 C30 26 25 30.5 16 30.5 Z");
}

/* A pen for a smaller flame that stands on the same ground. */
static Pen sunk(Pen pen, double scale)
{
    return pen_scaled(pen_moved(pen, 0, 13 * (1 - scale)), scale, scale);
}

/* A ball of fire, then a flame that dies down. It kills to the last, so it never gets faint. */
void bombz_draw_fire(Pen pen, unsigned variant, unsigned frame)
{
    static const double sizes[BOMBZ_ART_FIRE_FRAMES] = {1, 1, 0.85, 0.62};
    gboolean is_ball = frame == 0;
    void (*trace)(Pen pen) = is_ball ? trace_fireball : trace_flame;

    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_tint(pen, HUE_ORANGE, TONE_BASE, 0.6 - 0.15 * frame);
    pen =
        sunk((variant + frame) % 2 ? pen_mirrored(pen) : pen, sizes[frame % BOMBZ_ART_FIRE_FRAMES]);
    trace(pen);
    pen_fill(pen, is_ball ? HUE_ORANGE : HUE_RED);
    trace(pen);
    pen_groove(pen, HUE_RED);
    trace(is_ball ? pen_scaled(pen_turned(pen, 45), 0.72, 0.72) : sunk(pen, 0.72));
    pen_fill(pen, is_ball ? HUE_LEMON : HUE_ORANGE);
    trace(is_ball ? pen_scaled(pen, 0.36, 0.36) : sunk(pen_mirrored(pen), 0.42));
    pen_fill(pen, pen.ink != INK_COLOUR ? HUE_INK : is_ball ? HUE_WHITE : HUE_LEMON);
}

static Pen dwindled(Pen pen, unsigned frame)
{
    double scale = 1 - 0.7 * frame / BOMBZ_ART_PARTICLE_FRAMES;

    return pen_scaled(pen_turned(pen, 50.0 * frame), scale, scale);
}

void bombz_draw_spark(Pen pen, unsigned frame)
{
    pen_star(dwindled(pen, frame), 4, 2.4, 6.5);
    pen_fill(pen, HUE_LEMON);
    pen_star(dwindled(pen, frame), 4, 2.4, 6.5);
    pen_groove(pen, HUE_ORANGE);
}

void bombz_draw_shard(Pen pen, unsigned frame)
{
    pen_path(dwindled(pen, frame), "M12 14 Q16 11 20.5 14.5 L17.5 16 L16.5 19.5 L14.5 16.5 Z");
    pen_outlined(pen, HUE_IRON);
}

/* It swells as it thins. Black and white does without it. */
void bombz_draw_smoke(Pen pen, unsigned frame)
{
    double age = (double)frame / BOMBZ_ART_PARTICLE_FRAMES;

    pen = pen_scaled(pen_turned(pen, 40 * age), 0.6 + age / 2, 0.6 + age / 2);
    pen_circle(pen, 10, 18, 7.5);
    pen_circle(pen, 16, 11, 8);
    pen_circle(pen, 23, 17, 7);
    pen_circle(pen, 17, 21, 7);
    pen_tint(pen, HUE_STONE, TONE_BASE, 0.55 * (1 - age));
}

void bombz_draw_scorched(Pen pen)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_tint(pen, HUE_ORANGE, TONE_BASE, 0.35);
    pen_star(pen, 4, 1.2, 3);
    pen_fill(pen, HUE_CRIMSON);
}

void bombz_draw_doomed(Pen pen)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_tint(pen, HUE_ORANGE, TONE_BASE, 0.35);
    pen_star(pen_moved(pen, 0, 2), 8, 4, 7.5);
    pen_outlined(pen, HUE_LEMON);
}
