/* How several levels' panels share a page. */
#include "pages.h"

#define PANEL_GAP 1.8 /* in multiples of the page's text size */

/* The share of a panel's height that its board can expect. */
#define BOARD_SHARE 0.72

Paper map_best_paper_for_two(const LevelSet *set, const MapOptions *options)
{
    const Grid *grid = level_set_get(set, options->first)->layers[0];
    Paper paper = options->paper;

    if ((grid->width > grid->height) == (paper.height > paper.width))
        return paper;
    return (Paper){paper.height, paper.width, paper.margin};
}

static Box panel_box(const Map *map, guint columns, guint place)
{
    guint rows = divide_rounding_up(map->options.per_page, columns);
    guint row = place / columns;
    double gap = MIN(PANEL_GAP * map_text_size(map->body),
                     MIN(map->body.width, map->body.height) / (2 * map->options.per_page));
    double across = (map->body.width + gap) / columns;
    double down = (map->body.height + gap) / rows;

    return (Box){map->body.x + place % columns * across, map->body.y + row * down, across - gap,
                 down - gap};
}

/* The arrangement that makes the boards largest. */
static guint choose_columns(const Map *map)
{
    const Grid *grid = level_set_get(map->set, map->options.first)->layers[0];
    double largest = 0;
    guint best = 1;

    for (guint columns = 1; columns <= map->options.per_page; columns++) {
        Box box = panel_box(map, columns, 0);
        double square = MIN(box.width / grid->width, BOARD_SHARE * box.height / grid->height);

        if (map->options.per_page % columns == 0 && square > largest) {
            largest = square;
            best = columns;
        }
    }
    return best;
}

void map_paint_panels(Map *map, cairo_t *cr, guint skipped)
{
    const MapOptions *options = &map->options;
    guint columns = choose_columns(map);
    guint end = MIN(skipped + options->per_page, options->count * map->layers);

    for (guint panel = skipped; panel < end; panel++) {
        guint index =
            options->first + (options->kind == MAP_DESIGN_PAPER ? 0 : panel / map->layers);
        Box box = map_paint_references(map, cr, index, panel_box(map, columns, panel - skipped));

        map_paint_panel(map, cr, index, (int)(panel % map->layers), box);
    }
}
