#include "forecast-marks.h"

#include <math.h>

#include "draw/painter.h"
#include "draw/typeface.h"
#include "session/settings.h"

#define FRAME_WIDTH 4

static GdkRGBA ink_for(MarkStyle style)
{
    if (kb_chosen_ink() != INK_COLOUR)
        return (GdkRGBA){0, 0, 0, 1};
    if (style == MARK_ROUTE || style == MARK_GUARDED)
        return (GdkRGBA){0.05F, 0.25F, 0.8F, 1};
    if (style == MARK_UNNEEDED)
        return (GdkRGBA){0.15F, 0.15F, 0.2F, 1};
    return style == MARK_TRAIL ? (GdkRGBA){0.05F, 0.5F, 0.15F, 1} : (GdkRGBA){0.8F, 0.1F, 0.45F, 1};
}

/* A white edge keeps it clear on any ground. */
static void stroke_with_edge(cairo_t *cr, GdkRGBA ink, double width)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, width + 0.07);
    cairo_stroke_preserve(cr);
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* These draw in squares, from the middle of the mark's own. */

static void draw_step(cairo_t *cr, const Mark *mark)
{
    Point way = input_direction((Input)mark->sprite_id);
    double length = hypot(way.x, way.y);

    cairo_rotate(cr, atan2(way.y, way.x));
    if (mark->style == MARK_TRAIL) {
        for (int dot = 0; dot < 3; dot++) {
            cairo_move_to(cr, -length * dot / 3, 0);
            cairo_close_path(cr);
        }
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        stroke_with_edge(cr, ink_for(mark->style), 0.14);
        return;
    }
    cairo_move_to(cr, 0.04 - length, 0);
    cairo_line_to(cr, 0.04, 0);
    cairo_move_to(cr, -length / 2 - 0.1, -0.14);
    cairo_line_to(cr, -length / 2 + 0.06, 0);
    cairo_line_to(cr, -length / 2 - 0.1, 0.14);
    stroke_with_edge(cr, ink_for(mark->style), mark->style == MARK_ROUTE ? 0.11 : 0.08);
}

static void draw_place(cairo_t *cr, const Mark *mark)
{
    if (mark->style == MARK_STOP) {
        cairo_arc(cr, 0, 0, 0.24, 0, 2 * G_PI);
    } else if (mark->style == MARK_END) {
        cairo_move_to(cr, -0.24, -0.24);
        cairo_line_to(cr, 0.24, 0.24);
        cairo_move_to(cr, 0.24, -0.24);
        cairo_line_to(cr, -0.24, 0.24);
    } else {
        cairo_rectangle(cr, -0.36, -0.36, 0.72, 0.72);
        cairo_set_dash(cr, (const double[]){0.12}, 1, 0);
    }
    stroke_with_edge(cr, ink_for(mark->style), mark->style == MARK_REACH ? 0.06 : 0.11);
}

/* A ring with a stroke through it for what is not needed, and a fence round what is guarded. */
static void draw_verdict(cairo_t *cr, const Mark *mark)
{
    if (mark->style == MARK_UNNEEDED) {
        cairo_arc(cr, 0, 0, 0.36, -G_PI / 4, 7 * G_PI / 4);
        cairo_line_to(cr, -0.25, 0.25);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    } else {
        cairo_rectangle(cr, -0.4, -0.4, 0.8, 0.8);
    }
    stroke_with_edge(cr, ink_for(mark->style), 0.11);
}

/* A tag that sits on the square's top edge. */
static void append_time(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds)
{
    guint tenths = mark->sprite_id;
    float type = MAX(TYPEFACE_NATIVE_SIZE, 0.3F * bounds.size.height);
    float middle = bounds.origin.x + bounds.size.width / 2;
    float top = MAX(0, bounds.origin.y - type);
    g_autofree char *text =
        g_strdup_printf("%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(middle - 3 * type, top - 1, 6 * type, 2 * type));
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string(TYPEFACE_FAMILIES " Bold");
    GdkRGBA ink = ink_for(mark->style);
    int width = 0;
    int height = 0;

    pango_font_description_set_absolute_size(font, roundf(type) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_translate(cr, round(middle - width / 2.0), roundf(top));
    cairo_rectangle(cr, -2, 0, width + 4, height);
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    pango_cairo_show_layout(cr, layout);
}

/* Four strips, since a cairo node as large as the board would be repainted in every frame. */
static void append_frame(GtkSnapshot *snapshot, graphene_rect_t bounds)
{
    GdkRGBA ink = ink_for(MARK_FUTURE);
    graphene_size_t size = bounds.size;

    for (int far = 0; far <= 1; far++) {
        float x = bounds.origin.x + (float)far * (size.width - FRAME_WIDTH);
        float y = bounds.origin.y + (float)far * (size.height - FRAME_WIDTH);

        gtk_snapshot_append_color(
            snapshot, &ink, &GRAPHENE_RECT_INIT(x, bounds.origin.y, FRAME_WIDTH, size.height));
        gtk_snapshot_append_color(snapshot, &ink,
                                  &GRAPHENE_RECT_INIT(bounds.origin.x, y, size.width, FRAME_WIDTH));
    }
}

static void append_shape(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds,
                         void (*draw)(cairo_t *, const Mark *))
{
    Point way = draw == draw_step ? input_direction((Input)mark->sprite_id) : (Point){0};
    graphene_rect_t covered;

    graphene_rect_offset_r(&bounds, (float)-way.x * bounds.size.width,
                           (float)-way.y * bounds.size.height, &covered);
    graphene_rect_union(&bounds, &covered, &covered);

    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &covered);

    cairo_translate(cr, bounds.origin.x, bounds.origin.y);
    cairo_scale(cr, bounds.size.width, bounds.size.height);
    cairo_translate(cr, 0.5, 0.5);
    draw(cr, mark);
}

gboolean kb_append_forecast_mark(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds)
{
    MarkStyle style = mark->style;

    if (style == MARK_PATH || style == MARK_TRAIL || style == MARK_ROUTE)
        append_shape(snapshot, mark, bounds, draw_step);
    else if (style == MARK_UNNEEDED || style == MARK_GUARDED)
        append_shape(snapshot, mark, bounds, draw_verdict);
    else if (style == MARK_STOP || style == MARK_END || style == MARK_REACH)
        append_shape(snapshot, mark, bounds, draw_place);
    else if (style == MARK_TIME)
        append_time(snapshot, mark, bounds);
    else if (style == MARK_FUTURE)
        append_frame(snapshot, bounds);
    else
        return FALSE;
    return TRUE;
}
