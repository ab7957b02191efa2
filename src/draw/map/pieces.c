/* The pieces that the printed levels use: a page on what each does, and a row of them for show. */
#include "core/model/game-layers.h"
#include "pages.h"

/* In multiples of the text's size. */
#define PICTURE 3.0
#define ROW_HEIGHT 5.6
#define COLUMN_WIDTH 22.0
#define GAP 1.0

#define LARGEST_SCALE 1.5 /* of the text, when there are few */
#define SHRINK_STEP 0.95
#define PARADE_PITCH 1.3 /* in pictures */

static gboolean is_used(const Map *map, const Item *item, guint first, guint count)
{
    for (guint index = first; index < first + count; index++) {
        const Grid *grid = level_set_get(map->set, index)->layers[0];

        for (int i = 0; i < grid->width * grid->height; i++) {
            if (grid->cells[i] == item->cell)
                return TRUE;
        }
    }
    return FALSE;
}

/* An Item for each kind that these levels have, in the game's order. A painting has none. */
GPtrArray *map_list_pieces(const Map *map, guint first, guint count)
{
    const Game *game = map->set->game;
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    GPtrArray *pieces = g_ptr_array_new();

    for (const Item *item = game->items; item->name && !game_is_pixel_art(game); item++) {
        if (item_is_piece(item) && item->layer == 0 && !g_hash_table_contains(kinds, item->kind) &&
            is_used(map, item, first, count)) {
            g_hash_table_add(kinds, (gpointer)item->kind);
            g_ptr_array_add(pieces, (gpointer)item);
        }
    }
    return pieces;
}

gboolean map_has_pieces(const Map *map)
{
    g_autoptr(GPtrArray) pieces = map_list_pieces(map, map->options.first, map->options.count);

    return pieces->len > 0;
}

/* As many as fit, as high as the box. An alignment of 0 is to the left, and 1 to the right. */
void map_paint_parade(Map *map, cairo_t *cr, Box box, double alignment)
{
    g_autoptr(GPtrArray) pieces = map_list_pieces(map, map->options.first, map->options.count);
    double pitch = PARADE_PITCH * box.height;
    double room = MAX(box.width + pitch - box.height, 0);
    guint count = MIN(pieces->len, (guint)(room / pitch));
    double x = box.x + alignment * (room - count * pitch);

    for (guint i = 0; i < count; i++) {
        const Item *item = pieces->pdata[i];

        map_paint_sprite(map, cr, item->sprite_id, x + i * pitch, box.y, box.height);
    }
}

static void paint_piece(Map *map, cairo_t *cr, const Item *item, Box box, double size)
{
    double indent = (PICTURE + GAP) * size;
    g_autoptr(PangoLayout) name =
        map_text_new(map, _(item->kind->name), 1.25 * size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) text =
        map_text_new(map, _(item->kind->description), size, PANGO_WEIGHT_NORMAL);

    map_text_ellipsize(name, box.width - indent);
    map_text_fit(text, box.width - indent, box.height - map_text_height(name));
    map_paint_sprite(map, cr, item->sprite_id, box.x, box.y + size / 4, PICTURE * size);
    map_text_show(cr, name, box.x + indent, box.y, GREY_TEXT);
    map_text_show(cr, text, box.x + indent, box.y + map_text_height(name), GREY_TEXT);
}

void map_paint_pieces(Map *map, cairo_t *cr)
{
    g_autoptr(GPtrArray) pieces = map_list_pieces(map, map->options.first, map->options.count);
    Box space = map_below_heading(map);
    double size = LARGEST_SCALE * map_text_size(map->body) / SHRINK_STEP;
    guint columns, rows;

    do {
        size *= SHRINK_STEP;
        columns = MAX((guint)(space.width / (COLUMN_WIDTH * size)), 1);
        rows = divide_rounding_up(pieces->len, columns);
    } while (rows * ROW_HEIGHT * size > space.height);

    double across = (space.width + 2 * GAP * size) / columns;
    double down = ROW_HEIGHT * size;

    map_paint_heading(map, cr, map_part_title(map, PART_PIECES), _(map->set->game->summary));
    for (guint i = 0; i < pieces->len; i++) {
        guint column = i / rows;

        paint_piece(map, cr, pieces->pdata[i],
                    (Box){space.x + column * across, space.y + i % rows * down,
                          across - 2 * GAP * size, down - size / 3},
                    size);
    }
}
