/* The pages that open an atlas or a book: its title, and the page on which each thing is. */
#include "pages.h"

/* In multiples of the text's size. */
#define TITLE_SIZE 3.0
#define HEADING_HEIGHT 8.0
#define PARADE_HEIGHT 2.4
#define LINE_PITCH 1.6
#define MIN_COLUMN_WIDTH 17.0
#define COLUMN_GAP 2.5
#define NUMBER_WIDTH 2.6
#define PICTURE_GAP 1.4
#define CAPTION_HEIGHT 2.0

/* Up to this many levels are pictured. */
#define MOST_PICTURES 30

/* A short list is set this much larger. */
#define SHORT_LIST_SCALE 1.5

/* A book lists these after its levels, on so many lines. */
static const Part listed_parts[] = {PART_PIECES, PART_JOINS, PART_NUDGES, PART_METHODS,
                                    PART_WALKTHROUGHS};
#define PART_LINES 2

typedef struct {
    double size;
    Box box;
    guint columns, rows;
} Table;

static Box space_for_levels(const Map *map)
{
    Box box = map->body;
    double size = map_text_size(box);
    double head = MIN(HEADING_HEIGHT * size, box.height / 2);
    double foot = map->options.kind == MAP_BOOK ? (PART_LINES + 1) * LINE_PITCH * size : 0;

    return (Box){box.x, box.y + head, box.width, box.height - head - MIN(foot, box.height / 4)};
}

static Table table_at(const Map *map, double scale)
{
    Table table = {map_text_size(map->body) * scale, space_for_levels(map)};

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
    if (!map_is_atlas(map) && map->options.kind != MAP_BOOK)
        return 0;
    if (map->options.count <= MOST_PICTURES)
        return 1;

    Table table = plan_table(map);

    return divide_rounding_up(map->options.count, table.columns * table.rows);
}

/* A long one is made smaller, down to half the size. */
static PangoLayout *set_title(Map *map, double size)
{
    g_autoptr(PangoLayout) trial = map_text_new(map, map->title, size, PANGO_WEIGHT_BOLD);
    double scale = 0.97 * map->body.width / MAX(map_text_width(trial), 1);

    return map_text_new(map, map->title, CLAMP(scale, 0.5, 1) * size, PANGO_WEIGHT_BOLD);
}

