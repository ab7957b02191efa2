#include "emblems.h"

#include "games/pen/pen.h"
#include "session/settings.h"

static void paint(cairo_t *cr, void (*draw)(Pen pen, SpriteId variant), SpriteId variant,
                  double size)
{
    cairo_save(cr);
    cairo_scale(cr, size, size);
    pen_paint(cr, variant, kb_chosen_ink(), draw);
    cairo_restore(cr);
}

/* Each award has a shape of its own, so that colour is not needed to tell them apart. */
static void trace_award(Pen pen, Award award)
{
    if (award == AWARD_WON)
        pen_circle(pen, MIDDLE, MIDDLE, 13.5);
    else if (award == AWARD_UNSHOWN)
        pen_star(pen_moved(pen, 0, 1), 5, 7.5, 15.5);
    else
        pen_path(pen, "M14 1.5 L25.5 1.5 L19.5 12.5 L27.5 12.5 L9.5 30.5 L13.5 18.5 L5.5 18.5 Z");
}

static void draw_award(Pen pen, SpriteId award)
{
    static const Hue hues[AWARD_COUNT] = {HUE_GREEN, HUE_LEMON, HUE_ORANGE};

    trace_award(pen, award);
    pen_solid(pen, hues[award]);
    if (award == AWARD_WON) {
        pen_path(pen, "M9.5 16.5 L14 21 L22.5 11");
        pen_line(pen, HUE_CHALK, 3.5);
    }
}

static void draw_missing_award(Pen pen, SpriteId award)
{
    trace_award(pen, award);
    pen_dashed(pen, HUE_STONE);
}

void kb_paint_award(cairo_t *cr, Award award, gboolean is_earned, double size)
{
    paint(cr, is_earned ? draw_award : draw_missing_award, award, size);
}

static void draw_star(Pen pen, SpriteId colour)
{
    static const Hue hues[KB_STAR_COLOURS] = {HUE_LEMON, HUE_RED, HUE_ICE, HUE_GREEN, HUE_MAGENTA};

    pen_star(pen_turned(pen, 14.0 * colour), 5, 7, 14.5);
    pen_outlined(pen, hues[colour]);
}

void kb_paint_star(cairo_t *cr, int colour, double size)
{
    paint(cr, draw_star, colour, size);
}

static void draw_trophy(Pen pen, SpriteId unused)
{
    static const char handle[] =
        "M9 5.5 L2.5 5.5 C2 12 5 16 11 17 L10 14.5 C6.5 13.5 5 11 5 8 L9 8 Z";

    pen_path(pen, handle);
    pen_path(pen_mirrored(pen), handle);
    pen_outlined(pen, HUE_LEMON);
    pen_path(pen, "M7.5 2.5 L24.5 2.5 C24.5 12 23 17.5 18 19.5 L18 23 L21.5 25.5 L10.5 25.5 L14 23 "
                  "L14 19.5 C9 17.5 7.5 12 7.5 2.5 Z");
    pen_solid(pen, HUE_LEMON);
    pen_box(pen, 7.5, 25.5, 17, 4.5, 1);
    pen_solid(pen, HUE_SOIL);
    pen_star(pen_moved(pen, -0.4, -6), 5, 2.1, 4.6);
    pen_fill(pen, HUE_CRIMSON);
}

static void paint_trophy(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    paint(cr, draw_trophy, 0, MIN(width, height));
}

GtkWidget *kb_trophy_new(int size)
{
    GtkWidget *trophy =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(trophy), paint_trophy, NULL, NULL);
    return trophy;
}
