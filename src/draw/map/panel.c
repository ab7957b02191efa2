/* One level's part of a page: its heading and hint, then its board and its legend. */
#include "private.h"

#include "core/model/game-layers.h"
#include "core/records/level-hints.h"

/* In multiples of the text's size. */
#define HEADING_SIZE 1.9
#define LEGEND_SIZE 0.85
#define GUTTER 1.5
#define GAP 0.6
#define WRITING_LINE 2.2

/* The most of the panel that each part may take. */
#define HEADING_SHARE 0.12
#define HINT_SHARE 0.2
#define LEGEND_SHARE 0.28

/* However narrow the board, the texts have this much of the panel's width. */
#define MIN_TEXT_SHARE 0.7

typedef struct {
    Map *map;
    Box box;
    double size; /* of its text */
    Scene *scene;
    Legend *legend;
    PangoLayout *number, *name, *hint; /* each NULL if it is not shown */
    double width;                      /* of the texts and the legend */
    double heading_height;
    double side_width, foot_height; /* the legend has one, and the other is 0 */
    double square;
} Panel;

static void clear_panel(Panel *panel)
{
    scene_free(panel->scene);
    legend_free(panel->legend);
    g_clear_object(&panel->number);
    g_clear_object(&panel->name);
    g_clear_object(&panel->hint);
}

static void make_heading_texts(Panel *panel, const Level *level, guint index, int layer)
{
    Map *map = panel->map;
    double large = HEADING_SIZE * panel->size;
    g_autofree char *name = map_level_label(map, index);
    g_autofree char *number = map_level_number(map, index);
    const char *subtitle = layer > 0 ? _(map->set->game->layers->list[layer].name) : number;

    panel->name = map_text_new(map, name, large, PANGO_WEIGHT_BOLD);
    if (!g_str_equal(name, subtitle))
        panel->number = map_text_new(map, subtitle, 1.2 * panel->size, PANGO_WEIGHT_NORMAL);
    if (layer == 0 && !map->options.hides_hints && *level->fields[FIELD_HINT])
        panel->hint = map_text_new(map, level_shown_text(map->set->game, level, FIELD_HINT),
                                   panel->size, PANGO_WEIGHT_NORMAL);
}

static double fit_heading(Panel *panel)
{
    if (!panel->name)
        return 2 * WRITING_LINE * panel->size;

    double taken = panel->number ? map_text_width(panel->number) + 2 * panel->size : 0;

    map_text_fit(panel->name, panel->width - taken, HEADING_SHARE * panel->box.height);
    if (panel->hint)
        map_text_fit(panel->hint, panel->width, HINT_SHARE * panel->box.height);
    return map_text_height(panel->name) + GAP * panel->size +
           (panel->hint ? map_text_height(panel->hint) : 0);
}

static double height_without_board(const Panel *panel)
{
    return panel->heading_height + (GUTTER + GAP) * panel->size + panel->foot_height;
}

/* Sets the texts to a width, and gives the board what is left. */
static void fit(Panel *panel, double width)
{
    panel->width = width;
    panel->heading_height = fit_heading(panel);
    panel->foot_height = 0;
    if (panel->side_width == 0)
        panel->foot_height =
            GAP * panel->size + legend_fit(panel->legend, width, LEGEND_SHARE * panel->box.height);

    double height = MAX(panel->box.height - height_without_board(panel), 1);

    panel->square =
        MIN((width - panel->side_width) / panel->scene->width, height / panel->scene->height);
}

/* Narrower texts are taller and so make the board narrower again; two more passes settle it. */
static void fit_with_side(Panel *panel, double side_width)
{
    double widest = panel->box.width - MIN(GUTTER * panel->size, panel->box.width / 2);

    panel->side_width = side_width;
    fit(panel, widest);
    for (int i = 0; i < 2; i++)
        fit(panel, MAX(panel->square * panel->scene->width + side_width, MIN_TEXT_SHARE * widest));
}