static void paint_heading(Map *map, cairo_t *cr)
{
    Box body = map->body;
    double size = map_text_size(body);
    g_autofree char *text = map_summary(map);
    g_autoptr(PangoLayout) title = set_title(map, TITLE_SIZE * size);
    g_autoptr(PangoLayout) summary = map_text_new(map, text, 1.1 * size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) heading =
        map_text_new(map, _("Contents"), 1.1 * size, PANGO_WEIGHT_BOLD);
    double line_y = body.y + 4.2 * size;

    map_text_ellipsize(title, body.width);
    map_text_ellipsize(summary, body.width - map_text_width(heading) - size);
    map_text_show(cr, title, body.x, line_y - size - map_text_baseline(title), GREY_TEXT);
    map_paint_parade(map, cr,
                     (Box){body.x + map_text_width(title) + 2 * size,
                           line_y - (PARADE_HEIGHT + 0.8) * size,
                           body.width - map_text_width(title) - 2 * size, PARADE_HEIGHT * size},
                     1);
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
static void paint_entry(Map *map, cairo_t *cr, const char *name, guint page, Box line)
{
    double size = line.height;
    g_autoptr(PangoLayout) label = map_text_new(map, name, size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) number = map_text_new_number(map, page + 1, size, PANGO_WEIGHT_NORMAL);
    double right = line.x + line.width - map_text_width(number);
    double top = line.y - map_text_baseline(number);

    map_text_ellipsize(label, right - line.x - size / 2);
    map_text_show(cr, label, line.x, line.y - map_text_baseline(label), GREY_TEXT);
    paint_leader(cr, line.x + map_text_width(label) + size / 2, right - size / 2, line.y, size);
    map_text_show(cr, number, right, top, GREY_TEXT);
    map_link(map, cr, (Box){line.x, top, line.width, map_text_height(number)}, page);
}

static void paint_level_entry(Map *map, cairo_t *cr, guint index, Box line, double least_indent)
{
    g_autofree char *name = map_level_label(map, index);
    g_autoptr(PangoLayout) number =
        map_text_new_number(map, index + 1, line.height, PANGO_WEIGHT_BOLD);
    double taken = map_text_width(number) + line.height / 2;
    double indent = MAX(least_indent, taken);

    map_text_show(cr, number, line.x + indent - taken, line.y - map_text_baseline(number),
                  GREY_TEXT);
    paint_entry(map, cr, name, map_level_page(map, index),
                (Box){line.x + indent, line.y, line.width - indent, line.height});
}

/* A line of a table that is filled column by column. */
static Box line_of(const Table *table, guint place)
{
    double gap = COLUMN_GAP * table->size;
    double pitch = (table->box.width + gap) / table->columns;
    guint column = place / table->rows;

    return (Box){table->box.x + column * pitch,
                 table->box.y + (place % table->rows * LINE_PITCH + 1) * table->size, pitch - gap,
                 table->size};
}

/* Returns where it ends. */
static double paint_list(Map *map, cairo_t *cr, guint page)
{
    Table table = plan_table(map);
    guint per_page = table.columns * table.rows;

    for (guint i = 0; i < per_page && page * per_page + i < map->options.count; i++)
        paint_level_entry(map, cr, map->options.first + page * per_page + i, line_of(&table, i),
                          NUMBER_WIDTH * table.size);
    return table.box.y + table.rows * LINE_PITCH * table.size;
}

typedef struct {
    guint columns;
    double width, height; /* of a picture */
} Gallery;

/* The columns that make the pictures largest. */
static Gallery plan_gallery(const Map *map, Box space, double gap, double caption)
{
    const Grid *grid = level_set_get(map->set, map->options.first)->layers[0];
    double aspect = (double)grid->height / grid->width;
    Gallery best = {1, 1, aspect};

    for (guint columns = 1; columns <= map->options.count; columns++) {
        guint rows = divide_rounding_up(map->options.count, columns);
        double width = MIN((space.width + gap) / columns - gap,
                           ((space.height + gap) / rows - gap - caption) / aspect);

        if (width > best.width)
            best = (Gallery){columns, width, width * aspect};
    }
    return best;
}

static void paint_thumbnail(Map *map, cairo_t *cr, guint index, Box box)
{
    g_autoptr(Scene) scene = map->set->game->view->show_level(level_set_get(map->set, index));
    double square = MIN(box.width / scene->width, box.height / scene->height);

    map_paint_squares(map, cr, &(BoardContent){scene},
                      (Box){box.x, box.y + box.height - square * scene->height,
                            square * scene->width, square * scene->height});
    map_link(map, cr, box, map_level_page(map, index));
}

/* Returns where it ends. */
static double paint_gallery(Map *map, cairo_t *cr)
{
    Box space = space_for_levels(map);
    double size = map_text_size(map->body);
    double gap = PICTURE_GAP * size, caption = CAPTION_HEIGHT * size;
    Gallery gallery = plan_gallery(map, space, gap, caption);
    double across = gallery.columns > 1 ? (space.width - gallery.width) / (gallery.columns - 1) : 0;
    guint rows = divide_rounding_up(map->options.count, gallery.columns);
    double down = MIN((space.height + gap) / rows, gallery.height + caption + 2 * gap);

    size = MIN(size, gallery.width / 14);
    for (guint i = 0; i < map->options.count; i++) {
        guint row = i / gallery.columns;
        Box box = {space.x + i % gallery.columns * across, space.y + row * down, gallery.width,
                   gallery.height};

        paint_thumbnail(map, cr, map->options.first + i, box);
        paint_level_entry(map, cr, map->options.first + i,
                          (Box){box.x, box.y + box.height + 1.4 * size, box.width, size}, 0);
    }
    return space.y + rows * down - gap;
}

static void paint_parts(Map *map, cairo_t *cr, double below)
{
    Table table = {map_text_size(map->body), map->body, 2, PART_LINES};
    guint place = 0;

    table.box.y = below + LINE_PITCH * table.size;
    for (gsize i = 0; i < G_N_ELEMENTS(listed_parts); i++) {
        Part part = listed_parts[i];

        if (map_has_part(map, part))
            paint_entry(map, cr, map_part_title(map, part), map_part_start(map, part),
                        line_of(&table, place++));
    }
}

void map_paint_contents(Map *map, cairo_t *cr, guint page)
{
    paint_heading(map, cr);

    double end =
        map->options.count <= MOST_PICTURES ? paint_gallery(map, cr) : paint_list(map, cr, page);

    if (map->options.kind == MAP_BOOK)
        paint_parts(map, cr, end);
}
