/* An explosion, from the flash to the smoke. */
#include "pictures.h"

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

/* A flame that is taller for each difficulty. */
void bombz_draw_difficulty(Pen pen, unsigned difficulty)
{
    pen = sunk(pen, 0.6 + 0.2 * difficulty);
    trace_flame(pen);
    pen_outlined(pen, ((const Hue[]){HUE_LEMON, HUE_ORANGE, HUE_RED})[difficulty]);
    trace_flame(sunk(pen_mirrored(pen), 0.5));
    pen_fill(pen, difficulty ? HUE_LEMON : HUE_WHITE);
}

/* Lumps of uneven size, so that a row of puffs does not look like one. */
static void trace_billow(Pen pen, double radius)
{
    static const struct {
        double x, y, shortfall;
    } lumps[] = {{13, -9, 15}, {-4, -14, 13}, {-15, -2, 15.5}, {-8, 13, 14}, {11, 11, 13.5}};

    for (gsize i = 0; i < G_N_ELEMENTS(lumps); i++)
        pen_circle(pen, MIDDLE + lumps[i].x, MIDDLE + lumps[i].y, radius - lumps[i].shortfall);
    pen_circle(pen, MIDDLE, MIDDLE, radius - 8);
}

static void trace_flare(Pen pen, double radius)
{
    static const double rays[] = {1, 0.8, 0.95, 0.75, 1, 0.85, 0.7, 0.95, 0.8};
    const double step = 360.0 / G_N_ELEMENTS(rays);

    cairo_new_sub_path(pen.cr);
    for (gsize i = 0; i < G_N_ELEMENTS(rays); i++) {
        Pen turned = pen_turned(pen, step * (double)i + 7 * radius);

        pen_point(turned, MIDDLE, MIDDLE - radius * rays[i]);
        pen_point(pen_turned(turned, step / 2), MIDDLE, MIDDLE - radius * 0.6);
    }
    cairo_close_path(pen.cr);
}

void bombz_draw_flash(Pen pen, unsigned frame)
{
    double size = 1 - 0.13 * frame;

    trace_flare(pen, 16);
    pen_tint(pen, HUE_ORANGE, TONE_BASE, 1);
    trace_flare(pen, 15 * size);
    pen_fill(pen, HUE_LEMON);
    trace_flare(pen, 10 * size * size * size);
    pen_fill(pen, HUE_WHITE);
}

/*
 * Each corner of the sprite is the middle of a square, and has a puff in each layer that its heat
 * reaches. The puffs are joined up, so a blast has one outline and one bright heart. In black
 * and white only the heart is white, or the fire would look like floor.
 */
void bombz_draw_fire(Pen pen, unsigned above, unsigned below)
{
    static const struct {
        unsigned heat;
        Hue hue;
        void (*trace)(Pen pen, double radius);
        double radius;
    } layers[] = {
        {1, HUE_COAL, trace_billow, 26.5}, {1, HUE_RED, trace_flare, 27},
        {2, HUE_ORANGE, trace_flare, 25},  {3, HUE_LEMON, trace_flare, 22},
        {4, HUE_WHITE, trace_flare, 18},
    };
    static const Point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const unsigned heats[] = {above & 0xf, above >> 4, below >> 4, below & 0xf};
    unsigned coolest = MIN(MIN(heats[0], heats[1]), MIN(heats[2], heats[3]));

    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
        if (i + 1 < G_N_ELEMENTS(layers) && layers[i + 1].heat <= coolest)
            continue; /* the next would hide it */
        for (int c = 0; c < 4; c++) {
            if (heats[c] >= layers[i].heat)
                pen_point(pen, GRID * corners[c].x, GRID * corners[c].y);
        }
        cairo_close_path(pen.cr);
        for (int c = 0; c < 4 && layers[i].heat > coolest; c++) {
            if (heats[c] >= layers[i].heat)
                layers[i].trace(
                    pen_moved(pen, GRID * corners[c].x - MIDDLE, GRID * corners[c].y - MIDDLE),
                    layers[i].radius);
        }
        pen_fill(pen, pen.ink != INK_COLOUR && layers[i].heat <= 2 ? HUE_INK : layers[i].hue);
    }
}

/* It is pale, so that what is pushed on to it stands out. Black and white has only the flecks. */
void bombz_draw_soot(Pen pen, unsigned joins, unsigned variant)
{
    static const Point flecks[] = {{9, 10}, {21, 8}, {23, 19}, {13, 23}, {16, 15}};
    Pen posed = pen_turned(pen, 90.0 * variant);

    for (int side = 0; side < BOMBZ_HEADINGS; side++) {
        Pen turned = pen_turned(pen, 90.0 * side);
        gboolean is_joined = joins >> side & 1;
        gboolean is_tip = !is_joined && !(joins >> (side + 3) % BOMBZ_HEADINGS & 1);
        gboolean ends_in_tip = !is_joined && !(joins >> (side + 1) % BOMBZ_HEADINGS & 1);

        pen_point(turned, is_tip ? 6 : 0, is_tip ? 6 : 0);
        if (!is_joined)
            pen_path(turned, (side + variant) % 2 ? "L9 7 L12 0.5 L16 8 L21 2 L24 8"
                                                  : "L8 8 L11 3 L15 7.5 L19 0 L23 7");
        pen_point(turned, ends_in_tip ? 26 : GRID, ends_in_tip ? 6 : 0);
    }
    pen_tint(pen, HUE_INK, TONE_BASE, 0.24);
    if (joins == 0xf && variant == BOMBZ_ART_CRATERS)
        return;
    if (variant < BOMBZ_ART_CRATERS) {
        trace_flare(pen_moved(posed, 2.0 * variant, 1.5 * variant),
                    (joins == 0xf ? 15 : 9) - 3.0 * variant);
        pen_tint(pen, HUE_INK, TONE_BASE, 0.3);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(flecks); i++)
        pen_circle(posed, flecks[i].x, flecks[i].y, i % 2 ? 0.6 : 1);
    if (pen.ink == INK_COLOUR)
        pen_tint(pen, HUE_INK, TONE_BASE, 0.4);
    else
        pen_fill(pen, HUE_INK);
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
