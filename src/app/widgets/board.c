/*
 * Each row of the backdrop and each picture of a sprite is painted once and kept as a render node.
 * A frame only arranges those nodes, and GTK repaints just the parts that differ from the last.
 */
#include "board.h"

#include <math.h>

#include "draw/painter.h"
#include "glide.h"
#include "image-node.h"
#include "marks.h"
#include "screen.h"
#include "session/settings.h"
#include "session/signals.h"

enum {
    SMALLEST_SQUARE = 6,
    NATURAL_WIDTH = 960,
    NATURAL_HEIGHT = 744,
    LARGEST_NATURAL_SQUARE = 42,
    ROOM_FOR_BARS = 136, /* above and below the board */
};

#define PREVIEW_OPACITY 0.65

struct _KbBoard {
    GtkWidget parent;
    const Game *game;
    Scene *scene;
    int particle_rank;
    KbGlide glide;
    guint frame_callback;

    int square_size, fixed_square_size;
    graphene_point_t origin;
    Tiles *tiles;
    GHashTable *sprite_nodes; /* by the tile's image */
    GPtrArray *row_nodes;     /* NULL where a row is to be painted again */
};

static guint shown_signal;

G_DEFINE_FINAL_TYPE(KbBoard, kb_board, GTK_TYPE_WIDGET)

static void drop_node(gpointer node)
{
    if (node)
        gsk_render_node_unref(node);
}

