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

/* Every level keeps this much room, used or not, so that a set's boards are all of one size. */
#define NAME_HEIGHT 2.6
#define HINT_HEIGHT 2.7
#define LEGEND_HEIGHT 5.0
#define LEGEND_WIDTH 10.5

/* The most of the panel that each part may take. */
#define HEADING_SHARE 0.12
#define HINT_SHARE 0.2
#define LEGEND_SHARE 0.28

#define LEAST_TEXT 8.0    /* in points, in a book or on a poster */
#define POSTER_TEXT 0.65  /* of the usual size, to leave the sheets to the board */
#define HINT_SQUEEZE 0.85 /* of a hint's height, before it takes room from the board */

typedef struct {
    Map *map;
    Box box;
    double size; /* of its text */
    Scene *scene;
    Legend *legend;
    PangoLayout *number, *name, *hint; /* each NULL if it is not shown */
    double heading_height;
    Box board, legend_box;
} Panel;

double map_panel_text_size(const Map *map, Box box)
{
    double least = map->options.kind == MAP_BOOK || map->is_poster
                       ? MIN(LEAST_TEXT, map_text_size(map->body))
                       : 0;

    return MAX((map->is_poster ? POSTER_TEXT : 1) * map_text_size(box), least);
}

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
    const char *hint = level_shown_text(map->set->game, level, FIELD_HINT);
    const char *subtitle = layer > 0 ? _(map->set->game->layers->list[layer].name) : number;

    panel->name = map_text_new(map, name, large, PANGO_WEIGHT_BOLD);
    if (!g_str_equal(name, subtitle))
        panel->number = map_text_new(map, subtitle, 1.2 * panel->size, PANGO_WEIGHT_NORMAL);
    if (layer == 0 && !map->options.hides_hints && *hint)
        panel->hint = map_text_new(map, hint, panel->size, PANGO_WEIGHT_NORMAL);
}

/* Returns the height that it takes. */
static double fit_hint(Panel *panel)
{
    Box box = panel->box;
    double most = HINT_SHARE * box.height;
    double height = MIN(HINT_HEIGHT * panel->size, most);

    if (!panel->hint)
        return panel->map->options.hides_hints ? 0 : height;
    map_text_fit(panel->hint, box.width, most);
    height = CLAMP(HINT_SQUEEZE * map_text_height(panel->hint), height, most);
    map_text_fit(panel->hint, box.width, height);
    return height;
}

static double fit_heading(Panel *panel)
{
    if (!panel->name)
        return 2 * WRITING_LINE * panel->size;

    Box box = panel->box;
    double taken = panel->number ? map_text_width(panel->number) + 2 * panel->size : 0;
    double name_height = MIN(NAME_HEIGHT * panel->size, HEADING_SHARE * box.height);

    map_text_fit(panel->name, box.width - taken, name_height);
    return name_height + GAP * panel->size + fit_hint(panel);
}

static double largest_square(const Panel *panel, double width, double height)
{
    return MIN(MAX(width, 1) / panel->scene->width, MAX(height, 1) / panel->scene->height);
}

/*
 * The legend goes beside the board or below it, whichever leaves the board larger. A poster's is
 * always below, so that the board hangs in the middle.
 */
static void lay_out(Panel *panel)
{
    const Map *map = panel->map;
    Box box = panel->box;
    double gutter = MIN(GUTTER * panel->size, box.width / 2);
    double gap = GAP * panel->size;
    double top = (panel->heading_height = fit_heading(panel)) + gutter;
    Box room = {box.x + gutter, box.y + top, box.width - gutter, box.height - top};
    double side = gutter + MIN(LEGEND_WIDTH * panel->size, LEGEND_SHARE * box.width);
    double foot = gap + MIN(LEGEND_HEIGHT * panel->size, LEGEND_SHARE * box.height);

    if (map->options.kind == MAP_DESIGN_PAPER) {
        side = gutter + MIN(legend_column_width(panel->legend), LEGEND_SHARE * box.width);
        foot = gap + legend_fit(panel->legend, box.width, LEGEND_SHARE * box.height);
    } else if (game_is_pixel_art(map->set->game) && map->layers == 1) {
        side = foot = 0;
    }

    if (map->is_poster)
        room.width = MAX(room.width - gutter, 1);

    double if_beside = map->is_poster ? 0 : largest_square(panel, room.width - side, room.height);
    double if_below = largest_square(panel, room.width, room.height - foot);
    double square = MAX(if_beside, if_below);
    Box board = {room.x, room.y, square * panel->scene->width, square * panel->scene->height};

    if (if_beside > if_below) {
        double x = board.x + board.width + gutter;

        panel->legend_box = (Box){x, board.y, box.x + box.width - x, room.height};
    } else {
        board.x += (room.width - board.width) / 2;
        if (map->is_poster)
            board.y += MAX(room.height - foot - board.height, 0) / 2;

        double y = board.y + board.height + gap;
        Box span = map->is_poster ? board : box;

        panel->legend_box = (Box){span.x, y, span.width, box.y + box.height - y};
    }
    panel->board = board;
    legend_fit(panel->legend, MAX(panel->legend_box.width, 1), MAX(panel->legend_box.height, 1));
}

static void paint_writing_line(const Panel *panel, cairo_t *cr, const char *text, double x,
                               double y)
{
    g_autoptr(PangoLayout) label = map_text_new(panel->map, text, panel->size, PANGO_WEIGHT_BOLD);
    double indent = map_text_width(label) + GAP * panel->size;

    map_text_show(cr, label, x, y - map_text_baseline(label), GREY_TEXT);
    map_paint_line(cr, x + indent, y, panel->box.width - indent, panel->size / 20, GREY_SECONDARY);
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
        map_text_show(cr, panel->number, x + panel->box.width - map_text_width(panel->number),
                      y + map_text_baseline(panel->name) - map_text_baseline(panel->number),
                      GREY_SECONDARY);
    y += map_text_height(panel->name);
    map_paint_line(cr, x, y + gap / 4, panel->box.width, panel->size / 10, GREY_TEXT);
    if (panel->hint)
        map_text_show(cr, panel->hint, x, y + gap, GREY_TEXT);
}

/* The heading spans the panel, and so lines up with the page's footer. */
static void paint(const Panel *panel, cairo_t *cr, const BoardContent *content)
{
    paint_heading(panel, cr, panel->box.x, panel->box.y);
    map_paint_board(panel->map, cr, content, panel->board, GUTTER * panel->size);
    legend_paint(panel->legend, cr, panel->legend_box.x, panel->legend_box.y);
}

void map_paint_panel(Map *map, cairo_t *cr, guint index, int layer, Box box)
{
    const MapOptions *options = &map->options;
    const Game *game = map->set->game;
    const Level *level = level_set_get(map->set, index);
    Panel panel = {map, box, map_panel_text_size(map, box)};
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
