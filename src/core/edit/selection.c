#include "selection.h"

#include "core/model/game-editing.h"
#include "core/model/game-layers.h"
#include "core/model/game-limits.h"
#include "core/model/game-properties.h"
#include "stroke.h"

/* How many squares on each side have a say in a row's backdrop. */
#define BACKDROP_REACH 6

typedef struct {
    Property *property;
    int field;
    Point square; /* from the area's corner */
    guint place;  /* in the level's list; G_MAXUINT for the end */
} Rider;

static void clear_rider(gpointer rider)
{
    property_free(((Rider *)rider)->property);
}

void selection_drop_squares(Selection *selection)
{
    for (int layer = 0; layer < LEVEL_MAX_LAYERS; layer++)
        g_clear_pointer(&selection->contents[layer], g_free);
}

void selection_clear(Selection *selection)
{
    selection_drop_squares(selection);
    g_clear_pointer(&selection->source, level_unref);
    g_clear_pointer(&selection->copied_to, level_set_unref);
    g_clear_pointer(&selection->riders, g_array_unref);
    g_clear_pointer(&selection->under, level_unref);
    selection->area = (Area){0};
}

static guint count_riders(const Selection *selection)
{
    return selection->riders ? selection->riders->len : 0;
}

static Rider *rider_at(const Selection *selection, guint index)
{
    return &g_array_index(selection->riders, Rider, index);
}

/* A space if the area leaves nothing of the row. */
static Cell find_backdrop(const Grid *grid, Area area, int y)
{
    Cell near[2 * BACKDROP_REACH];
    Cell commonest = ' ';
    int count = 0;
    int most = 0;

    for (int away = 0; away < BACKDROP_REACH; away++) {
        if (area.x - 1 - away >= 0)
            near[count++] = grid_get(grid, area.x - 1 - away, y);
        if (area.x + area.width + away < grid->width)
            near[count++] = grid_get(grid, area.x + area.width + away, y);
    }
    for (int i = 0; i < count; i++) {
        int alike = 0;

        for (int j = i; j < count; j++)
            alike += near[j] == near[i];
        if (alike > most) {
            most = alike;
            commonest = near[i];
        }
    }
    return commonest;
}

static void lift_layer(Selection *selection, const Game *game, const Level *level, int layer,
                       gboolean is_opaque)
{
    Area area = selection->area;
    Grid *contents = grid_cut(level->layers[layer], area);

    for (int y = 0; y < area.height; y++) {
        Cell backdrop = selection->takes_all_layers
                            ? find_backdrop(level->layers[layer], area, area.y + y)
                            : ' ';

        for (int x = 0; x < area.width; x++) {
            if (!is_opaque && grid_get(contents, x, y) == backdrop)
                grid_set(contents, x, y, ' ');
            draw_cell(game, selection->under, layer, (Point){area.x + x, area.y + y}, backdrop);
        }
    }
    selection->contents[layer] = contents;
}

static void lift_riders(Selection *selection, const Game *game)
{
    GPtrArray *properties = selection->under->properties;
    Area area = selection->area;

    selection->riders = g_array_new(FALSE, FALSE, sizeof(Rider));
    g_array_set_clear_func(selection->riders, clear_rider);
    for (guint i = properties->len; i-- > 0;) {
        int field = game->layers->standing_field(properties->pdata[i]);
        Point at = field < 0 ? (Point){-1, -1} : property_square(properties->pdata[i], field);

        if (area_contains(area, at)) {
            Rider rider = {
                g_ptr_array_steal_index(properties, i), field, {at.x - area.x, at.y - area.y}, i};

            g_array_prepend_val(selection->riders, rider);
        }
    }
}

void selection_carry_to(Selection *selection, const LevelSet *set, guint index)
{
    g_clear_pointer(&selection->under, level_unref);
    g_clear_pointer(&selection->copied_to, level_set_unref);
    selection->under = level_ref(level_set_get(set, index));
    selection->copied_to = level_set_ref(set);
    for (guint i = 0; i < count_riders(selection); i++)
        rider_at(selection, i)->place = G_MAXUINT;
}

void selection_lift(Selection *selection, const Game *game, const Level *level, gboolean is_opaque)
{
    if (selection_floats(selection))
        return;
    selection->source = level_ref(level);
    selection->under = level_copy(level);
    selection->first_bottom = selection->area.y + selection->area.height;
    for (int layer = 0; layer < LEVEL_MAX_LAYERS && level->layers[layer]; layer++) {
        if (selection->takes_all_layers || layer == selection->layer)
            lift_layer(selection, game, level, layer, is_opaque);
    }
    if (selection->takes_all_layers && game->layers->standing_field)
        lift_riders(selection, game);
}

