/*
 * Paints scenes onto any cairo surface, for the screen, the toolbox, thumbnails and paper. It has
 * no global state, so any thread may paint; but only one at a time may use a Tiles.
 */
#pragma once

#include <cairo.h>

#include "core/model/game.h"

/* Paints a sprite as vectors, in the square of this size whose top left is (x, y). */
void paint_sprite(cairo_t *cr, const Game *game, SpriteId sprite_id, Ink ink, double x, double y,
                  double size);

/* A cache of a game's sprites as images of one size, each painted on first use. */
typedef struct Tiles Tiles;

/* `size` is in device pixels. The caller frees the cache. */
Tiles *tiles_new(const Game *game, Ink ink, int size);
void tiles_free(Tiles *tiles);

/* A sprite that is `span` squares wide. The cache owns the image. */
cairo_surface_t *tiles_get(Tiles *tiles, SpriteId sprite_id, int span);

/* Whether an ARGB32 image has all its pixels alike; if so, gives one. */
gboolean image_is_plain(cairo_surface_t *image, guint32 *pixel);

/* Whether a scene's floor is all of one opaque colour; if so, gives that as ARGB. */
gboolean tiles_has_plain_floor(Tiles *tiles, const Scene *scene, guint32 *pixel);

/* Part of a scene's backdrop, as a new image that the caller destroys. */
cairo_surface_t *tiles_paint_backdrop(Tiles *tiles, const Scene *scene, Area area,
                                      gboolean with_grid);

/* A whole scene, as a new image that the caller destroys. */
cairo_surface_t *tiles_paint_scene(Tiles *tiles, const Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tiles, tiles_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
