/* A board alone, at so many pixels to a square. */
#include "private.h"

Paper map_picture_size(const LevelSet *set, const MapOptions *options)
{
    const Grid *grid = level_set_get(set, options->first)->layers[0];

    return (Paper){(double)grid->width * options->square, (double)grid->height * options->square};
}

void map_paint_picture(Map *map, cairo_t *cr)
{
    const MapOptions *options = &map->options;
    g_autoptr(Scene) scene =
        map->set->game->view->show_level(level_set_get(map->set, options->first));

    map_paint_squares(map, cr, &(BoardContent){scene},
                      (Box){0, 0, options->paper.width, options->paper.height});
}

cairo_surface_t *map_board_to_image(const LevelSet *set, guint index, guint square)
{
    MapOptions options = {
        "", .first = index, .count = 1, .ink = INK_COLOUR, .kind = MAP_PICTURE, .square = square};
    g_autoptr(Map) map = map_new(set, &options);

    return map_page_to_image(map, 0, 1);
}
