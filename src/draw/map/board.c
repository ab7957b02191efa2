/* A board on paper: its grid, its pieces, and its row and column numbers. */
#include "private.h"

#include "core/model/game-layers.h"
#include "core/model/game-limits.h"

/* A recording's bounds are whole numbers, so a sprite is recorded larger than its unit square. */
#define RECORDING_SIZE 64

/* In squares. Sprites overlap a little, or viewers would show hairlines between walls. */
#define OVERLAP 0.012
#define GRID_WIDTH 0.015
#define UNDERLAP 0.5
#define CONTOUR_WIDTH 0.1

#define GREY_BORDER 0.86
#define WASH_OPACITY 0.75

#define FRAME_WIDTH 0.0017 /* of the board's width */

#define HEAVY_LINE_EVERY 5

/* A PDF or SVG holds each recording once, however often it is used. */
static cairo_surface_t *find_recording(Map *map, SpriteId sprite_id)
{
    cairo_surface_t *recording = g_hash_table_lookup(map->recordings, GUINT_TO_POINTER(sprite_id));

    if (recording)
        return recording;
    recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                               &(Box){0, 0, RECORDING_SIZE, RECORDING_SIZE});
    g_hash_table_insert(map->recordings, GUINT_TO_POINTER(sprite_id), recording);

    g_autoptr(cairo_t) cr = cairo_create(recording);

    paint_sprite(cr, map->set->game, sprite_id, map->options.ink, 0, 0, RECORDING_SIZE);
    return recording;
}

void map_paint_sprite(Map *map, cairo_t *cr, SpriteId sprite_id, double x, double y, double size)
{
    /* An image has nothing to gain from a recording, and is sharper and quicker without. */
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        paint_sprite(cr, map->set->game, sprite_id, map->options.ink, x, y, size);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / RECORDING_SIZE, size / RECORDING_SIZE);
    cairo_set_source_surface(cr, find_recording(map, sprite_id), 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void stroke_grid(cairo_t *cr, const Scene *scene, int every, double width)
{
    for (int x = every; x < scene->width; x += every) {
        cairo_move_to(cr, x, 0);
        cairo_line_to(cr, x, scene->height);
    }
    for (int y = every; y < scene->height; y += every) {
        cairo_move_to(cr, 0, y);
        cairo_line_to(cr, scene->width, y);
    }
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void paint_grid(cairo_t *cr, const Scene *scene)
{
    map_set_grey(cr, GREY_GRID);
    stroke_grid(cr, scene, 1, GRID_WIDTH);
    stroke_grid(cr, scene, HEAVY_LINE_EVERY, 2 * GRID_WIDTH);
}

/* The usual floor is left as bare paper, to save ink and to take a pencil. */
static void paint_floor(Map *map, cairo_t *cr, const Scene *scene)
{
    if (scene->floor == SPRITE_FLOOR || map->options.ink != INK_COLOUR)
        return;
    cairo_save(cr);
    cairo_scale(cr, scene->width, scene->height);
    map->set->game->view->paint(cr, scene->floor, INK_COLOUR);
    cairo_restore(cr);
}

static void paint_pieces(Map *map, cairo_t *cr, const Scene *scene)
{
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            SpriteId sprite_id = scene->backdrop[y * scene->width + x];

            if (sprite_id != SPRITE_FLOOR)
                map_paint_sprite(map, cr, sprite_id, x - OVERLAP, y - OVERLAP, 1 + 2 * OVERLAP);
        }
    }
}

/* A run of one colour is one stretched sprite, which reaches under those that are painted later. */
static void paint_pixels(Map *map, cairo_t *cr, const Scene *scene)
{
    for (int y = 0; y < scene->height; y++) {
        const SpriteId *row = scene->backdrop + (gsize)y * scene->width;

        for (int x = 0, end = 0; x < scene->width; x = end) {
            while (end < scene->width && row[end] == row[x])
                end++;
            cairo_save(cr);
            cairo_translate(cr, x, y);
            cairo_scale(cr, end - x + (end < scene->width) * UNDERLAP,
                        1 + (y + 1 < scene->height) * UNDERLAP);
            map->set->game->view->paint(cr, row[x], map->options.ink);
            cairo_restore(cr);
        }
    }
}

