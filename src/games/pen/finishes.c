/* The palette, and the ways of inking a traced shape with it. */
#include "pen.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define TEXTURE_GREY 0.7

static const struct {
    guint32 tones[TONES];
    guint32 on_paper;
} palette[HUES] = {
    [HUE_INK] = {{0x1d1b2e, 0x1d1b2e, 0x1d1b2e}, BLACK},
    [HUE_WHITE] = {{0xffffff, 0xffffff, 0xd5d8e4}, WHITE},
    [HUE_CHALK] = {{0xffffff, 0xffffff, 0xffffff}, BLACK},
    [HUE_FLOOR] = {{0xf8f5ec, 0xf8f5ec, 0xf8f5ec}, WHITE},
    [HUE_STONE] = {{0xd3d8e6, 0x9ba3bb, 0x69708e}, WHITE},
    [HUE_STEEL] = {{0xffffff, 0xd5dae6, 0x9ba3bb}, WHITE},
    [HUE_IRON] = {{0x8f97b3, 0x585e7c, 0x3b3f58}, BLACK},
    [HUE_PLATE] = {{0xd3e2ea, 0x8ea6b6, 0x5b7287}, WHITE},
    [HUE_COAL] = {{0x767d9e, 0x3d4160, 0x282a42}, BLACK},
    [HUE_NIGHT] = {{0x8273b3, 0x4d4079, 0x322a54}, WHITE},
    [HUE_GREEN] = {{0xa9f07e, 0x4cc63f, 0x258f3b}, WHITE},
    [HUE_MINT] = {{0xeefae0, 0xd3f0c0, 0x258f3b}, WHITE},
    [HUE_TEAL] = {{0x7fdfd0, 0x1ba59b, 0x107476}, WHITE},
    [HUE_ICE] = {{0xd9faff, 0x6edcf7, 0x22a3de}, WHITE},
    [HUE_BLUE] = {{0x9cc2ff, 0x437fe6, 0x2a52ad}, WHITE},
    [HUE_NAVY] = {{0x8fa6ff, 0x3148e0, 0x2232a8}, BLACK},
    [HUE_VIOLET] = {{0xd6bcff, 0x9c6ce8, 0x6b43b5}, WHITE},
    [HUE_MAGENTA] = {{0xffa9dc, 0xe553ac, 0xa82f82}, WHITE},
    [HUE_CANDY] = {{0xfff4f4, 0xfcd5da, 0xe8a0b0}, WHITE},
    [HUE_RED] = {{0xff9d8c, 0xea4740, 0xad2637}, WHITE},
    [HUE_CRIMSON] = {{0xff9d8c, 0xdd3a3c, 0xad2637}, BLACK},
    [HUE_ORANGE] = {{0xffc98a, 0xfa8a2a, 0xc9571c}, WHITE},
    [HUE_WOOD] = {{0xfde6b0, 0xebb95e, 0xb98036}, WHITE},
    [HUE_SOIL] = {{0xf0dfc4, 0xdabb94, 0xa37f59}, WHITE},
    [HUE_LEMON] = {{0xfffbd0, 0xffe545, 0xe8b020}, WHITE},
    [HUE_MOSS] = {{0xd3e4c0, 0x98b58a, 0x5f7f62}, WHITE},
    [HUE_MOSS_FLOOR] = {{0xf8f9e8, 0xf8f9e8, 0xf8f9e8}, WHITE},
    [HUE_BRICK] = {{0xf0c6ae, 0xcb8b73, 0x92584f}, WHITE},
    [HUE_BRICK_FLOOR] = {{0xfff4e4, 0xfff4e4, 0xfff4e4}, WHITE},
    [HUE_HEATHER] = {{0xdccfec, 0xa593c2, 0x6f5f92}, WHITE},
    [HUE_HEATHER_FLOOR] = {{0xf6f2fb, 0xf6f2fb, 0xf6f2fb}, WHITE},
    [HUE_BRONZE] = {{0xded0ab, 0xa8966c, 0x706044}, WHITE},
    [HUE_BRONZE_FLOOR] = {{0xf0f5f9, 0xf0f5f9, 0xf0f5f9}, WHITE},
    [HUE_SLATE] = {{0xb9d0d2, 0x739296, 0x435c66}, WHITE},
    [HUE_SLATE_FLOOR] = {{0xfbf6ec, 0xfbf6ec, 0xfbf6ec}, WHITE},
};

