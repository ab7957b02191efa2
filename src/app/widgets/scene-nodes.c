#include "scene-nodes.h"

#include "draw/painter.h"
#include "image-node.h"
#include "pixel-grid.h"
#include "session/settings.h"

struct KbSceneNodes {
    GtkWidget *widget;
    Tiles *tiles;
    float square; /* in units */
    gboolean has_grid;
    GHashTable *sprites; /* by the tile's image */

    SpriteId *painted; /* the backdrop that these show */
    GPtrArray *bands;  /* each of one row, or one of them all */
    GskRenderNode *backdrop;
};

KbSceneNodes *kb_scene_nodes_new(GtkWidget *widget, const Game *game, int square_pixels)
{
    KbSceneNodes *nodes = g_new(KbSceneNodes, 1);

    *nodes = (KbSceneNodes){
        .widget = widget,
        .tiles = tiles_new(game, kb_chosen_ink(), square_pixels),
        .square = (float)square_pixels / kb_pixel_grid_of(widget).scale,
        .has_grid = g_settings_get_boolean(kb_settings(), "show-grid"),
        .sprites = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gsk_render_node_unref),
        .bands = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref),
    };
    return nodes;
}

void kb_scene_nodes_free(KbSceneNodes *nodes)
{
    g_clear_pointer(&nodes->backdrop, gsk_render_node_unref);
    g_ptr_array_unref(nodes->bands);
    g_free(nodes->painted);
    g_hash_table_unref(nodes->sprites);
    tiles_free(nodes->tiles);
    g_free(nodes);
}

/* To fill a plain one with its colour is several times as quick. */
static GskRenderNode *make_sprite(KbSceneNodes *nodes, cairo_surface_t *image, int span)
{
    float size = (float)span * nodes->square;
    guint32 pixel = 0;

    if (!image_is_plain(image, &pixel))
        return kb_image_node_new(nodes->widget, image);

    GdkRGBA colour = kb_colour_from_pixel(pixel);

    return gsk_color_node_new(&colour, &GRAPHENE_RECT_INIT(0, 0, size, size));
}

GskRenderNode *kb_scene_nodes_get_sprite(KbSceneNodes *nodes, SpriteId sprite_id, int span)
{
    cairo_surface_t *image = tiles_get(nodes->tiles, sprite_id, span);
    GskRenderNode *node = g_hash_table_lookup(nodes->sprites, image);

    if (!node) {
        node = make_sprite(nodes, image, span);
        g_hash_table_insert(nodes->sprites, image, node);
    }
    return node;
}

static void append_squares(KbSceneNodes *nodes, GtkSnapshot *snapshot, const Scene *scene,
                           Area area)
{
    g_autoptr(cairo_surface_t) image =
        tiles_paint_backdrop(nodes->tiles, scene, area, nodes->has_grid);
    GskRenderNode *node = kb_image_node_new(nodes->widget, image);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)area.x * nodes->square,
                                                          (float)area.y * nodes->square));
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
    gsk_render_node_unref(node);
}

static gboolean is_plain(KbSceneNodes *nodes, SpriteId sprite_id)
{
    return sprite_id == SPRITE_FLOOR ||
           gsk_render_node_get_node_type(kb_scene_nodes_get_sprite(nodes, sprite_id, 1)) ==
               GSK_COLOR_NODE;
}

static void append_plain_squares(KbSceneNodes *nodes, GtkSnapshot *snapshot, SpriteId sprite_id,
                                 Area area)
{
    float square = nodes->square;

    if (sprite_id != SPRITE_FLOOR)
        gtk_snapshot_append_color(
            snapshot, gsk_color_node_get_color(kb_scene_nodes_get_sprite(nodes, sprite_id, 1)),
            &GRAPHENE_RECT_INIT((float)area.x * square, (float)area.y * square,
                                (float)area.width * square, square));
}

/* A plain floor is filled in beforehand and left out here. Plain squares on it are fills too. */
static GskRenderNode *make_band(KbSceneNodes *nodes, const Scene *scene, Area band,
                                gboolean skips_floor)
{
    const SpriteId *row = scene->backdrop + (gsize)band.y * scene->width;
    GtkSnapshot *snapshot = gtk_snapshot_new();

    for (int start = 0, end = 1; start < band.width; start = end++) {
        gboolean is_fill = skips_floor && is_plain(nodes, row[start]);

        while (end < band.width &&
               (row[end] == row[start] || !(is_fill || (skips_floor && is_plain(nodes, row[end])))))
            end++;

        Area run = {start, band.y, end - start, band.height};

        if (is_fill)
            append_plain_squares(nodes, snapshot, row[start], run);
        else
            append_squares(nodes, snapshot, scene, run);
    }

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

    return node ? node : gsk_container_node_new(NULL, 0);
}

static gboolean find_floor_colour(KbSceneNodes *nodes, const Scene *scene, GdkRGBA *colour)
{
    guint32 pixel = 0;

    if (nodes->has_grid || !tiles_has_plain_floor(nodes->tiles, scene, &pixel))
        return FALSE;
    *colour = kb_colour_from_pixel(pixel);
    return TRUE;
}

static void update_bands(KbSceneNodes *nodes, const Scene *scene, int rows, gboolean skips_floor)
{
    gsize length = (gsize)rows * scene->width;

    for (int i = 0; i * rows < scene->height; i++) {
        Area band = {0, i * rows, scene->width, rows};

        if (!nodes->painted) {
            g_ptr_array_add(nodes->bands, make_band(nodes, scene, band, skips_floor));
        } else if (memcmp(nodes->painted + i * length, scene->backdrop + i * length,
                          length * sizeof(SpriteId)) != 0) {
            gsk_render_node_unref(nodes->bands->pdata[i]);
            nodes->bands->pdata[i] = make_band(nodes, scene, band, skips_floor);
        }
    }
}

GskRenderNode *kb_scene_nodes_make_backdrop(KbSceneNodes *nodes, const Scene *scene,
                                            gboolean seamless)
{
    gsize size = sizeof(SpriteId) * scene->width * scene->height;

    if (nodes->painted && memcmp(nodes->painted, scene->backdrop, size) == 0)
        return gsk_render_node_ref(nodes->backdrop);

    GtkSnapshot *snapshot = gtk_snapshot_new();
    GdkRGBA floor;
    gboolean skips_floor = !seamless && find_floor_colour(nodes, scene, &floor);

    update_bands(nodes, scene, seamless ? scene->height : 1, skips_floor);
    if (skips_floor)
        gtk_snapshot_append_color(snapshot, &floor,
                                  &GRAPHENE_RECT_INIT(0, 0, (float)scene->width * nodes->square,
                                                      (float)scene->height * nodes->square));
    for (guint i = 0; i < nodes->bands->len; i++)
        gtk_snapshot_append_node(snapshot, nodes->bands->pdata[i]);
    g_clear_pointer(&nodes->backdrop, gsk_render_node_unref);
    nodes->backdrop = gtk_snapshot_free_to_node(snapshot);
    g_free(nodes->painted);
    nodes->painted = g_memdup2(scene->backdrop, size);
    return gsk_render_node_ref(nodes->backdrop);
}