static void forget_pictures(KbBoard *self)
{
    g_clear_pointer(&self->tiles, tiles_free);
    g_hash_table_remove_all(self->sprite_nodes);
    g_ptr_array_set_size(self->row_nodes, 0);
    g_ptr_array_set_size(self->row_nodes, self->scene ? self->scene->height : 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean forget_changed_rows(KbBoard *self, const Scene *next)
{
    gboolean changed = FALSE;

    for (int y = 0; y < next->height; y++) {
        gsize start = (gsize)y * next->width;

        if (memcmp(self->scene->backdrop + start, next->backdrop + start,
                   next->width * sizeof(SpriteId)) != 0) {
            g_clear_pointer(&self->row_nodes->pdata[y], drop_node);
            changed = TRUE;
        }
    }
    return changed;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbBoard *self = KB_BOARD(widget);

    gtk_widget_queue_draw(widget);
    if (kb_glide_advance(&self->glide, g_get_monotonic_time()))
        return G_SOURCE_CONTINUE;
    self->frame_callback = 0;
    return G_SOURCE_REMOVE;
}

static gboolean wants_animation(KbBoard *self)
{
    gboolean enabled = FALSE;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled,
                 NULL);
    return enabled && g_settings_get_boolean(kb_settings(), "smooth-motion");
}

static void start_glide(KbBoard *self, const Scene *next, gint64 glide_time)
{
    if (!glide_time || !wants_animation(self))
        kb_glide_stop(&self->glide);
    else if (kb_glide_start(&self->glide, self->scene, next, glide_time) && !self->frame_callback)
        self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void take_scene(KbBoard *self, const Game *game, Scene *scene, gint64 glide_time)
{
    g_autoptr(Scene) old = self->scene;

    scene_drop_particles_above(scene, self->particle_rank);
    if (game != self->game || old->width != scene->width || old->height != scene->height) {
        self->game = game;
        self->scene = scene;
        kb_glide_stop(&self->glide);
        forget_pictures(self);
        gtk_widget_queue_resize(GTK_WIDGET(self));
        return;
    }

    gboolean sprites_changed = !scene_same_sprites(old, scene);

    if (sprites_changed)
        start_glide(self, scene, glide_time);
    if (forget_changed_rows(self, scene) || sprites_changed || !scene_same_marks(old, scene))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->scene = scene;
}

void kb_board_show(KbBoard *self, const Game *game, Scene *scene, gint64 glide_time)
{
    take_scene(self, game, scene, glide_time);
    g_signal_emit(self, shown_signal, 0);
}

const Game *kb_board_get_game(KbBoard *self)
{
    return self->game;
}

void kb_board_fix_square_size(KbBoard *self, int size)
{
    self->fixed_square_size = size;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

const Scene *kb_board_get_scene(KbBoard *self)
{
    return self->scene;
}

gboolean kb_board_square_at(KbBoard *self, double x, double y, Point *square)
{
    Point exact = {(int)floor((x - self->origin.x) / self->square_size),
                   (int)floor((y - self->origin.y) / self->square_size)};

    square->x = CLAMP(exact.x, 0, self->scene->width - 1);
    square->y = CLAMP(exact.y, 0, self->scene->height - 1);
    return point_equal(exact, *square);
}

Point kb_arrow_direction(guint keyval)
{
    return (Point){(keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
                       (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left),
                   (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
                       (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)};
}

static void append_at(KbBoard *self, GtkSnapshot *snapshot, GskRenderNode *node, float x, float y)
{
    /* Whole device pixels keep a gliding sprite sharp, and cheap to draw. */
    float scale = (float)gtk_widget_get_scale_factor(GTK_WIDGET(self));
    float size = (float)self->square_size * scale;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(self->origin.x + roundf(x * size) / scale,
                                                self->origin.y + roundf(y * size) / scale));
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
}

static GskRenderNode *row_node(KbBoard *self, int y)
{
    if (!self->row_nodes->pdata[y]) {
        g_autoptr(cairo_surface_t) image = tiles_paint_row(
            self->tiles, self->scene, y, g_settings_get_boolean(kb_settings(), "show-grid"));

        self->row_nodes->pdata[y] = kb_image_node_new(GTK_WIDGET(self), image);
    }
    return self->row_nodes->pdata[y];
}

static GskRenderNode *sprite_node(KbBoard *self, SpriteId sprite_id, int span)
{
    cairo_surface_t *image = tiles_get(self->tiles, sprite_id, span);
    GskRenderNode *node = g_hash_table_lookup(self->sprite_nodes, image);

    if (!node) {
        node = kb_image_node_new(GTK_WIDGET(self), image);
        g_hash_table_insert(self->sprite_nodes, image, node);
    }
    return node;
}

/* They are cut off at the board's edge, since some walk off it. */
static void append_sprites(KbBoard *self, GtkSnapshot *snapshot)
{
    gtk_snapshot_push_clip(snapshot,
                           &GRAPHENE_RECT_INIT(self->origin.x, self->origin.y,
                                               (float)(self->scene->width * self->square_size),
                                               (float)(self->scene->height * self->square_size)));
    for (guint i = 0; i < self->scene->sprites->len; i++) {
        Sprite sprite = kb_glide_place(&self->glide, self->scene, i);

        append_at(self, snapshot, sprite_node(self, sprite.sprite_id, sprite.span), sprite.x,
                  sprite.y);
    }
    gtk_snapshot_pop(snapshot);
}

static void append_preview(KbBoard *self, GtkSnapshot *snapshot, const Mark *mark)
{
    gtk_snapshot_push_opacity(snapshot, PREVIEW_OPACITY);
    append_at(self, snapshot, sprite_node(self, SPRITE_FLOOR, 1), (float)mark->area.x,
              (float)mark->area.y);
    append_at(self, snapshot, sprite_node(self, mark->sprite_id, 1), (float)mark->area.x,
              (float)mark->area.y);
    gtk_snapshot_pop(snapshot);
}

static void append_marks(KbBoard *self, GtkSnapshot *snapshot)
{
    for (guint i = 0; i < self->scene->marks->len; i++) {
        const Mark *mark = &g_array_index(self->scene->marks, Mark, i);
        graphene_rect_t bounds =
            GRAPHENE_RECT_INIT((float)mark->area.x, (float)mark->area.y, (float)mark->area.width,
                               (float)mark->area.height);

        graphene_rect_scale(&bounds, (float)self->square_size, (float)self->square_size, &bounds);
        graphene_rect_offset(&bounds, self->origin.x, self->origin.y);
        if (mark->style == MARK_PREVIEW)
            append_preview(self, snapshot, mark);
        else
            kb_append_mark(snapshot, mark, bounds);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbBoard *self = KB_BOARD(widget);

    if (!self->scene)
        return;
    if (!self->tiles)
        self->tiles = tiles_new(self->game, kb_chosen_ink(),
                                self->square_size * gtk_widget_get_scale_factor(widget));

    for (int y = 0; y < self->scene->height; y++)
        append_at(self, snapshot, row_node(self, y), 0, (float)y);
    append_sprites(self, snapshot);
    append_marks(self, snapshot);
}

static int natural_square_size(KbBoard *self)
{
    GtkRequisition room = kb_room_on_screen();
    int width = MIN(NATURAL_WIDTH, room.width);
    int height = MIN(NATURAL_HEIGHT, room.height - ROOM_FOR_BARS);

    return CLAMP(MIN(width / self->scene->width, height / self->scene->height), SMALLEST_SQUARE,
                 LARGEST_NATURAL_SQUARE);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbBoard *self = KB_BOARD(widget);

    if (!self->scene)
        return;

    int squares =
        orientation == GTK_ORIENTATION_HORIZONTAL ? self->scene->width : self->scene->height;

    *minimum = squares * (self->fixed_square_size ? self->fixed_square_size : SMALLEST_SQUARE);
    *natural = self->fixed_square_size ? *minimum : squares * natural_square_size(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbBoard *self = KB_BOARD(widget);

    if (!self->scene)
        return;

    int size = MAX(1, MIN(width / self->scene->width, height / self->scene->height));
    int left = (width - size * self->scene->width) / 2;
    int top = (height - size * self->scene->height) / 2;

    graphene_point_init(&self->origin, (float)left, (float)top);
    if (size != self->square_size) {
        self->square_size = size;
        forget_pictures(self);
    }
}

static void finalize(GObject *object)
{
    KbBoard *self = KB_BOARD(object);

    g_clear_pointer(&self->scene, scene_free);
    g_clear_pointer(&self->tiles, tiles_free);
    g_hash_table_unref(self->sprite_nodes);
    g_ptr_array_unref(self->row_nodes);
    kb_glide_stop(&self->glide);
    G_OBJECT_CLASS(kb_board_parent_class)->finalize(object);
}

static void read_particle_rank(KbBoard *self)
{
    self->particle_rank = g_settings_get_int(kb_settings(), "particles");
}

static void kb_board_class_init(KbBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    shown_signal = kb_signal_new(class, "shown");
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_board_init(KbBoard *self)
{
    self->square_size = SMALLEST_SQUARE;
    self->sprite_nodes = g_hash_table_new_full(NULL, NULL, NULL, drop_node);
    self->row_nodes = g_ptr_array_new_with_free_func(drop_node);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_pictures), NULL);
    kb_connect(kb_settings(), "changed::particles", read_particle_rank, self);
    read_particle_rank(self);
    kb_connect(kb_settings(), "changed::show-grid", forget_pictures, self);
    kb_connect(kb_settings(), "changed::black-and-white", forget_pictures, self);
}
