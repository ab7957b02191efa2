#include "marks.h"

#include <math.h>

#include "app/classic/ants.h"
#include "draw/painter.h"
#include "session/settings.h"

#define FLAG_SIZE 12

static void trace_inside(cairo_t *cr, graphene_size_t size, double inset)
{
    cairo_rectangle(cr, inset, inset, size.width - 2 * inset, size.height - 2 * inset);
}

static void draw_fault(cairo_t *cr, graphene_size_t size)
{
    cairo_set_source_rgb(cr, 0.87, 0.1, 0.1);
    trace_inside(cr, size, 1);
    cairo_stroke(cr);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, FLAG_SIZE, 0);
    cairo_line_to(cr, 0, FLAG_SIZE);
    cairo_fill(cr);
}

static void draw_cursor(cairo_t *cr, graphene_size_t size)
{
    cairo_set_line_width(cr, 1);
    cairo_set_source_rgb(cr, 0, 0, 0);
    trace_inside(cr, size, 0.5);
    cairo_stroke(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    trace_inside(cr, size, 1.5);
    cairo_stroke(cr);
}

/* Light between dark, so that it shows on any picture. */
static void draw_target(cairo_t *cr, graphene_size_t size)
{
    trace_inside(cr, size, 3.5);
    cairo_set_line_width(cr, 7);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 3);
    if (kb_chosen_ink() == INK_COLOUR)
        cairo_set_source_rgb(cr, 1, 0.87, 0);
    else
        cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke(cr);
}

static void draw_mirror_axis(cairo_t *cr, graphene_size_t size)
{
    gboolean is_upright = size.height > size.width;

    cairo_move_to(cr, is_upright ? roundf(size.width / 2) : 0,
                  is_upright ? 0 : roundf(size.height / 2));
    cairo_rel_line_to(cr, is_upright ? 0 : size.width, is_upright ? size.height : 0);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, kb_chosen_ink() == INK_COLOUR ? 0.8 : 0);
    cairo_set_dash(cr, (const double[]){10, 3, 2, 3}, 4, 0);
    cairo_stroke(cr);
}

/* A bar behind the arrow, like a stop line, says to wait first. */
static void draw_arrow(cairo_t *cr, graphene_size_t size, Point way, gboolean is_after_wait)
{
    static const double outline[][2] = {{0.34, 0},      {0.02, 0.28},  {0.02, 0.11}, {-0.22, 0.11},
                                        {-0.22, -0.11}, {0.02, -0.11}, {0.02, -0.28}};

    cairo_scale(cr, size.width, size.height);
    cairo_translate(cr, 0.5, 0.5);
    cairo_rotate(cr, atan2(way.y, way.x));
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(cr, outline[i][0], outline[i][1]);
    cairo_close_path(cr);
    if (is_after_wait)
        cairo_rectangle(cr, -0.41, -0.26, 0.1, 0.52);
    cairo_set_line_width(cr, 0.1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    if (kb_chosen_ink() == INK_COLOUR)
        cairo_set_source_rgb(cr, 0.8, 0.1, 0.45);
    else
        cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
}

void kb_append_mark(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds)
{
    MarkStyle style = mark->style;
    gboolean is_arrow = style == MARK_ARROW || style == MARK_ARROW_AFTER_WAIT;
    Point way = is_arrow ? input_direction((Input)mark->sprite_id) : (Point){0};

    if (style == MARK_SELECTION) {
        kb_append_ants(snapshot, bounds);
        return;
    }

    /* An arrow straddles the two squares of its step, so that a row of them reads as a path. */
    graphene_rect_offset(&bounds, (float)-way.x * bounds.size.width / 2,
                         (float)-way.y * bounds.size.height / 2);

    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &bounds);

    cairo_translate(cr, bounds.origin.x, bounds.origin.y);
    cairo_set_line_width(cr, 2);
    if (is_arrow)
        draw_arrow(cr, bounds.size, way, style == MARK_ARROW_AFTER_WAIT);
    else if (style == MARK_FAULT)
        draw_fault(cr, bounds.size);
    else if (style == MARK_TARGET)
        draw_target(cr, bounds.size);
    else if (style == MARK_MIRROR_AXIS)
        draw_mirror_axis(cr, bounds.size);
    else
        draw_cursor(cr, bounds.size);
}
