#include "painter.h"

#include <string.h>

#define GRID_OPACITY 0.09

struct Tiles {
    const Game *game;
    Ink ink;
    int size;
    GHashTable *images[SCENE_LARGEST_SPAN]; /* by span, and then by sprite */
    GHashTable *squares[2]; /* without the grid and with it; by floor, and then by sprite */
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

static GHashTable *new_image_table(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
}

static GHashTable *new_floor_table(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
}

Tiles *tiles_new(const Game *game, Ink ink, int size)
{
    Tiles *tiles = g_new(Tiles, 1);

    *tiles = (Tiles){game, ink, size, .squares = {new_floor_table(), new_floor_table()}};
    for (int i = 0; i < SCENE_LARGEST_SPAN; i++)
        tiles->images[i] = new_image_table();
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    for (int i = 0; i < SCENE_LARGEST_SPAN; i++)
        g_hash_table_unref(tiles->images[i]);
    g_hash_table_unref(tiles->squares[0]);
    g_hash_table_unref(tiles->squares[1]);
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

static void paint_grid(cairo_t *cr, int size)
{
    cairo_rectangle(cr, 0, 0, size, 1);
    cairo_rectangle(cr, 0, 1, 1, size - 1);
    cairo_set_source_rgba(cr, 0, 0, 0, GRID_OPACITY);
    cairo_fill(cr);
}

static GHashTable *get_squares_on(Tiles *tiles, SpriteId floor, gboolean with_grid)
{
    GHashTable *floors = tiles->squares[with_grid != FALSE];
    GHashTable *squares = g_hash_table_lookup(floors, GUINT_TO_POINTER(floor));

    if (!squares) {
        squares = new_image_table();
        g_hash_table_insert(floors, GUINT_TO_POINTER(floor), squares);
    }
    return squares;
}

/* A sprite on the floor, as a square of the backdrop is seen. */
static cairo_surface_t *get_square(Tiles *tiles, SpriteId floor, SpriteId sprite_id,
                                   gboolean with_grid)
{
    GHashTable *squares = get_squares_on(tiles, floor, with_grid);
    cairo_surface_t *image = g_hash_table_lookup(squares, GUINT_TO_POINTER(sprite_id));

    if (image)
        return image;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, tiles->size, tiles->size);
    g_hash_table_insert(squares, GUINT_TO_POINTER(sprite_id), image);

    g_autoptr(cairo_t) cr = cairo_create(image);

    blit(tiles, cr, floor, 1, 0, 0);
    if (with_grid)
        paint_grid(cr, tiles->size);
    if (sprite_id != SPRITE_FLOOR)
        blit(tiles, cr, sprite_id, 1, 0, 0);
    cairo_surface_flush(image);
    return image;
}

gboolean image_is_plain(cairo_surface_t *image, guint32 *pixel)
{
    int count = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);

    cairo_surface_flush(image);

    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);

    for (int i = 1; pixels && i < count; i++) {
        if (pixels[i] != pixels[0])
            return FALSE;
    }
    *pixel = pixels ? pixels[0] : 0;
    return TRUE;
}

gboolean tiles_has_plain_floor(Tiles *tiles, const Scene *scene, guint32 *pixel)
{
    return image_is_plain(get_square(tiles, scene->floor, SPRITE_FLOOR, FALSE), pixel) &&
           *pixel >> 24 == 0xff;
}

/* The squares are copied, since thousands of small ones take cairo longer than a frame. */
cairo_surface_t *tiles_paint_backdrop(Tiles *tiles, const Scene *scene, Area area,
                                      gboolean with_grid)
{
    gsize size = tiles->size;
    gsize line = size * sizeof(guint32);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, area.width * tiles->size, area.height * tiles->size);
    guchar *pixels = cairo_image_surface_get_data(image);
    gsize stride = cairo_image_surface_get_stride(image);

    for (int i = 0; pixels && i < area.width * area.height; i++) {
        int column = i % area.width;
        int row = i / area.width;
        SpriteId sprite_id = scene->backdrop[(area.y + row) * scene->width + area.x + column];
        const guchar *square =
            cairo_image_surface_get_data(get_square(tiles, scene->floor, sprite_id, with_grid));
        guchar *corner = pixels + row * size * stride + column * line;

        for (gsize y = 0; y < size; y++)
            memcpy(corner + y * stride, square + y * line, line);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

cairo_surface_t *tiles_paint_scene(Tiles *tiles, const Scene *scene)
{
    cairo_surface_t *image =
        tiles_paint_backdrop(tiles, scene, (Area){0, 0, scene->width, scene->height}, FALSE);
    g_autoptr(cairo_t) cr = cairo_create(image);

    for (guint i = 0; i < scene->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(scene->sprites, Sprite, i);

        blit(tiles, cr, sprite->sprite_id, sprite->span, sprite->x, sprite->y);
    }
    return image;
}
