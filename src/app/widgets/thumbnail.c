#include "thumbnail.h"

#include "draw/painter.h"
#include "image-node.h"
#include "pixel-grid.h"
#include "session/settings.h"
#include "session/signals.h"

struct _KbThumbnail {
    GtkWidget parent;
    int height;
    const Game *game;
    Level *level;
    GskRenderNode *node;
    int square_pixels; /* in that */
};

G_DEFINE_FINAL_TYPE(KbThumbnail, kb_thumbnail, GTK_TYPE_WIDGET)

/* Thumbnails come in a few sizes and in great numbers, so they share their tiles for good. */
static Tiles *shared_tiles(const Game *game, int size)
{
    static GHashTable *all;
    g_autofree char *key = g_strdup_printf("%s %d %d", game->id, size, kb_chosen_ink());

    if (!all)
        all = g_hash_table_new(g_str_hash, g_str_equal);

    Tiles *tiles = g_hash_table_lookup(all, key);

    if (!tiles) {
        tiles = tiles_new(game, kb_chosen_ink(), size);
        g_hash_table_insert(all, g_steal_pointer(&key), tiles);
    }
    return tiles;
}

/* Squares are whole pixels, so the picture only comes near to the height that was asked for. */
static int square_size(KbThumbnail *self)
{
    int rows = self->level->layers[0]->height;

    return MAX(1, (self->height + rows / 2) / rows);
}

static void forget_picture(KbThumbnail *self)
{
    g_clear_pointer(&self->node, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbThumbnail *self = KB_THUMBNAIL(widget);

    if (!self->level)
        return;

    const Grid *grid = self->level->layers[0];
    KbSquares squares = kb_pixel_grid_fit(kb_pixel_grid_of(widget), gtk_widget_get_width(widget),
                                          gtk_widget_get_height(widget), grid->width, grid->height);

    if (!self->node || squares.square_pixels != self->square_pixels) {
        g_autoptr(Scene) scene = self->game->view->show_level(self->level);
        g_autoptr(cairo_surface_t) image =
            tiles_paint_scene(shared_tiles(self->game, squares.square_pixels), scene);

        g_clear_pointer(&self->node, gsk_render_node_unref);
        self->node = kb_image_node_new(widget, image);
        self->square_pixels = squares.square_pixels;
    }
    gtk_snapshot_translate(snapshot, &squares.origin);
    gtk_snapshot_append_node(snapshot, self->node);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbThumbnail *self = KB_THUMBNAIL(widget);

    if (!self->level)
        *minimum = *natural = self->height;
    else if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = self->level->layers[0]->height * square_size(self);
    else
        *minimum = *natural = self->level->layers[0]->width * square_size(self);
}

GtkWidget *kb_thumbnail_new(int height)
{
    KbThumbnail *self = g_object_new(KB_TYPE_THUMBNAIL, "halign", GTK_ALIGN_CENTER, "valign",
                                     GTK_ALIGN_START, NULL);

    self->height = height;
    return GTK_WIDGET(self);
}

void kb_thumbnail_set_level(KbThumbnail *self, const Game *game, const Level *level)
{
    if (level == self->level)
        return;
    if (game != self->game)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    g_clear_pointer(&self->level, level_unref);
    self->game = game;
    self->level = level_ref(level);
    forget_picture(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_THUMBNAIL(object)->level, level_unref);
    g_clear_pointer(&KB_THUMBNAIL(object)->node, gsk_render_node_unref);
    G_OBJECT_CLASS(kb_thumbnail_parent_class)->finalize(object);
}

static void kb_thumbnail_class_init(KbThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    GTK_WIDGET_CLASS(class)->measure = measure;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void kb_thumbnail_init(KbThumbnail *self)
{
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_picture), NULL);
    kb_connect(kb_settings(), "changed::black-and-white", forget_picture, self);
}
