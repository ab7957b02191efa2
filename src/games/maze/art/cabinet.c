/* The signs round the maze. Lengths are in squares. */
#include "games/maze/cabinet.h"
#include "lettering.h"
#include "pictures.h"

#define TEXT_SHARE 0.54  /* of a sign's height; the rest is for accents */
#define NARROWEST 0.72   /* a long text is squeezed this far, and then made smaller */
#define TUBE_WIDTH 1.15  /* on the letters' grid */
#define FRAME_WIDTH 0.09 /* as a wall's rim */
#define FAINT 0.35

static Hue hue_of(Pen pen, const Sign *sign)
{
    return pen.ink == INK_COLOUR ? sign->style & MAZE_SIGN_HUE : HUE_INK;
}

/* Leaves the context so that what is drawn from (0, 0) to (width, height) lies in the sign. */
static void fit(cairo_t *cr, const Sign *sign, double width, double height, double margin)
{
    double room = sign->width - 2 * margin;
    double tall = MIN(TEXT_SHARE * sign->height / height, room / width / NARROWEST);
    double wide = MIN(tall, room / width);
    double share = sign->style & MAZE_SIGN_RIGHT ? 1 : sign->style & MAZE_SIGN_CENTRED ? 0.5 : 0;

    cairo_translate(cr, margin + (room - wide * width) * share, (sign->height - tall * height) / 2);
    cairo_scale(cr, wide, tall);
}

static void draw_plain_text(Pen pen, const Sign *sign, double margin, TraceTextFunc trace_text)
{
    double left = 0, top = 0, right = 0, bottom = 0;

    trace_text(pen.cr, sign->text);
    cairo_path_extents(pen.cr, &left, &top, &right, &bottom);
    cairo_new_path(pen.cr);
    if (right <= left || bottom <= top)
        return;
    fit(pen.cr, sign, right - left, 0.75 * (bottom - top), margin);
    cairo_translate(pen.cr, -left, -top - (bottom - top) / 8);
    trace_text(pen.cr, sign->text);
    pen_fill(pen, hue_of(pen, sign));
}

static void draw_text(Pen pen, const Sign *sign, TraceTextFunc trace_text)
{
    gboolean is_plaque = (sign->style & MAZE_SIGN_PLAQUE) != 0;
    double margin = sign->height * (is_plaque ? 0.35 : 0.08);
    double width = 0;

    if (!maze_measure_lettering(sign->text, &width)) {
        draw_plain_text(pen, sign, margin, trace_text);
        return;
    }
    if (width <= 0)
        return;
    fit(pen.cr, sign, width, MAZE_LETTER_HEIGHT, margin);
    maze_trace_lettering(pen, sign->text);
    pen_line(pen, hue_of(pen, sign), is_plaque ? 1.1 * TUBE_WIDTH : TUBE_WIDTH);
    if (is_plaque) {
        maze_trace_lettering(pen_moved(pen, -0.12, -0.12), sign->text);
        pen_line(pen, HUE_WHITE, 0.3);
    }
}

static void trace_frame(Pen pen, const Sign *sign)
{
    pen_box(pen, FRAME_WIDTH, FRAME_WIDTH, sign->width - 2 * FRAME_WIDTH,
            sign->height - 2 * FRAME_WIDTH, 0.6);
}

static void draw_frame(Pen pen, const Sign *sign)
{
    trace_frame(pen, sign);
    pen_fill(pen, pen.ink == INK_COLOUR ? HUE_INK : HUE_WHITE);
    trace_frame(pen, sign);
    pen_tint(pen, hue_of(pen, sign), TONE_BASE, sign->style & MAZE_SIGN_PLAQUE ? 0 : 0.08);
    trace_frame(pen, sign);
    pen_line(pen, hue_of(pen, sign), FRAME_WIDTH);
}

static void draw_pictures(Pen pen, const Sign *sign)
{
    double size = sign->height;

    cairo_save(pen.cr);
    cairo_translate(pen.cr, sign->style & MAZE_SIGN_RIGHT ? sign->width - sign->count * size : 0,
                    0);
    cairo_scale(pen.cr, size, size);
    for (int i = 0; i < sign->count; i++) {
        maze_paint(pen.cr, sign->sprite_id, pen.ink);
        cairo_translate(pen.cr, 1, 0);
    }
    cairo_restore(pen.cr);
}

void maze_paint_sign(cairo_t *cr, const Sign *sign, Ink ink, TraceTextFunc trace_text)
{
    Pen pen = {.cr = cr, .ink = ink, .pose = {.xx = 1, .yy = 1}};

    cairo_push_group(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (sign->style & (MAZE_SIGN_FRAME | MAZE_SIGN_PLAQUE))
        draw_frame(pen, sign);
    draw_pictures(pen, sign);
    if (sign->text)
        draw_text(pen, sign, trace_text);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, sign->style & MAZE_SIGN_FAINT ? FAINT : 1);
}
