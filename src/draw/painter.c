#include "painter.h"

#define GRID_OPACITY 0.09

struct Tiles {
    const Game *game;
    Ink ink;
    int size;
    GHashTable *images[SCENE_LARGEST_SPAN]; /* by span, and then by sprite */
};

void paint_sprite(cairo_t *cr, const Game *game, SpriteId sprite_id, Ink ink, double x, double y,
                  double size)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size, size);
    game->view->paint(cr, sprite_id, ink);
    cairo_restore(cr);
}

Tiles *tiles_new(const Game *game, Ink ink, int size)
{
    Tiles *tiles = g_new(Tiles, 1);

    *tiles = (Tiles){game, ink, size};
    for (int i = 0; i < SCENE_LARGEST_SPAN; i++)
        tiles->images[i] =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    for (int i = 0; i < SCENE_LARGEST_SPAN; i++)
        g_hash_table_unref(tiles->images[i]);
    g_free(tiles);
}

cairo_surface_t *tiles_get(Tiles *tiles, SpriteId sprite_id, int span)
{
    GHashTable *images = tiles->images[span - 1];
    cairo_surface_t *image = g_hash_table_lookup(images, GUINT_TO_POINTER(sprite_id));
    int size = span * tiles->size;

    if (image)
        return image;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    g_hash_table_insert(images, GUINT_TO_POINTER(sprite_id), image);

    g_autoptr(cairo_t) cr = cairo_create(image);

    paint_sprite(cr, tiles->game, sprite_id, tiles->ink, 0, 0, size);
    return image;
}

static void blit(Tiles *tiles, cairo_t *cr, SpriteId sprite_id, int span, double x, double y)
{
    cairo_set_source_surface(cr, tiles_get(tiles, sprite_id, span), x * tiles->size,
                             y * tiles->size);
    cairo_paint(cr);
}

static void paint_floor(Tiles *tiles, cairo_t *cr)
{
    cairo_set_source_surface(cr, tiles_get(tiles, SPRITE_FLOOR, 1), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_paint(cr);
}

static void paint_grid_row(cairo_t *cr, int squares, int size)
{
    cairo_rectangle(cr, 0, 0, squares * size, 1);
    for (int x = 0; x < squares; x++)
        cairo_rectangle(cr, x * size, 1, 1, size - 1);
    cairo_set_source_rgba(cr, 0, 0, 0, GRID_OPACITY);
    cairo_fill(cr);
}

static void blit_row(Tiles *tiles, cairo_t *cr, const Scene *scene, int row, int y)
{
    for (int x = 0; x < scene->width; x++) {
        SpriteId sprite_id = scene->backdrop[row * scene->width + x];

        if (sprite_id != SPRITE_FLOOR)
            blit(tiles, cr, sprite_id, 1, x, y);
    }
}

cairo_surface_t *tiles_paint_row(Tiles *tiles, const Scene *scene, int y, gboolean with_grid)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, scene->width * tiles->size, tiles->size);
    g_autoptr(cairo_t) cr = cairo_create(image);

    paint_floor(tiles, cr);
    if (with_grid)
        paint_grid_row(cr, scene->width, tiles->size);
    blit_row(tiles, cr, scene, y, 0);
    return image;
}

cairo_surface_t *tiles_paint_scene(Tiles *tiles, const Scene *scene)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, scene->width * tiles->size, scene->height * tiles->size);
    g_autoptr(cairo_t) cr = cairo_create(image);

    paint_floor(tiles, cr);
    for (int y = 0; y < scene->height; y++)
        blit_row(tiles, cr, scene, y, y);
    for (guint i = 0; i < scene->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(scene->sprites, Sprite, i);

        blit(tiles, cr, sprite->sprite_id, sprite->span, sprite->x, sprite->y);
    }
    return image;
}