/* Each rider is put back last in the list, for the game to remove in its own way. */
void selection_remove_from(const Selection *selection, LevelSet *set, guint index,
                           gboolean for_good)
{
    level_set_replace(set, index, selection->under);
    for (guint i = 0; !selection->copied_to && i < count_riders(selection); i++) {
        g_autoptr(Level) level = level_copy(level_set_get(set, index));

        g_ptr_array_add(level->properties, property_copy(rider_at(selection, i)->property));
        level_set_replace(set, index, level);
        set->game->properties->remove(set, index, level->properties->len - 1, for_good);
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
    selection->takes_all_layers = FALSE;
    selection->contents[selection->layer] = contents;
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

static Cell lower(const Selection *selection, const Game *game, int layer, Cell cell, int rows,
                  gboolean wraps)
{
    return selection->takes_all_layers && game->layers->lower
               ? game->layers->lower(layer, cell, rows, wraps)
               : cell;
}

static Point roll_square(Area area, Point square, Point step)
{
    return (Point){wrap(square.x + step.x, area.width), wrap(square.y + step.y, area.height)};
}

void selection_roll(Selection *selection, const Game *game, Point step)
{
    Area area = selection->area;

    for (int layer = 0; layer < LEVEL_MAX_LAYERS; layer++) {
        g_autoptr(Grid) old = selection->contents[layer];

        if (!old)
            continue;
        for (int i = 0; i < area.width * area.height; i++)
            old->cells[i] = lower(selection, game, layer, old->cells[i], step.y, TRUE);
        selection->contents[layer] = grid_roll(old, step);
    }
    for (guint i = 0; i < count_riders(selection); i++)
        rider_at(selection, i)->square = roll_square(area, rider_at(selection, i)->square, step);
}

static Point transform_square(Area area, Point square, Transform transform)
{
    if (transform == TRANSFORM_FLIP_LEFT_RIGHT)
        return (Point){area.width - 1 - square.x, square.y};
    if (transform == TRANSFORM_FLIP_TOP_BOTTOM)
        return (Point){square.x, area.height - 1 - square.y};
    return (Point){area.height - 1 - square.y, square.x};
}

void selection_transform(Selection *selection, const Game *game, Transform transform)
{
    Area area = selection->area;
    gboolean turns = transform == TRANSFORM_TURN_CLOCKWISE;
    int width = turns ? area.height : area.width;
    int height = turns ? area.width : area.height;

    for (int layer = 0; layer < LEVEL_MAX_LAYERS; layer++) {
        g_autoptr(Grid) old = selection->contents[layer];

        if (!old)
            continue;
        selection->contents[layer] = grid_new(width, height);
        for (int i = 0; i < width * height; i++) {
            Point to = transform_square(area, (Point){i % area.width, i / area.width}, transform);

            grid_set(selection->contents[layer], to.x, to.y,
                     game->editing->transform(old->cells[i], transform));
        }
    }
    for (guint i = 0; i < count_riders(selection); i++) {
        Rider *rider = rider_at(selection, i);

        rider->square = transform_square(area, rider->square, transform);
        if (transform == TRANSFORM_FLIP_LEFT_RIGHT && game->layers->mirror)
            rider->square.x += game->layers->mirror(rider->property);
    }

    /* About the middle. The rounding is symmetrical, so four turns come back to the start. */
    selection->area = (Area){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                             width, height};
    keep_on_board(selection, game);
}

static void set_riders_down(const Selection *selection, Level *level)
{
    const Grid *board = level->layers[0];

    for (guint i = 0; i < count_riders(selection); i++) {
        const Rider *rider = rider_at(selection, i);
        Property *property = property_copy(rider->property);
        Point at = {selection->area.x + rider->square.x, selection->area.y + rider->square.y};

        property_set_square(
            property, rider->field,
            (Point){CLAMP(at.x, 0, board->width - 1), CLAMP(at.y, 0, board->height - 1)});
        g_ptr_array_insert(level->properties, (int)MIN(rider->place, level->properties->len),
                           property);
    }
}

/* Cells are lowered only here, so that a trip to the board's edge and back loses nothing. */
Level *selection_compose(const Selection *selection, const Game *game, gboolean is_opaque)
{
    Level *level = level_copy(selection->under);
    Area area = selection->area;
    int rows = area.y + area.height - selection->first_bottom;
    gboolean erases = is_opaque && !selection->takes_all_layers;

    for (int layer = 0; layer < LEVEL_MAX_LAYERS; layer++) {
        const Grid *contents = selection->contents[layer];

        for (int i = 0; contents && i < area.width * area.height; i++) {
            if (erases || contents->cells[i] != ' ')
                draw_cell(game, level, layer,
                          (Point){area.x + i % area.width, area.y + i / area.width},
                          lower(selection, game, layer, contents->cells[i], rows, FALSE));
        }
    }
    set_riders_down(selection, level);
    if (selection->copied_to && count_riders(selection) > 0)
        game->properties->adopt(selection->copied_to, level, selection->under->properties->len,
                                selection->source);
    return level;
}
