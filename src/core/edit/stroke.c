#include "stroke.h"

#include "core/model/game-editing.h"
#include "core/model/game-layers.h"

typedef struct {
    const Game *game;
    Brush brush;
    Cell cell;
    Level *level;
    Grid *grid;
} Pen;

void draw_cell(const Game *game, Level *level, int layer, Point square, Cell cell)
{
    Grid *grid = level->layers[layer];

    if (!area_contains(grid_area(grid), square))
        return;
    if (game->layers && !game_find_item(game, layer, cell))
        cell = game->layers->list[layer].blank;

    Cell result = game->editing->admit(square, grid_get(grid, square.x, square.y), cell);
    const Item *item = game_find_item(game, layer, result);

    for (int i = 0; item && item->is_unique && i < grid->width * grid->height; i++) {
        if (grid->cells[i] == result)
            grid->cells[i] =
                game->editing->admit((Point){i % grid->width, i / grid->width}, result, ' ');
    }
    grid_set(grid, square.x, square.y, result);
}

static void dab(Pen *pen, Point square, Cell cell)
{
    draw_cell(pen->game, pen->level, pen->brush.item->layer, square, cell);
    if (item_settles(pen->brush.item))
        pen->brush.item->tool->settle(pen->level, square);
}

/* The square itself comes last, so that it wins where it is its own reflection. */
static void plot(Pen *pen, Point square)
{
    Cell (*transform)(Cell, Transform) = pen->game->editing->transform;
    Point far = {pen->grid->width - 1 - square.x, pen->grid->height - 1 - square.y};
    Cell across = transform(pen->cell, TRANSFORM_FLIP_LEFT_RIGHT);

    if (pen->brush.mirrors_left_right && pen->brush.mirrors_top_bottom)
        dab(pen, far, transform(across, TRANSFORM_FLIP_TOP_BOTTOM));
    if (pen->brush.mirrors_left_right)
        dab(pen, (Point){far.x, square.y}, across);
    if (pen->brush.mirrors_top_bottom)
        dab(pen, (Point){square.x, far.y}, transform(pen->cell, TRANSFORM_FLIP_TOP_BOTTOM));
    dab(pen, square, pen->cell);
}

static int part_way(int from, int to, int step, int steps)
{
    return from + sign(to - from) * ((2 * ABS(to - from) * step + steps) / (2 * steps));
}

static void plot_line(Pen *pen, Point from, Point to)
{
    int steps = MAX(MAX(ABS(to.x - from.x), ABS(to.y - from.y)), 1);

    for (int step = 0; step <= steps; step++)
        plot(pen,
             (Point){part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)});
}

static void plot_rectangle(Pen *pen, Area area, gboolean filled)
{
    Area inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (filled || !area_contains(inside, (Point){x, y}))
                plot(pen, (Point){x, y});
        }
    }
}

/* To the eye, all that one brush draws is one thing, whatever its corners. */
static Grid *as_seen(const Game *game, const Grid *grid)
{
    Grid *seen = grid_copy(grid);

    for (const Item *brush = game->items; brush->name; brush++) {
        for (int i = 0; item_settles(brush) && i < grid->width * grid->height; i++) {
            const Item *item = game_find_item(game, brush->layer, grid->cells[i]);

            if (item && item->kind == brush->kind)
                seen->cells[i] = brush->cell;
        }
    }
    return seen;
}

static void flood(Pen *pen, const Grid *base, Point start)
{
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    g_autoptr(Grid) unvisited = as_seen(pen->game, base);
    g_autofree Point *queue = g_new(Point, (gsize)base->width * base->height);
    Cell region = grid_get(unvisited, start.x, start.y);
    int length = 0;

    queue[length++] = start;
    grid_set(unvisited, start.x, start.y, ~region);
    for (int next = 0; next < length; next++) {
        plot(pen, queue[next]);
        for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
            Point side = {queue[next].x + sides[i].x, queue[next].y + sides[i].y};

            if (area_contains(grid_area(base), side) &&
                grid_get(unvisited, side.x, side.y) == region) {
                grid_set(unvisited, side.x, side.y, ~region);
                queue[length++] = side;
            }
        }
    }
}

/* Only a click: a drag that starts on the same item is someone carrying a wall on. And only where
 * there are pieces to take away, not layers of paint. */
static gboolean clicks_on_its_own_item(const Stroke *stroke, const Game *game, const Grid *grid)
{
    const Item *chosen = stroke->brush.item;
    const Item *there =
        game_find_item(game, chosen->layer, grid_get(grid, stroke->path->x, stroke->path->y));

    return !game->layers && stroke->length == 1 && stroke->brush.tool != TOOL_FILL && there &&
           (there == chosen || (item_settles(chosen) && there->kind == chosen->kind));
}

Level *stroke_draw(const Stroke *stroke, const Game *game, const Level *base)
{
    const Item *item = stroke->brush.item;
    const Grid *grid = base->layers[item->layer];
    gboolean erases = stroke->erases || clicks_on_its_own_item(stroke, game, grid);
    Level *level = level_copy(base);
    Pen pen = {game, stroke->brush, erases ? ' ' : item->cell, level, level->layers[item->layer]};
    Point first = stroke->path[0];
    Point last = stroke->path[stroke->length - 1];
    Tool tool = stroke->brush.tool;

    if (item_is_gesture(item) && !stroke->erases) {
        item->tool->apply(level, stroke->path, stroke->length);
    } else if (item->is_unique && !stroke->erases) {
        dab(&pen, last, pen.cell);
    } else if (tool == TOOL_LINE) {
        plot_line(&pen, first, last);
    } else if (tool == TOOL_RECTANGLE || tool == TOOL_FILLED_RECTANGLE) {
        plot_rectangle(&pen, area_between(first, last), tool == TOOL_FILLED_RECTANGLE);
    } else if (tool == TOOL_FILL) {
        flood(&pen, grid, last);
    } else {
        for (guint i = 0; i < stroke->length; i++)
            plot_line(&pen, stroke->path[i > 0 ? i - 1 : 0], stroke->path[i]);
    }
    return level;
}
