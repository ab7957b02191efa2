#include "selection.h"

#include "core/model/game-editing.h"
#include "core/model/game-limits.h"
#include "stroke.h"

void selection_clear(Selection *selection)
{
    g_clear_pointer(&selection->contents, g_free);
    g_clear_pointer(&selection->under, level_unref);
    selection->area = (Area){0};
}

static Level *stamp(const Selection *selection, const Game *game, const Grid *contents,
                    const Level *base, gboolean is_opaque)
{
    Level *level = level_copy(base);

    for (int y = 0; y < contents->height; y++) {
        for (int x = 0; x < contents->width; x++) {
            if (is_opaque || grid_get(contents, x, y) != ' ')
                draw_cell(game, level, selection->layer,
                          (Point){selection->area.x + x, selection->area.y + y},
                          grid_get(contents, x, y));
        }
    }
    return level;
}

void selection_lift(Selection *selection, const Game *game, const Level *level, gboolean leave_copy)
{
    gboolean was_floating = selection->contents != NULL;

    if (!was_floating)
        selection->contents = grid_cut(level->layers[selection->layer], selection->area);
    if (leave_copy) {
        g_clear_pointer(&selection->under, level_unref);
        selection->under = level_ref(level);
    } else if (!was_floating) {
        g_autoptr(Grid) gap = grid_new(selection->area.width, selection->area.height);

        selection->under = stamp(selection, game, gap, level, TRUE);
    }
}

Area inside_border(const Game *game, const Grid *board)
{
    int border = game_limits(game)->border;

    return (Area){border, border, board->width - 2 * border, board->height - 2 * border};
}

/* What is too long for the space is centred on it. */
static int fit(int start, int length, int space_start, int space_length)
{
    if (length > space_length)
        return space_start - (length - space_length + 1) / 2;
    return CLAMP(start, space_start, space_start + space_length - length);
}

/* So that nothing is lost under the border. */
static void keep_on_board(Selection *selection, const Game *game)
{
    Area space = inside_border(game, selection->under->layers[selection->layer]);
    Area *area = &selection->area;

    area->x = fit(area->x, area->width, space.x, space.width);
    area->y = fit(area->y, area->height, space.y, space.height);
}

void selection_float(Selection *selection, const Game *game, Grid *contents, const Level *level,
                     Point corner)
{
    selection_clear(selection);
    selection->area = (Area){corner.x, corner.y, contents->width, contents->height};
    selection->contents = contents;
    selection->under = level_ref(level);
    keep_on_board(selection, game);
}

void selection_move_to(Selection *selection, const Game *game, Point corner)
{
    selection->area.x = corner.x;
    selection->area.y = corner.y;
    keep_on_board(selection, game);
}

static int wrap(int place, int length)
{
    return (place % length + length) % length;
}

void selection_roll(Selection *selection, Point step)
{
    g_autoptr(Grid) old = selection->contents;

    selection->contents = grid_new(old->width, old->height);
    for (int y = 0; y < old->height; y++) {
        for (int x = 0; x < old->width; x++)
            grid_set(selection->contents, wrap(x + step.x, old->width),
                     wrap(y + step.y, old->height), grid_get(old, x, y));
    }
}

static Point transform_square(const Grid *grid, int x, int y, Transform transform)
{
    if (transform == TRANSFORM_FLIP_LEFT_RIGHT)
        return (Point){grid->width - 1 - x, y};
    if (transform == TRANSFORM_FLIP_TOP_BOTTOM)
        return (Point){x, grid->height - 1 - y};
    return (Point){grid->height - 1 - y, x};
}

void selection_transform(Selection *selection, const Game *game, Transform transform)
{
    g_autoptr(Grid) old = selection->contents;
    gboolean turns = transform == TRANSFORM_TURN_CLOCKWISE;
    Grid *new = turns ? grid_new(old->height, old->width) : grid_new(old->width, old->height);

    for (int y = 0; y < old->height; y++) {
        for (int x = 0; x < old->width; x++) {
            Point to = transform_square(old, x, y, transform);

            grid_set(new, to.x, to.y, game->editing->transform(grid_get(old, x, y), transform));
        }
    }

    /* About the middle. The rounding is symmetrical, so four turns come back to the start. */
    selection->area =
        (Area){selection->area.x + (old->width - new->width) / 2,
               selection->area.y + (old->height - new->height) / 2, new->width, new->height};
    selection->contents = new;
    keep_on_board(selection, game);
}

Level *selection_compose(const Selection *selection, const Game *game, gboolean is_opaque)
{
    return stamp(selection, game, selection->contents, selection->under, is_opaque);
}