static void set_colour(Pen pen, Hue hue, Tone tone, double opacity)
{
    guint32 rgb = pen.ink == INK_COLOUR ? palette[hue].tones[tone] : palette[hue].on_paper;

    cairo_set_source_rgba(pen.cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                          (rgb & 0xff) / 255.0, opacity);
}

void pen_fill(Pen pen, Hue hue)
{
    set_colour(pen, hue, TONE_BASE, 1);
    cairo_fill(pen.cr);
}

void pen_tint(Pen pen, Hue hue, Tone tone, double opacity)
{
    if (pen.ink == INK_COLOUR) {
        set_colour(pen, hue, tone, opacity);
        cairo_fill(pen.cr);
    }
    cairo_new_path(pen.cr);
}

void pen_gloss(Pen pen)
{
    pen_tint(pen, HUE_WHITE, TONE_BASE, 0.85);
}

static void stroke(Pen pen, Hue hue, Tone tone, double width)
{
    set_colour(pen, hue, tone, 1);
    cairo_set_line_width(pen.cr, width);
    cairo_stroke(pen.cr);
}

void pen_line(Pen pen, Hue hue, double width)
{
    stroke(pen, hue, TONE_BASE, width);
}

void pen_groove(Pen pen, Hue hue)
{
    stroke(pen, pen.ink == INK_COLOUR ? hue : HUE_INK, TONE_SHADE, OUTLINE);
}

void pen_texture(Pen pen)
{
    cairo_set_source_rgb(pen.cr, TEXTURE_GREY, TEXTURE_GREY, TEXTURE_GREY);
    cairo_set_line_width(pen.cr, OUTLINE * 0.75);
    cairo_stroke(pen.cr);
}

void pen_dashed(Pen pen, Hue hue)
{
    static const double dashes[] = {3, 2.7};

    cairo_set_dash(pen.cr, dashes, G_N_ELEMENTS(dashes), 0);
    pen_groove(pen, hue);
    cairo_set_dash(pen.cr, NULL, 0, 0);
}

void pen_outlined(Pen pen, Hue hue)
{
    set_colour(pen, hue, TONE_BASE, 1);
    cairo_fill_preserve(pen.cr);
    pen_line(pen, HUE_INK, OUTLINE);
}

/* Traces a shape again, moved away from the light. */
static void retrace(Pen pen, const cairo_path_t *shape, double distance)
{
    cairo_save(pen.cr);
    cairo_translate(pen.cr, distance, distance);
    cairo_append_path(pen.cr, shape);
    cairo_restore(pen.cr);
}

/* Tints the rim that a shape would uncover by moving away from the light. */
static void tint_rim(Pen pen, const cairo_path_t *shape, double depth, Hue hue, Tone tone)
{
    cairo_save(pen.cr);
    retrace(pen, shape, 0);
    cairo_clip(pen.cr);
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    retrace(pen, shape, depth);
    cairo_set_fill_rule(pen.cr, CAIRO_FILL_RULE_EVEN_ODD);
    pen_tint(pen, hue, tone, 1);
    cairo_restore(pen.cr);
}

void pen_solid(Pen pen, Hue hue)
{
    cairo_path_t *shape = cairo_copy_path(pen.cr);

    cairo_new_path(pen.cr);
    retrace(pen, shape, 1.5);
    pen_tint(pen, HUE_INK, TONE_BASE, 0.18);
    retrace(pen, shape, 0);
    pen_fill(pen, hue);
    if (pen.ink == INK_COLOUR) {
        tint_rim(pen, shape, 1.5, hue, TONE_LIGHT);
        tint_rim(pen, shape, -2.5, hue, TONE_SHADE);
    }
    retrace(pen, shape, 0);
    pen_line(pen, HUE_INK, OUTLINE);
    cairo_path_destroy(shape);
}