/* A pixel with none of its colour beside it, as in dithering. */
static gboolean is_speck(const Scene *scene, int x, int y)
{
    const SpriteId *pixel = scene->backdrop + (gsize)y * scene->width + x;

    return !(x > 0 && pixel[-1] == *pixel) && !(x + 1 < scene->width && pixel[1] == *pixel) &&
           !(y > 0 && pixel[-scene->width] == *pixel) &&
           !(y + 1 < scene->height && pixel[scene->width] == *pixel);
}

/* Greys alone cannot tell a picture's colours apart, so they are paled and each patch is outlined.
 */
static void paint_contours(cairo_t *cr, const Scene *scene)
{
    cairo_set_source_rgba(cr, 1, 1, 1, WASH_OPACITY);
    cairo_rectangle(cr, 0, 0, scene->width, scene->height);
    cairo_fill(cr);
    for (int y = 0; y < scene->height; y++) {
        const SpriteId *row = scene->backdrop + (gsize)y * scene->width;

        for (int x = 0; x < scene->width; x++) {
            if (is_speck(scene, x, y))
                continue;
            if (x > 0 && row[x] != row[x - 1] && !is_speck(scene, x - 1, y)) {
                cairo_move_to(cr, x, y);
                cairo_line_to(cr, x, y + 1);
            }
            if (y > 0 && row[x] != row[x - scene->width] && !is_speck(scene, x, y - 1)) {
                cairo_move_to(cr, x, y);
                cairo_line_to(cr, x + 1, y);
            }
        }
    }
    map_set_grey(cr, GREY_SECONDARY);
    cairo_set_line_width(cr, CONTOUR_WIDTH);
    cairo_stroke(cr);
}

/* The squares that a maker cannot use. */
static void shade_border(cairo_t *cr, const Scene *scene, int border)
{
    cairo_rectangle(cr, 0, 0, scene->width, scene->height);
    /* Traced the other way round, it leaves a hole. */
    cairo_rectangle(cr, scene->width - border, border, 2 * border - scene->width,
                    scene->height - 2 * border);
    map_set_grey(cr, GREY_BORDER);
    cairo_fill(cr);
}

void map_paint_squares(Map *map, cairo_t *cr, const BoardContent *content, Box box)
{
    const Scene *scene = content->scene;

    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / scene->width, box.height / scene->height);
    if (game_is_pixel_art(map->set->game) && content->layer == 0 &&
        map->options.kind != MAP_DESIGN_PAPER) {
        paint_pixels(map, cr, scene);
        if (map->options.ink != INK_COLOUR)
            paint_contours(cr, scene);
    } else {
        paint_floor(map, cr, scene);
        if (map->options.kind == MAP_DESIGN_PAPER && map->set->game->limits->border > 0)
            shade_border(cr, scene, map->set->game->limits->border);
        paint_grid(cr, scene);
        paint_pieces(map, cr, scene);
    }
    map_set_grey(cr, GREY_TEXT);
    cairo_set_line_width(cr, FRAME_WIDTH * scene->width);
    cairo_rectangle(cr, 0, 0, scene->width, scene->height);
    cairo_stroke(cr);
    if (content->route)
        map_paint_route(cr, content->route, map->options.ink);
    cairo_restore(cr);
}

static void paint_numbers(Map *map, cairo_t *cr, const Scene *scene, Box box, double gutter)
{
    double square = box.width / scene->width;
    int every = game_is_pixel_art(map->set->game) ? HEAVY_LINE_EVERY : 1;
    double size = MIN(gutter * 0.5, every * square * 0.56);

    for (int i = 0; i < MAX(scene->width, scene->height); i += every) {
        g_autoptr(PangoLayout) number = map_text_new_number(map, i, size, PANGO_WEIGHT_NORMAL);
        double middle = (i + 0.5) * square;
        double width = map_text_width(number);

        if (i < scene->width)
            map_text_show_centred(cr, number, box.x + middle - width / 2, box.y - size,
                                  GREY_SECONDARY);
        if (i < scene->height)
            map_text_show_centred(cr, number, box.x - size / 2 - width, box.y + middle,
                                  GREY_SECONDARY);
    }
}

/* The numbers go in a gutter outside the box. */
void map_paint_board(Map *map, cairo_t *cr, const BoardContent *content, Box box, double gutter)
{
    paint_numbers(map, cr, content->scene, box, gutter);
    map_paint_squares(map, cr, content, box);
}
