#include "stroke.h"

#include "core/model/game-editing.h"
#include "core/model/game-layers.h"
#include "core/model/game-limits.h"

typedef struct {
    const Game *game;
    Brush brush;
    Cell cell;
    Level *level;
    Grid *grid;
} Pen;

const int brush_sizes[BRUSH_SIZE_COUNT] = {1, 2, 3, 5};

Area brush_nib(Brush brush, Point square)
{
    gboolean draws_lines = brush.tool < TOOL_FILL && brush.tool != TOOL_FILLED_RECTANGLE &&
                           !item_is_gesture(brush.item);
    int size = draws_lines || brush.tool == TOOL_ERASER ? MAX(brush.size, 1) : 1;

    return (Area){square.x - (size - 1) / 2, square.y - (size - 1) / 2, size, size};
}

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

typedef struct {
    gboolean left_right, top_bottom;
} Mirror;

static const Mirror mirrors[] = {{TRUE, TRUE}, {TRUE, FALSE}, {FALSE, TRUE}};

static gboolean is_on(const Pen *pen, Mirror mirror)
{
    return (!mirror.left_right || pen->brush.mirrors_left_right) &&
           (!mirror.top_bottom || pen->brush.mirrors_top_bottom);
}

static Point reflect(const Grid *grid, Mirror mirror, Point square)
{
    return (Point){mirror.left_right ? grid->width - 1 - square.x : square.x,
                   mirror.top_bottom ? grid->height - 1 - square.y : square.y};
}

static Cell reflect_cell(const Game *game, Mirror mirror, Cell cell)
{
    if (mirror.left_right)
        cell = game->editing->transform(cell, TRANSFORM_FLIP_LEFT_RIGHT);
    return mirror.top_bottom ? game->editing->transform(cell, TRANSFORM_FLIP_TOP_BOTTOM) : cell;
}

/* A unique piece has no twin on the side that was pointed at, so its loss is never meant. */
static void dab_reflection(Pen *pen, Mirror mirror, Point square)
{
    Point far = reflect(pen->grid, mirror, square);

    if (!area_contains(grid_area(pen->grid), far))
        return;

    const Item *there =
        game_find_item(pen->game, pen->brush.item->layer, grid_get(pen->grid, far.x, far.y));

    if (!there || !there->is_unique)
        dab(pen, far, reflect_cell(pen->game, mirror, pen->cell));
}

/* The square itself comes last, so that it wins where it is its own reflection. */
static void plot_square(Pen *pen, Point square)
{
    for (gsize i = 0; i < G_N_ELEMENTS(mirrors); i++) {
        if (is_on(pen, mirrors[i]))
            dab_reflection(pen, mirrors[i], square);
    }
    dab(pen, square, pen->cell);
}

/* A large nib is round. */
static void plot(Pen *pen, Point middle)
{
    Area nib = brush_nib(pen->brush, middle);
    int last = nib.width - 1;

    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            if (last < 3 || x % last != 0 || y % last != 0)
                plot_square(pen, (Point){nib.x + x, nib.y + y});
        }
    }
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

static gboolean is_in_oval(Area area, int x, int y)
{
    int across = 2 * (x - area.x) + 1 - area.width; /* in half squares from the middle */
    int down = 2 * (y - area.y) + 1 - area.height;

    /* However thin it is, it reaches all four sides. */
    if (ABS(across) <= 1 || ABS(down) <= 1)
        return area_contains(area, (Point){x, y});
    across *= area.height;
    down *= area.width;
    return across * across + down * down <= area.width * area.width * area.height * area.height;
}

/* Its squares join side to side, so that nothing slips through a wall of them at a corner. */
static void plot_oval(Pen *pen, Area area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (is_in_oval(area, x, y) &&
                !(is_in_oval(area, x - 1, y - 1) && is_in_oval(area, x + 1, y - 1) &&
                  is_in_oval(area, x - 1, y + 1) && is_in_oval(area, x + 1, y + 1)))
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

/* A flag for each square: whether it is joined to the start, and holds the same. */
static guint8 *find_region(const Grid *seen, Point start)
{
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    guint8 *region = g_new0(guint8, (gsize)seen->width * seen->height);
    g_autofree Point *queue = g_new(Point, (gsize)seen->width * seen->height);
    int length = 0;

    queue[length++] = start;
    region[start.y * seen->width + start.x] = TRUE;
    for (int next = 0; next < length; next++) {
        for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
            Point side = {queue[next].x + sides[i].x, queue[next].y + sides[i].y};

            if (area_contains(grid_area(seen), side) && !region[side.y * seen->width + side.x] &&
                grid_get(seen, side.x, side.y) == grid_get(seen, start.x, start.y)) {
                region[side.y * seen->width + side.x] = TRUE;
                queue[length++] = side;
            }
        }
    }
    return region;
}

