#include "export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>

#include "pages.h"

#define PNG_SCALE (200 / 72.0)
#define PNG_LONGEST_SIDE 5000

struct MapExport {
    Map *map;
    MapFormat format;
    guint next, end;
    cairo_surface_t *surface;
    GByteArray *bytes;
};

gboolean map_format_for_name(const char *file_name, MapFormat *format)
{
    static const char *const extensions[] = {
        [MAP_FORMAT_PDF] = ".pdf",
        [MAP_FORMAT_SVG] = ".svg",
        [MAP_FORMAT_PNG] = ".png",
    };
    const char *extension = strrchr(file_name, '.');

    for (gsize i = 0; extension && i < G_N_ELEMENTS(extensions); i++) {
        if (g_ascii_strcasecmp(extension, extensions[i]) == 0) {
            *format = i;
            return TRUE;
        }
    }
    return FALSE;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean is_picture(const Map *map)
{
    return map->options.kind == MAP_PICTURE;
}

MapExport *map_export_new(Map *map, MapFormat format, guint page)
{
    MapExport *export = g_new(MapExport, 1);
    Paper paper = map_options(map)->paper;

    *export = (MapExport){map, format, page, page + 1, .bytes = g_byte_array_new()};
    if (format == MAP_FORMAT_PDF) {
        export->next = 0;
        export->end = map_page_count(map);
        export->surface =
            cairo_pdf_surface_create_for_stream(append, export->bytes, paper.width, paper.height);
        map_describe_pdf(map, export->surface);
    } else if (format == MAP_FORMAT_SVG) {
        export->surface =
            cairo_svg_surface_create_for_stream(append, export->bytes, paper.width, paper.height);
        cairo_svg_surface_set_document_unit(export->surface, is_picture(map) ? CAIRO_SVG_UNIT_PX
                                                                             : CAIRO_SVG_UNIT_PT);
    }
    return export;
}

/* Cairo 1.18 crashes on a link that leads nowhere, even in a file that is being thrown away. */
static void mark_missing_pages(MapExport *export)
{
    g_autoptr(cairo_t) cr = cairo_create(export->surface);

    for (guint page = export->next; page < export->end; page++)
        map_mark_page(export->map, cr, page);
    cairo_show_page(cr);
}

void map_export_free(MapExport *export)
{
    if (export->format == MAP_FORMAT_PDF && export->next < export->end)
        mark_missing_pages(export);
    export->map->is_linked = FALSE;
    cairo_surface_destroy(export->surface);
    g_clear_pointer(&export->bytes, g_byte_array_unref);
    g_free(export);
}

static void add_vector_page(MapExport *export)
{
    g_autoptr(cairo_t) cr = cairo_create(export->surface);

    /* An SVG has no paper of its own, and may be shown on any colour. */
    if (export->format == MAP_FORMAT_SVG) {
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_paint(cr);
    }
    map_paint_page(export->map, cr, export->next);
    cairo_show_page(cr);
}

gboolean map_export_step(MapExport *export)
{
    Paper paper = map_options(export->map)->paper;
    double scale = MIN(PNG_SCALE, PNG_LONGEST_SIDE / MAX(paper.width, paper.height));

    if (export->format == MAP_FORMAT_PNG && is_picture(export->map))
        export->surface = map_picture_to_image(export->map);
    else if (export->format == MAP_FORMAT_PNG)
        export->surface = map_page_to_image(export->map, export->next, scale);
    else
        add_vector_page(export);
    return ++export->next < export->end;
}

double map_export_progress(const MapExport *export)
{
    return (double)export->next / export->end;
}

GBytes *map_export_finish(MapExport *export, GError **error)
{
    cairo_status_t status = CAIRO_STATUS_SUCCESS;

    while (export->next < export->end)
        map_export_step(export);
    if (export->format == MAP_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(export->surface, append, export->bytes);
    cairo_surface_finish(export->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(export->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&export->bytes));
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    return NULL;
}
