#include "alert-icon.h"

#include <math.h>

static void trace_polygon(cairo_t *cr, int sides, double radius, double y, double turn)
{
    for (int i = 0; i < sides; i++) {
        double angle = turn + 2 * G_PI * i / sides;

        cairo_line_to(cr, 24 + radius * sin(angle), y - radius * cos(angle));
    }
    cairo_close_path(cr);
}

static void fill_and_outline(cairo_t *cr, double red, double green, double blue)
{
    cairo_set_source_rgb(cr, red, green, blue);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

/* A stroke of no length is a dot. */
static void stroke(cairo_t *cr, double x0, double y0, double x1, double y1)
{
    cairo_set_line_width(cr, 5);
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    switch ((KbAlertKind)GPOINTER_TO_INT(kind)) {
    case KB_ALERT_NOTE:
        cairo_arc(cr, 24, 24, 21, 0, 2 * G_PI);
        fill_and_outline(cr, 0.8, 0.8, 1);
        stroke(cr, 24, 14, 24, 14);
        stroke(cr, 24, 22, 24, 35);
        break;
    case KB_ALERT_CAUTION:
        trace_polygon(cr, 3, 26, 30, 0);
        fill_and_outline(cr, 1, 0.85, 0.2);
        stroke(cr, 24, 18, 24, 29);
        stroke(cr, 24, 37, 24, 37);
        break;
    case KB_ALERT_STOP:
        trace_polygon(cr, 8, 22.7, 24, G_PI / 8);
        fill_and_outline(cr, 0.85, 0.2, 0.18);
        cairo_set_source_rgb(cr, 1, 1, 1);
        stroke(cr, 16, 16, 32, 32);
        stroke(cr, 32, 16, 16, 32);
        break;
    }
}

GtkWidget *kb_alert_icon_new(KbAlertKind kind)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", KB_ALERT_ICON_SIZE,
                                   "content-height", KB_ALERT_ICON_SIZE, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw, GINT_TO_POINTER(kind), NULL);
    return icon;
}
