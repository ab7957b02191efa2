#include "marks.h"

#include "draw/painter.h"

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

static void draw_selection(cairo_t *cr, graphene_size_t size)
{
    trace_inside(cr, size, 1);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_dash(cr, (const double[]){5}, 1, 0);
    cairo_stroke(cr);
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

void kb_append_mark(GtkSnapshot *snapshot, MarkStyle style, const graphene_rect_t *bounds)
{
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, bounds);

    cairo_translate(cr, bounds->origin.x, bounds->origin.y);
    cairo_set_line_width(cr, 2);
    if (style == MARK_FAULT)
        draw_fault(cr, bounds->size);
    else if (style == MARK_SELECTION)
        draw_selection(cr, bounds->size);
    else
        draw_cursor(cr, bounds->size);
}
