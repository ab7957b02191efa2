#include "preview.h"

#include "app/widgets/image-node.h"
#include "app/widgets/pixel-grid.h"
#include "session/background.h"
#include "session/signals.h"

#define SURROUND 14
#define SHADOW 3

enum {
    LEAST_SIZE = 120,
    NATURAL_WIDTH = 500,
    NATURAL_HEIGHT = 420,
};

struct _KbPreview {
    GtkWidget parent;
    KbOrder *order;
    guint page;
    gboolean is_stale, is_painting;
    graphene_size_t room; /* that was last painted for, in device pixels */

    /* The last that was painted, which stays until the next is ready */
    GskRenderNode *picture;
    Paper paper;
    guint page_count;
};

typedef struct {
    KbPreview *preview;
    KbOrder *order;
    guint page;
    graphene_size_t room;

    cairo_surface_t *image;
    Paper paper;
    guint page_count;
} Painting;

G_DEFINE_FINAL_TYPE(KbPreview, kb_preview, GTK_TYPE_WIDGET)

static guint painted_signal;

void kb_preview_show(KbPreview *self, KbOrder *order, guint page)
{
    kb_order_ref(order);
    g_clear_pointer(&self->order, kb_order_unref);
    self->order = order;
    kb_preview_turn_to(self, page);
}

void kb_preview_turn_to(KbPreview *self, guint page)
{
    self->page = page;
    self->is_stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

guint kb_preview_get_page_count(KbPreview *self)
{
    return self->page_count;
}

Paper kb_preview_get_paper(KbPreview *self)
{
    return self->paper;
}

static void paint(gpointer data)
{
    Painting *painting = data;
    g_autoptr(Map) map = map_new(painting->order->set, &painting->order->options);
    Paper paper = map_options(map)->paper;
    double scale = MIN(painting->room.width / paper.width, painting->room.height / paper.height);

    if (map_options(map)->kind == MAP_PICTURE)
        scale = MIN(scale, 1);
    painting->paper = paper;
    painting->page_count = map_page_count(map);
    painting->image = map_page_to_image(map, MIN(painting->page, painting->page_count - 1), scale);
}

static void on_painted(gpointer data)
{
    g_autofree Painting *painting = data;
    g_autoptr(KbPreview) self = painting->preview;

    self->is_painting = FALSE;
    if (gtk_widget_get_realized(GTK_WIDGET(self))) {
        g_clear_pointer(&self->picture, gsk_render_node_unref);
        self->picture = kb_image_node_new(GTK_WIDGET(self), painting->image);
        self->paper = painting->paper;
        self->page_count = painting->page_count;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        if (painting->order == self->order)
            g_signal_emit(self, painted_signal, 0);
    }
    cairo_surface_destroy(painting->image);
    kb_order_unref(painting->order);
}

static void start_painting(KbPreview *self, graphene_size_t room)
{
    Painting *painting = g_new(Painting, 1);

    *painting = (Painting){g_object_ref(self), kb_order_ref(self->order), self->page, room};
    self->is_painting = TRUE;
    self->is_stale = FALSE;
    self->room = room;
    kb_background_run(KB_QUEUE_READING, paint, on_painted, painting);
}

static void append_sheet(GtkSnapshot *snapshot, float width, float height)
{
    const GdkRGBA black = {0, 0, 0, 1};
    const GdkRGBA white = {1, 1, 1, 1};

    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(SHADOW, SHADOW, width, height));
    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(-1, -1, width + 2, height + 2));
    gtk_snapshot_append_color(snapshot, &white, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbPreview *self = KB_PREVIEW(widget);
    KbPixelGrid grid = kb_pixel_grid_of(widget);
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    graphene_size_t room = {(width - 2 * SURROUND) * grid.scale,
                            (height - 2 * SURROUND) * grid.scale};
    graphene_rect_t sheet;

    if (self->order && !self->is_painting &&
        (self->is_stale || !graphene_size_equal(&room, &self->room)))
        start_painting(self, room);
    if (!self->picture)
        return;
    gsk_render_node_get_bounds(self->picture, &sheet);

    graphene_point_t corner =
        kb_pixel_grid_snap(grid, (width - sheet.size.width) / 2, (height - sheet.size.height) / 2);

    gtk_snapshot_translate(snapshot, &corner);
    append_sheet(snapshot, sheet.size.width, sheet.size.height);
    gtk_snapshot_append_node(snapshot, self->picture);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = LEAST_SIZE;
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_PREVIEW(object)->picture, gsk_render_node_unref);
    g_clear_pointer(&KB_PREVIEW(object)->order, kb_order_unref);
    G_OBJECT_CLASS(kb_preview_parent_class)->finalize(object);
}

static void kb_preview_class_init(KbPreviewClass *class)
{
    painted_signal = kb_signal_new(class, "painted");
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_preview_init(KbPreview *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
