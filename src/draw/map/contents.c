/* The pages that open an atlas: its title, and the page on which each level is. */
#include "private.h"

/* In multiples of the text's size. */
#define TITLE_SIZE 3.0
#define HEADING_HEIGHT 8.0
#define LINE_PITCH 1.6
#define MIN_COLUMN_WIDTH 17.0
#define COLUMN_GAP 2.5
#define NUMBER_WIDTH 2.6

/* A short list is set this much larger. */
#define SHORT_LIST_SCALE 1.5

typedef struct {
    double size;
    Box box;
    guint columns, rows;
} Table;

static Table table_at(const Map *map, double scale)
{
    double size = map_text_size(map->body);
    Table table = {size * scale, map->body};

    table.box.y += HEADING_HEIGHT * size;
    table.box.height -= HEADING_HEIGHT * size;
    table.rows = MAX((int)(table.box.height / (LINE_PITCH * table.size)), 1);
    table.columns = MAX((int)(table.box.width / (MIN_COLUMN_WIDTH * table.size)), 1);
    return table;
}

/* As few columns as will hold the levels, of even length. */
static Table plan_table(const Map *map)
{
    guint count = map->options.count;
    Table table = table_at(map, SHORT_LIST_SCALE);

    if (count > table.columns * table.rows)
        table = table_at(map, 1);
    table.columns = MIN(table.columns, divide_rounding_up(count, table.rows));
    table.rows = MIN(table.rows, divide_rounding_up(count, table.columns));
    return table;
}

guint map_contents_page_count(const Map *map)
{
    if (!map_is_atlas(map))
        return 0;

    Table table = plan_table(map);

    return divide_rounding_up(map->options.count, table.columns * table.rows);
}

static void paint_heading(Map *map, cairo_t *cr)
{
    Box body = map->body;
    double size = map_text_size(body);
    guint count = map->options.count;
    g_autofree char *text = g_strdup_printf(
        map->set->game->story
            ? ngettext("An atlas of %u room for %s", "An atlas of %u rooms for %s", count)
            : ngettext("An atlas of %u level for %s", "An atlas of %u levels for %s", count),
        count, _(map->set->game->name));
    g_autoptr(PangoLayout) title =
        map_text_new(map, map->title, TITLE_SIZE * size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) summary = map_text_new(map, text, 1.1 * size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) heading =
        map_text_new(map, _("Contents"), 1.1 * size, PANGO_WEIGHT_BOLD);
    double line_y = body.y + 4.2 * size;

    map_text_ellipsize(title, body.width);
    map_text_ellipsize(summary, body.width - map_text_width(heading) - size);
    map_text_show(cr, title, body.x, line_y - size - map_text_baseline(title), GREY_TEXT);
    map_paint_line(cr, body.x, line_y, body.width, size / 6, GREY_TEXT);
    map_text_show(cr, heading, body.x, line_y + size, GREY_TEXT);
    map_text_show(cr, summary, body.x + body.width - map_text_width(summary), line_y + size,
                  GREY_SECONDARY);
}

static void paint_leader(cairo_t *cr, double from, double to, double y, double size)
{
    if (from >= to)
        return;
    cairo_save(cr);
    map_set_grey(cr, GREY_SECONDARY);
    cairo_set_line_width(cr, size / 10);
    cairo_set_dash(cr, (double[]){size / 10, size / 3}, 2, 0);
    cairo_move_to(cr, to, y);
    cairo_line_to(cr, from, y);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* The line's `y` is its baseline, and its `height` the size of its text. */
static void paint_entry(Map *map, cairo_t *cr, guint index, Box line)
{
    double size = line.height;
    g_autofree char *name = map_level_label(map, index);
    g_autoptr(PangoLayout) number = map_text_new_number(map, index + 1, size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) label = map_text_new(map, name, size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) page =
        map_text_new_number(map, map_page_of(map, index) + 1, size, PANGO_WEIGHT_NORMAL);
    double left = line.x + MAX(NUMBER_WIDTH * size, map_text_width(number) + size / 2);
    double right = line.x + line.width - map_text_width(page);
    double top = line.y - map_text_baseline(page);

    map_text_ellipsize(label, right - left - size);
    map_text_show(cr, number, left - size / 2 - map_text_width(number), top, GREY_TEXT);
    map_text_show(cr, label, left, line.y - map_text_baseline(label), GREY_TEXT);
    paint_leader(cr, left + map_text_width(label) + size / 2, right - size / 2, line.y, size);
    map_text_show(cr, page, right, top, GREY_TEXT);
}

void map_paint_contents(Map *map, cairo_t *cr, guint page)
{
    Table table = plan_table(map);
    guint per_page = table.columns * table.rows;
    double gap = COLUMN_GAP * table.size;
    double pitch = (table.box.width + gap) / table.columns;

    paint_heading(map, cr);
    for (guint i = 0; i < per_page && page * per_page + i < map->options.count; i++) {
        guint column = i / table.rows;
        guint row = i % table.rows;

        paint_entry(map, cr, page * per_page + i,
                    (Box){table.box.x + column * pitch,
                          table.box.y + (row * LINE_PITCH + 1) * table.size, pitch - gap,
                          table.size});
    }
}
