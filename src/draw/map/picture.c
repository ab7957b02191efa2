/* A board alone, as the window shows it, at so many pixels to a square. */
#include "core/model/game-layers.h"
#include "pages.h"

/* In squares. Without it, viewers show hairlines between walls. */
#define OVERLAP 0.012

Paper map_picture_size(const LevelSet *set, const MapOptions *options)
{
    const Grid *grid = level_set_get(set, options->first)->layers[0];

    return (Paper){(double)grid->width * options->square, (double)grid->height * options->square};
}

static Scene *show_level(const LevelSet *set, guint index)
{
    return set->game->view->show_level(level_set_get(set, index));
}

/* Only in colour is it as in the window, with a floor and no grid. */
static gboolean is_as_on_paper(const Map *map)
{
    return map->options.ink != INK_COLOUR;
}

void map_paint_picture(Map *map, cairo_t *cr)
{
    const MapOptions *options = &map->options;
    g_autoptr(Scene) scene = show_level(map->set, options->first);

    if (is_as_on_paper(map) || game_is_pixel_art(map->set->game)) {
        map_paint_squares(map, cr, &(BoardContent){scene},
                          (Box){0, 0, options->paper.width, options->paper.height});
        return;
    }
    cairo_scale(cr, options->square, options->square);
    cairo_save(cr);
    cairo_scale(cr, scene->width, scene->height);
    map->set->game->view->paint(cr, scene->floor, INK_COLOUR);
    cairo_restore(cr);
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            SpriteId sprite_id = scene->backdrop[y * scene->width + x];

            if (sprite_id != SPRITE_FLOOR)
                map_paint_sprite(map, cr, sprite_id, x - OVERLAP, y - OVERLAP, 1 + 2 * OVERLAP);
        }
    }
}

cairo_surface_t *map_board_to_image(const LevelSet *set, guint index, guint square)
{
    g_autoptr(Scene) scene = show_level(set, index);
    g_autoptr(Tiles) tiles = tiles_new(set->game, INK_COLOUR, (int)square);

    return tiles_paint_scene(tiles, scene);
}

cairo_surface_t *map_picture_to_image(Map *map)
{
    return is_as_on_paper(map)
               ? map_page_to_image(map, 0, 1)
               : map_board_to_image(map->set, map->options.first, map->options.square);
}
