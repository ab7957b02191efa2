#include "folder-icon.h"

#include <math.h>

#include "app/widgets/picture.h"

enum {
    WIDTH = 48,
    HEIGHT = 38,
    TAB_HEIGHT = 6,
    EMBLEM_SIZE = 22,
};

static void set_colour(cairo_t *cr, guint rgb)
{
    cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

static void fill_box(cairo_t *cr, guint rgb, double x, double y, double width, double height)
{
    set_colour(cr, rgb);
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pack)
{
    const int inside = HEIGHT - TAB_HEIGHT - 2;
    double won = (double)kb_pack_count_wins(pack) / level_set_count_starts(KB_PACK(pack)->set);
    double filled = ceil(won * inside);

    cairo_move_to(cr, 1.5, TAB_HEIGHT + 0.5);
    cairo_rel_line_to(cr, TAB_HEIGHT, -TAB_HEIGHT);
    cairo_rel_line_to(cr, WIDTH / 4.0, 0);
    cairo_rel_line_to(cr, TAB_HEIGHT, TAB_HEIGHT);
    set_colour(cr, 0x9999ff);
    cairo_fill_preserve(cr);
    set_colour(cr, 0x000000);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);

    fill_box(cr, 0x000000, 0, TAB_HEIGHT, WIDTH, HEIGHT - TAB_HEIGHT);
    fill_box(cr, 0xccccff, 1, TAB_HEIGHT + 1, WIDTH - 2, inside);
    fill_box(cr, 0xffdd55, 1, HEIGHT - 1 - filled, WIDTH - 2, filled);
    fill_box(cr, 0xffffff, 1, TAB_HEIGHT + 1, WIDTH - 2, 1);
    fill_box(cr, 0xffffff, 1, TAB_HEIGHT + 1, 1, inside);
    fill_box(cr, 0x9999cc, WIDTH - 2, TAB_HEIGHT + 2, 1, inside - 1);
    fill_box(cr, 0x9999cc, 2, HEIGHT - 2, WIDTH - 3, 1);
}

GtkWidget *kb_folder_icon_new(KbPack *pack)
{
    const Game *game = pack->set->game;
    GtkWidget *folder =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT, NULL);
    GtkWidget *emblem = kb_picture_new(game, game->view->won_sprite, EMBLEM_SIZE);
    GtkWidget *icon =
        g_object_new(GTK_TYPE_OVERLAY, "child", folder, "halign", GTK_ALIGN_CENTER, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(folder), draw, g_object_ref(pack),
                                   g_object_unref);
    g_object_set(emblem, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "margin-top",
                 TAB_HEIGHT, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(icon), emblem);
    return icon;
}
