/*
 * A PDF's links, outline and metadata. Cairo parses a tag's attributes, so only whole numbers go
 * into them: no user's text, and no locale's decimal comma.
 */
#include <cairo-pdf.h>

#include "core/model/text.h"
#include "pages.h"

#define LONGEST_ENTRY 100 /* in characters */

void map_mark_page(const Map *map, cairo_t *cr, guint page)
{
    if (!map->is_linked)
        return;

    g_autofree char *attributes = g_strdup_printf("name='page-%u' x=0 y=0", page + 1);

    cairo_tag_begin(cr, CAIRO_TAG_DEST, attributes);
    cairo_tag_end(cr, CAIRO_TAG_DEST);
}

void map_link(const Map *map, cairo_t *cr, Box box, guint page)
{
    if (!map->is_linked)
        return;

    g_autofree char *attributes =
        g_strdup_printf("dest='page-%u' rect=[%ld %ld %ld %ld]", page + 1, lround(box.x),
                        lround(box.y), lround(box.width), lround(box.height));

    cairo_tag_begin(cr, CAIRO_TAG_LINK, attributes);
    cairo_tag_end(cr, CAIRO_TAG_LINK);
}

/* A linked text that ends at the line's right. The line's height is its size. Returns its width. */
double map_paint_reference(Map *map, cairo_t *cr, const char *text, guint page, Box line)
{
    g_autoptr(PangoLayout) label = map_text_new(map, text, line.height, PANGO_WEIGHT_NORMAL);

    map_text_ellipsize(label, line.width);

    double width = map_text_width(label);
    Box box = {line.x + line.width - width, line.y, width, map_text_height(label)};

    map_text_show(cr, label, box.x, box.y, GREY_SECONDARY);
    map_link(map, cr, box, page);
    return width;
}

static int add_entry(cairo_surface_t *pdf, int parent, const char *title, guint page)
{
    g_autofree char *attributes = g_strdup_printf("dest='page-%u'", page + 1);
    g_autofree char *shown = text_shorten(title, LONGEST_ENTRY);

    return cairo_pdf_surface_add_outline(pdf, parent, shown, attributes, 0);
}

static void add_levels(const Map *map, cairo_surface_t *pdf, int parent, Part part)
{
    for (guint i = 0; i < map->options.count; i++) {
        guint index = map->options.first + i;
        guint page = map_level_page(map, index);
        g_autofree char *label = map_level_label(map, index);

        if (part == PART_LEVELS || map_find_walkthrough_page(map, index, &page))
            add_entry(pdf, parent, label, page);
    }
}

static void add_outline(const Map *map, cairo_surface_t *pdf)
{
    for (Part part = 0; part < PART_COUNT; part++) {
        if (!map_has_part(map, part))
            continue;

        int entry = add_entry(pdf, CAIRO_PDF_OUTLINE_ROOT, map_part_title(map, part),
                              map_part_start(map, part));

        if (part == PART_LEVELS || part == PART_WALKTHROUGHS)
            add_levels(map, pdf, entry, part);
    }
}

/* Every page must then be painted on this surface, or a link would lead nowhere. */
void map_describe_pdf(Map *map, cairo_surface_t *pdf)
{
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, map->title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Kyebox");
    if (map->options.kind == MAP_BOOK) {
        g_autofree char *summary = map_summary(map);

        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_SUBJECT, summary);
        if (map->author)
            cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_AUTHOR, map->author);
    }
    map->is_linked = map->pages && map_page_count(map) > 1;
    if (map->is_linked)
        add_outline(map, pdf);
}