/* The legend goes beside the board or below it, whichever leaves the board larger. */
static void lay_out(Panel *panel)
{
    double column = MIN(legend_column_width(panel->legend), LEGEND_SHARE * panel->box.width);
    double side_width = column + GUTTER * panel->size;

    fit_with_side(panel, side_width);

    double square_if_beside = panel->square;

    fit_with_side(panel, 0);
    if (column > 0 && square_if_beside > panel->square) {
        fit_with_side(panel, side_width);
        legend_fit(panel->legend, column, panel->square * panel->scene->height);
    }
}

static void paint_writing_line(const Panel *panel, cairo_t *cr, const char *text, double x,
                               double y)
{
    g_autoptr(PangoLayout) label = map_text_new(panel->map, text, panel->size, PANGO_WEIGHT_BOLD);
    double indent = map_text_width(label) + GAP * panel->size;

    map_text_show(cr, label, x, y - map_text_baseline(label), GREY_TEXT);
    map_paint_line(cr, x + indent, y, panel->width - indent, panel->size / 20, GREY_SECONDARY);
}

static void paint_heading(const Panel *panel, cairo_t *cr, double x, double y)
{
    double gap = GAP * panel->size;

    if (!panel->name) {
        paint_writing_line(panel, cr, _("Name"), x, y + WRITING_LINE * panel->size - gap);
        paint_writing_line(panel, cr, _("Hint"), x, y + panel->heading_height - gap);
        return;
    }
    map_text_show(cr, panel->name, x, y, GREY_TEXT);
    if (panel->number)
        map_text_show(cr, panel->number, x + panel->width - map_text_width(panel->number),
                      y + map_text_baseline(panel->name) - map_text_baseline(panel->number),
                      GREY_SECONDARY);
    y += map_text_height(panel->name);
    map_paint_line(cr, x, y + gap / 4, panel->width, panel->size / 10, GREY_TEXT);
    if (panel->hint)
        map_text_show(cr, panel->hint, x, y + gap, GREY_TEXT);
}

static void paint(const Panel *panel, cairo_t *cr, const BoardContent *content)
{
    double gutter = GUTTER * panel->size;
    double gap = GAP * panel->size;
    Box board = {.width = panel->square * panel->scene->width,
                 .height = panel->square * panel->scene->height};
    double spare = panel->box.height - height_without_board(panel) - board.height;
    double x = panel->box.x + MAX((panel->box.width - panel->width) / 2, gutter);

    /* Alone, it sits a little above the middle. Among others, their headings line up. */
    double y = panel->box.y + (panel->map->options.per_page == 1 ? spare / 3 : 0);

    board.x = x + (panel->width - panel->side_width - board.width) / 2;
    board.y = y + panel->heading_height + gap + gutter;
    paint_heading(panel, cr, x, y);
    map_paint_board(panel->map, cr, content, board, gutter);
    if (panel->side_width > 0)
        legend_paint(panel->legend, cr, board.x + board.width + gutter, board.y);
    else
        legend_paint(panel->legend, cr, x, board.y + board.height + gap);
}

void map_paint_panel(Map *map, cairo_t *cr, guint index, int layer, Box box)
{
    const MapOptions *options = &map->options;
    const Game *game = map->set->game;
    const Level *level = level_set_get(map->set, index);
    Panel panel = {map, box, map_text_size(box)};
    const GArray *route = NULL;

    if (options->kind == MAP_DESIGN_PAPER) {
        panel.scene = scene_new(level->layers[0]->width, level->layers[0]->height);
        panel.legend = legend_new(map, NULL, layer, LEGEND_SIZE * panel.size);
    } else {
        panel.scene = layer > 0 ? game->layers->show(level, layer) : game->view->show_level(level);
        panel.legend = legend_new(map, level, layer, LEGEND_SIZE * panel.size);
        make_heading_texts(&panel, level, index, layer);
        if (options->kind == MAP_MAPS && options->shows_routes)
            route = map_wins_get_route(map->wins, index);
    }
    lay_out(&panel);
    paint(&panel, cr, &(BoardContent){panel.scene, layer, route});
    clear_panel(&panel);
}