/* Where the two sides differ, only what a fill on the far side would reach too is filled there. */
static void flood_reflection(Pen *pen, Mirror mirror, const Grid *seen, const guint8 *region,
                             Point start)
{
    Point far_start = reflect(seen, mirror, start);
    Cell near_cell = grid_get(seen, start.x, start.y);
    Cell far_cell = grid_get(seen, far_start.x, far_start.y);

    if (far_cell != near_cell && far_cell != reflect_cell(pen->game, mirror, near_cell))
        return;

    g_autofree guint8 *far_region = find_region(seen, far_start);

    for (int i = 0; i < seen->width * seen->height; i++) {
        Point square = {i % seen->width, i / seen->width};
        Point far = reflect(seen, mirror, square);

        if (region[i] && far_region[far.y * seen->width + far.x])
            dab_reflection(pen, mirror, square);
    }
}

static void flood(Pen *pen, const Grid *base, Point start)
{
    g_autoptr(Grid) seen = as_seen(pen->game, base);
    g_autofree guint8 *region = find_region(seen, start);

    for (gsize i = 0; i < G_N_ELEMENTS(mirrors); i++) {
        if (is_on(pen, mirrors[i]))
            flood_reflection(pen, mirrors[i], seen, region, start);
    }
    for (int i = 0; i < seen->width * seen->height; i++) {
        if (region[i])
            dab(pen, (Point){i % seen->width, i / seen->width}, pen->cell);
    }
}

static void replace_all(Pen *pen, const Grid *base, Point sample)
{
    g_autoptr(Grid) seen = as_seen(pen->game, base);
    int border = game_limits(pen->game)->border;

    for (int y = border; y < seen->height - border; y++) {
        for (int x = border; x < seen->width - border; x++) {
            if (grid_get(seen, x, y) == grid_get(seen, sample.x, sample.y))
                dab(pen, (Point){x, y}, pen->cell);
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

    return !game->layers && stroke->length == 1 && stroke->brush.tool < TOOL_FILL && there &&
           (there == chosen || (item_settles(chosen) && there->kind == chosen->kind));
}

Level *stroke_draw(const Stroke *stroke, const Game *game, const Level *base)
{
    const Item *item = stroke->brush.item;
    const Grid *grid = base->layers[item->layer];
    gboolean only_erases = stroke->erases || stroke->brush.tool == TOOL_ERASER;
    gboolean erases = only_erases || clicks_on_its_own_item(stroke, game, grid);
    Level *level = level_copy(base);
    Pen pen = {game, stroke->brush, erases ? ' ' : item->cell, level, level->layers[item->layer]};
    Point first = stroke->path[0];
    Point last = stroke->path[stroke->length - 1];
    Tool tool = stroke->brush.tool;

    if (item_is_gesture(item) && !only_erases) {
        item->tool->apply(level,
                          &(Drag){stroke->path, stroke->length, item, stroke->set, stroke->index});
    } else if (item->is_unique && !only_erases) {
        dab(&pen, last, pen.cell);
    } else if (tool == TOOL_LINE) {
        plot_line(&pen, first, last);
    } else if (tool == TOOL_RECTANGLE || tool == TOOL_FILLED_RECTANGLE) {
        plot_rectangle(&pen, area_between(first, last), tool == TOOL_FILLED_RECTANGLE);
    } else if (tool == TOOL_OVAL) {
        plot_oval(&pen, area_between(first, last));
    } else if (tool == TOOL_REPLACE) {
        replace_all(&pen, grid, last);
    } else if (tool == TOOL_FILL) {
        flood(&pen, grid, last);
    } else {
        for (guint i = 0; i < stroke->length; i++)
            plot_line(&pen, stroke->path[i > 0 ? i - 1 : 0], stroke->path[i]);
    }
    return level;
}
