/* A book's pages two to a side, in the order that reads right once the pile of sheets is folded. */
#include "pages.h"

#define PAGES_TO_A_SHEET 4

MapOptions booklet_inner_options(const MapOptions *options)
{
    MapOptions inner = *options;
    Paper sheet = options->paper;

    inner.is_booklet = FALSE;
    inner.paper.width = MAX(sheet.width, sheet.height) / 2;
    inner.paper.height = MIN(sheet.width, sheet.height);
    return inner;
}

guint booklet_side_count(const Map *map)
{
    return 2 * divide_rounding_up(map_page_count(map->inner), PAGES_TO_A_SHEET);
}

/* Those past the book's end are the padding, and stay blank. */
static void paint_page(Map *book, cairo_t *cr, guint page, double x)
{
    if (page >= map_page_count(book))
        return;
    cairo_save(cr);
    cairo_translate(cr, x, 0);
    map_paint_page(book, cr, page);
    cairo_restore(cr);
}

void booklet_paint_side(Map *map, cairo_t *cr, guint side)
{
    Paper sheet = map->options.paper;
    guint partner = 2 * booklet_side_count(map) - 1 - side;
    gboolean is_front = side % 2 == 0;

    if (sheet.height > sheet.width) {
        cairo_translate(cr, 0, sheet.height);
        cairo_rotate(cr, -G_PI / 2);
    }
    paint_page(map->inner, cr, is_front ? partner : side, 0);
    paint_page(map->inner, cr, is_front ? side : partner, map->inner->options.paper.width);
}
