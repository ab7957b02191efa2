#include "tool-icon.h"

#include "tools.h"

#define SIZE 24
#define NIB_HEIGHT 16
#define NIB_PIXEL 3

typedef enum {
    END,
    LINE,
    DASHED,
    SOLID,
    ELLIPSE, /* by its middle and its radii */
} Pen;

/* A shape's corners end at the first x of 0. To close a line, repeat its first corner. */
typedef struct {
    Pen pen;
    guint8 corners[8][2];
} Shape;

static const Shape icons[KB_BUTTON_COUNT][5] = {
    [TOOL_PENCIL] = {{LINE, {{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}},
                     {LINE, {{14, 6}, {18, 10}}},
                     {SOLID, {{4, 20}, {5, 16}, {8, 19}}}},
    [TOOL_LINE] = {{LINE, {{4, 19}, {20, 5}}}},
    [TOOL_RECTANGLE] = {{LINE, {{3, 6}, {21, 6}, {21, 18}, {3, 18}, {3, 6}}}},
    [TOOL_FILLED_RECTANGLE] = {{SOLID, {{2, 5}, {22, 5}, {22, 19}, {2, 19}}}},
    [TOOL_FILL] = {{LINE, {{8, 3}, {17, 12}, {10, 19}, {3, 12}, {10, 5}}},
                   {SOLID, {{3, 12}, {17, 12}, {10, 19}}},
                   {SOLID, {{20, 13}, {22, 18}, {22, 20}, {20, 21}, {18, 20}, {18, 18}}}},
    [TOOL_OVAL] = {{ELLIPSE, {{12, 12}, {9, 7}}}},
    [TOOL_REPLACE] = {{LINE, {{3, 3}, {10, 3}, {10, 10}, {3, 10}, {3, 3}}},
                      {SOLID, {{13, 13}, {22, 13}, {22, 22}, {13, 22}}},
                      {LINE, {{13, 5}, {18, 5}, {18, 8}}},
                      {SOLID, {{14, 8}, {22, 8}, {18, 12}}}},
    [TOOL_ERASER] = {{LINE, {{3, 15}, {12, 5}, {21, 5}, {21, 9}, {12, 19}, {3, 19}, {3, 15}}},
                     {LINE, {{3, 15}, {12, 15}, {21, 5}}},
                     {LINE, {{12, 15}, {12, 19}}}},
    [KB_BUTTON_OPAQUE] = {{SOLID, {{2, 2}, {16, 2}, {16, 7}, {7, 7}, {7, 16}, {2, 16}}},
                          {DASHED, {{9, 9}, {21, 9}, {21, 21}, {9, 21}, {9, 9}}}},
    [TOOL_PICKER] = {{LINE, {{13, 8}, {5, 16}, {4, 20}, {8, 19}, {16, 11}}},
                     {LINE, {{11, 6}, {18, 13}}},
                     {SOLID, {{12, 7}, {17, 2}, {20, 2}, {22, 4}, {22, 7}, {17, 12}}}},
    [TOOL_MARQUEE] = {{DASHED, {{3, 6}, {21, 6}, {21, 18}, {3, 18}, {3, 6}}}},
    [KB_BUTTON_MIRROR_LEFT_RIGHT] = {{DASHED, {{12, 2}, {12, 23}}},
                                     {SOLID, {{2, 6}, {9, 12}, {2, 18}}},
                                     {SOLID, {{22, 6}, {15, 12}, {22, 18}}}},
    [KB_BUTTON_MIRROR_TOP_BOTTOM] = {{DASHED, {{2, 12}, {23, 12}}},
                                     {SOLID, {{6, 2}, {12, 9}, {18, 2}}},
                                     {SOLID, {{6, 22}, {12, 15}, {18, 22}}}},
    [KB_BUTTON_FLIP_LEFT_RIGHT] = {{SOLID, {{11, 3}, {11, 20}, {2, 20}}},
                                   {LINE, {{14, 6}, {14, 19}, {21, 19}, {14, 6}}}},
    [KB_BUTTON_FLIP_TOP_BOTTOM] = {{SOLID, {{3, 11}, {20, 11}, {20, 2}}},
                                   {LINE, {{6, 14}, {19, 14}, {19, 21}, {6, 14}}}},
    [KB_BUTTON_TURN] = {{LINE, {{5, 21}, {5, 14}, {6, 11}, {8, 9}, {11, 8}, {16, 8}}},
                        {SOLID, {{15, 2}, {22, 8}, {15, 14}}}},
};

static void trace(cairo_t *cr, const Shape *shape)
{
    if (shape->pen == ELLIPSE) {
        cairo_save(cr);
        cairo_translate(cr, shape->corners[0][0], shape->corners[0][1]);
        cairo_scale(cr, shape->corners[1][0], shape->corners[1][1]);
        cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
        cairo_restore(cr);
        return;
    }
    for (int i = 0; shape->corners[i][0]; i++)
        cairo_line_to(cr, shape->corners[i][0], shape->corners[i][1]);
}

static void take_ink(GtkDrawingArea *area, cairo_t *cr)
{
    GdkRGBA colour;

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer shapes)
{
    take_ink(area, cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const Shape *shape = shapes; shape->pen != END; shape++) {
        trace(cr, shape);
        cairo_set_dash(cr, (const double[]){3}, shape->pen == DASHED, 0);
        if (shape->pen == SOLID)
            cairo_fill(cr);
        else
            cairo_stroke(cr);
    }
}

static GtkWidget *new_icon(int height, GtkDrawingAreaDrawFunc paint, gpointer data)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height",
                                   height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), paint, data, NULL);
    return icon;
}

GtkWidget *kb_tool_icon_new(int button)
{
    return new_icon(SIZE, draw, (gpointer)icons[button]);
}

static void draw_nib(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    int size = GPOINTER_TO_INT(data) * NIB_PIXEL;
    int corner = GPOINTER_TO_INT(data) > 3 ? NIB_PIXEL : 0;
    int left = (width - size) / 2;
    int top = (height - size) / 2;

    take_ink(area, cr);
    cairo_rectangle(cr, left + corner, top, size - 2 * corner, size);
    cairo_rectangle(cr, left, top + corner, size, size - 2 * corner);
    cairo_fill(cr);
}

GtkWidget *kb_nib_icon_new(int size)
{
    return new_icon(NIB_HEIGHT, draw_nib, GINT_TO_POINTER(size));
}
