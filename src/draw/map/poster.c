/*
 * One large page over several sheets. Each sheet is cut along its left and top, and laid over its
 * neighbours, which repeat a strip of it. All the marks are in the margins.
 */
#include "pages.h"

/* In points, on paper that has room. */
#define LEAST_MARGIN 14.0
#define MARK_BAND 20.0 /* inside the margin */
#define OVERLAP (10 * 72 / 25.4)
#define LINE_WIDTH 0.4

#define LARGEST_SHARE 0.12 /* of the paper's shorter side, for each of those */

#define BOARD_SHARE 0.8 /* of the poster's height, about */

typedef struct {
    Box window; /* the part of a sheet that shows the poster */
    double band, overlap;
    guint column, row;
} Sheet;

static Sheet plan_sheet(const MapOptions *options, guint number)
{
    Paper paper = options->paper;
    double most = LARGEST_SHARE * MIN(paper.width, paper.height);
    double band = MIN(MARK_BAND, most);
    double inset = MIN(MAX(paper.margin, LEAST_MARGIN), most) + band;

    return (Sheet){{inset, inset, paper.width - 2 * inset, paper.height - 2 * inset},
                   band,
                   MIN(OVERLAP, most),
                   number % options->columns,
                   number / options->columns};
}

MapOptions poster_inner_options(const MapOptions *options)
{
    Sheet sheet = plan_sheet(options, 0);
    MapOptions inner = *options;

    inner.kind = MAP_MAPS;
    inner.count = inner.per_page = 1;
    inner.shows_layers = inner.shows_routes = FALSE;
    inner.paper = (Paper){options->columns * (sheet.window.width - sheet.overlap) + sheet.overlap,
                          options->rows * (sheet.window.height - sheet.overlap) + sheet.overlap};
    return inner;
}

static double estimate_square(const Grid *grid, const MapOptions *options)
{
    Paper whole = poster_inner_options(options).paper;

    return MIN(whole.width / grid->width, BOARD_SHARE * whole.height / grid->height);
}

Paper map_best_poster_paper(const LevelSet *set, const MapOptions *options)
{
    const Grid *grid = level_set_get(set, options->first)->layers[0];
    MapOptions turned = *options;

    turned.paper.width = options->paper.height;
    turned.paper.height = options->paper.width;
    return estimate_square(grid, &turned) > estimate_square(grid, options) ? turned.paper
                                                                           : options->paper;
}

static void draw_target(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_move_to(cr, x - 1.6 * radius, y);
    cairo_rel_line_to(cr, 3.2 * radius, 0);
    cairo_move_to(cr, x, y - 1.6 * radius);
    cairo_rel_line_to(cr, 0, 3.2 * radius);
}

/* A seam that runs down the window at `x`. A cut through its targets leaves half of each. */
static void paint_seam(const Sheet *sheet, cairo_t *cr, double x, double length, gboolean is_cut)
{
    double radius = sheet->band / 6;

    draw_target(cr, x, -2 * radius, radius);
    draw_target(cr, x, length + 2 * radius, radius);
    cairo_stroke(cr);
    if (!is_cut)
        return;
    cairo_set_dash(cr, (double[]){radius, radius}, 2, 0);
    cairo_move_to(cr, x - LINE_WIDTH / 2, 0);
    cairo_rel_line_to(cr, 0, length);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_marks(const Map *map, const Sheet *sheet, cairo_t *cr)
{
    Box window = sheet->window;

    cairo_save(cr);
    cairo_translate(cr, window.x, window.y);
    map_set_grey(cr, GREY_TEXT);
    cairo_set_line_width(cr, LINE_WIDTH);
    if (sheet->column > 0)
        paint_seam(sheet, cr, 0, window.height, TRUE);
    if (sheet->column + 1 < map->options.columns)
        paint_seam(sheet, cr, window.width - sheet->overlap, window.height, FALSE);

    /* With the axes swapped, the same seams run across. */
    cairo_transform(cr, &(cairo_matrix_t){.xy = 1, .yx = 1});
    if (sheet->row > 0)
        paint_seam(sheet, cr, 0, window.width, TRUE);
    if (sheet->row + 1 < map->options.rows)
        paint_seam(sheet, cr, window.height - sheet->overlap, window.width, FALSE);
    cairo_restore(cr);
}

/* The whole poster in miniature, with this sheet filled in. Returns its width. */
static double paint_locator(const Map *map, const Sheet *sheet, cairo_t *cr, Box line)
{
    double height = line.height / map->options.rows;
    double width = height * CLAMP(sheet->window.width / sheet->window.height, 0.5, 2);

    map_set_grey(cr, GREY_SECONDARY);
    cairo_set_line_width(cr, LINE_WIDTH);
    for (guint row = 0; row < map->options.rows; row++) {
        for (guint column = 0; column < map->options.columns; column++)
            cairo_rectangle(cr, line.x + column * width, line.y + row * height, width, height);
    }
    cairo_stroke(cr);
    cairo_rectangle(cr, line.x + sheet->column * width, line.y + sheet->row * height, width,
                    height);
    cairo_fill(cr);
    return map->options.columns * width;
}

static void paint_label(Map *map, const Sheet *sheet, cairo_t *cr)
{
    Box window = sheet->window;
    Box line = {window.x + sheet->band, window.y + window.height + 0.3 * sheet->band,
                window.width - sheet->overlap - 2 * sheet->band, 0.7 * sheet->band};
    double indent = paint_locator(map, sheet, cr, line) + line.height / 2;
    g_autofree char *place =
        g_strdup_printf(_("Row %u, column %u."), sheet->row + 1, sheet->column + 1);
    g_autofree char *text = g_strjoin(
        " ", place,
        sheet->row + sheet->column == 0
            ? _("Start with this sheet, and do not cut it.")
            : _("Cut along the broken lines, then glue it on top so that the crosses meet."),
        NULL);
    g_autoptr(PangoLayout) label = map_text_new(map, text, line.height / 2, PANGO_WEIGHT_NORMAL);

    map_text_fit(label, line.width - indent, line.height);
    map_text_show_centred(cr, label, line.x + indent, line.y + line.height / 2, GREY_SECONDARY);
}

void poster_paint_sheet(Map *map, cairo_t *cr, guint number)
{
    Sheet sheet = plan_sheet(&map->options, number);
    Box window = sheet.window;

    cairo_save(cr);
    cairo_rectangle(cr, window.x, window.y, window.width, window.height);
    cairo_clip(cr);
    cairo_translate(cr, window.x - sheet.column * (window.width - sheet.overlap),
                    window.y - sheet.row * (window.height - sheet.overlap));
    map_paint_page(map->inner, cr, 0);
    cairo_restore(cr);
    if (map_page_count(map) > 1) {
        paint_marks(map, &sheet, cr);
        paint_label(map, &sheet, cr);
    }
}
