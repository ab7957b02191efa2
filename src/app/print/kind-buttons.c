#include "kind-buttons.h"

#include <glib/gi18n.h>

#include "choices.h"

/* The pictures are drawn on whole units, so that they are crisp. */
#define PICTURE_WIDTH 48
#define PICTURE_HEIGHT 36

enum {
    BLACK = 0x000000,
    WHITE = 0xffffff,
    GREY = 0xaaaaaa,
    WALL = 0x8888cc,
    GREEN = 0x22aa33,
    BLUE = 0x2299ee,
    YELLOW = 0xffcc22,
    RED = 0xcc3333,
};

static void fill(cairo_t *cr, guint32 colour, int x, int y, int width, int height)
{
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

static void draw_box(cairo_t *cr, guint32 colour, int x, int y, int width, int height)
{
    fill(cr, BLACK, x, y, width, height);
    fill(cr, colour, x + 1, y + 1, width - 2, height - 2);
}

static void draw_sheet(cairo_t *cr, guint32 colour, int x, int y, int width, int height)
{
    fill(cr, BLACK, x + 1, y + 1, width, height);
    draw_box(cr, colour, x, y, width, height);
}

static void draw_gem(cairo_t *cr, int x, int y, int radius)
{
    for (int i = 0; i <= radius; i++)
        fill(cr, BLUE, x - i, y - radius + i, 2 * i + 1, 2 * (radius - i) + 1);
}

static void draw_player(cairo_t *cr, int x, int y)
{
    fill(cr, GREEN, x - 2, y - 1, 5, 3);
    fill(cr, GREEN, x - 1, y - 2, 3, 5);
}

static void draw_board(cairo_t *cr, int x, int y, int width, int height)
{
    fill(cr, WALL, x, y, width, height);
    fill(cr, WHITE, x + 2, y + 2, width - 4, height - 4);
    fill(cr, WALL, x + width / 2 - 1, y, 2, height / 2);
    fill(cr, YELLOW, x + width / 2 - 2, y + height - 7, 4, 4);
    draw_player(cr, x + 6, y + height - 6);
    draw_gem(cr, x + width - 7, y + 6, 2);
}

static void draw_maps(cairo_t *cr)
{
    draw_sheet(cr, WHITE, 7, 0, 38, 30);
    draw_sheet(cr, WHITE, 3, 4, 38, 31);
    fill(cr, BLACK, 7, 8, 14, 2);
    draw_board(cr, 7, 12, 30, 19);
}

static void draw_book(cairo_t *cr)
{
    draw_sheet(cr, WHITE, 12, 2, 26, 33);
    draw_box(cr, RED, 10, 0, 26, 33);
    fill(cr, BLACK, 13, 0, 1, 33);
    draw_box(cr, WHITE, 16, 4, 17, 7);
    fill(cr, BLACK, 19, 7, 11, 1);
    draw_box(cr, WHITE, 17, 14, 15, 15);
    draw_gem(cr, 24, 21, 5);
}

static void draw_walkthrough(cairo_t *cr)
{
    draw_sheet(cr, WHITE, 4, 0, 40, 35);
    for (int step = 0; step < 3; step++) {
        int y = 3 + 10 * step;

        draw_box(cr, WHITE, 7, y, 21, 9);
        draw_player(cr, 11 + 6 * step, y + 4);
        if (step < 2) {
            fill(cr, RED, 14 + 6 * step, y + 4, 7 - 6 * step, 1);
            draw_gem(cr, 23, y + 4, 2);
        }
        fill(cr, BLACK, 30, y + 2, 11, 1);
        fill(cr, GREY, 30, y + 5, 8, 1);
    }
}

static void draw_poster(cairo_t *cr)
{
    draw_sheet(cr, WHITE, 1, 0, 46, 35);
    fill(cr, WALL, 4, 3, 40, 29);
    fill(cr, WHITE, 7, 6, 34, 23);
    draw_gem(cr, 24, 17, 10);
    fill(cr, BLACK, 16, 0, 1, 35);
    fill(cr, BLACK, 31, 0, 1, 35);
    fill(cr, BLACK, 1, 17, 46, 1);
}

static void draw_picture(cairo_t *cr)
{
    draw_sheet(cr, YELLOW, 4, 2, 40, 31);
    fill(cr, BLACK, 7, 5, 34, 25);
    draw_board(cr, 8, 6, 32, 23);
}

static void draw_design_paper(cairo_t *cr)
{
    draw_sheet(cr, WHITE, 3, 3, 39, 31);
    for (int i = 0; i <= 30; i += 5)
        fill(cr, GREY, 7 + i, 8, 1, 21);
    for (int i = 0; i <= 20; i += 5)
        fill(cr, GREY, 7, 8 + i, 31, 1);

    /* A pencil */
    for (int i = 0; i < 16; i++)
        fill(cr, BLACK, 26 + i, 16 - i, 5, 5);
    for (int i = 2; i < 16; i++)
        fill(cr, i < 13 ? YELLOW : RED, 27 + i, 17 - i, 3, 3);
    fill(cr, BLACK, 25, 19, 3, 3);
}

typedef struct {
    MapKind kind;
    const char *label;
    void (*draw)(cairo_t *cr);
} Kind;

static const Kind kinds[] = {
    {MAP_MAPS, N_("_Maps"), draw_maps},
    {MAP_BOOK, N_("Boo_k"), draw_book},
    {MAP_WALKTHROUGH, N_("Wa_lkthrough"), draw_walkthrough},
    {MAP_POSTER, N_("Po_ster"), draw_poster},
    {MAP_PICTURE, N_("P_icture"), draw_picture},
    {MAP_DESIGN_PAPER, N_("_Design paper"), draw_design_paper},
};

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Kind *kind = data;

    kind->draw(cr);
}

static GtkWidget *new_button(const Kind *kind)
{
    GtkWidget *button = gtk_toggle_button_new();
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *label = gtk_label_new_with_mnemonic(_(kind->label));
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                      "content-height", PICTURE_HEIGHT, "halign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw, (gpointer)kind, NULL);
    gtk_box_append(GTK_BOX(column), picture);
    gtk_box_append(GTK_BOX(column), label);
    gtk_button_set_child(GTK_BUTTON(button), column);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(label)), -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", kb_map_kind_to_id(kind->kind));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "options.map-kind");
    return button;
}

void kb_append_kind_buttons(GtkBox *box)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        gtk_box_append(box, new_button(&kinds[i]));
}
