#include "preview.h"

#include <math.h>

#include "app/widgets/image-node.h"
#include "app/widgets/pixel-grid.h"
#include "draw/map/wins.h"
#include "session/background.h"

#define SURROUND 14
#define SHADOW 3

enum {
    LEAST_SIZE = 120,
    NATURAL_WIDTH = 520,
    NATURAL_HEIGHT = 420,
};

struct _KbPreview {
    GtkWidget parent;
    Map *map;
    guint page;

    GskRenderNode *picture; /* the last that was painted, which stays until the next is ready */
    double picture_scale;
    gboolean is_stale, is_painting;
};

/* All that another thread needs to paint a page. */
typedef struct {
    KbPreview *preview;
    LevelSet *set;
    MapOptions options;
    char *title;
    MapWins *wins; /* may be NULL */
    guint page;
    double scale;
    cairo_surface_t *image;
} Painting;

G_DEFINE_FINAL_TYPE(KbPreview, kb_preview, GTK_TYPE_WIDGET)

void kb_preview_show(KbPreview *self, Map *map, guint page)
{
    self->map = map;
    self->page = page;
    self->is_stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint(gpointer data)
{
    Painting *painting = data;
    g_autoptr(Map) map = map_new(painting->set, &painting->options);

    painting->image = map_page_to_image(map, painting->page, painting->scale);
}

static void on_painted(gpointer data)
{
    g_autofree Painting *painting = data;
    g_autoptr(KbPreview) self = painting->preview;

    self->is_painting = FALSE;
    if (gtk_widget_get_realized(GTK_WIDGET(self))) {
        g_clear_pointer(&self->picture, gsk_render_node_unref);
        self->picture = kb_image_node_new(GTK_WIDGET(self), painting->image);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    cairo_surface_destroy(painting->image);
    g_clear_pointer(&painting->wins, map_wins_unref);
    g_free(painting->title);
    level_set_unref(painting->set);
}

static void start_painting(KbPreview *self, double scale)
{
    Painting *painting = g_new(Painting, 1);

    *painting = (Painting){
        .preview = g_object_ref(self),
        .set = level_set_ref(map_set(self->map)),
        .options = *map_options(self->map),
        .title = g_strdup(map_options(self->map)->title),
        .page = self->page,
        .scale = scale,
    };
    painting->options.title = painting->title;
    if (painting->options.wins)
        painting->wins = map_wins_ref(painting->options.wins);
    self->is_painting = TRUE;
    self->is_stale = FALSE;
    self->picture_scale = scale;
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
    Paper paper = map_options(self->map)->paper;
    int room_across = gtk_widget_get_width(widget);
    int room_down = gtk_widget_get_height(widget);
    double scale =
        MIN((room_across - 2 * SURROUND) / paper.width, (room_down - 2 * SURROUND) / paper.height);
    float width = (float)round(paper.width * scale);
    float height = (float)round(paper.height * scale);

    if (width < 1 || height < 1)
        return;

    KbPixelGrid grid = kb_pixel_grid_of(widget);
    graphene_point_t corner =
        kb_pixel_grid_snap(grid, (room_across - width) / 2, (room_down - height) / 2);

    scale *= grid.scale;
    if ((self->is_stale || scale != self->picture_scale) && !self->is_painting)
        start_painting(self, scale);
    gtk_snapshot_translate(snapshot, &corner);
    append_sheet(snapshot, width, height);
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    if (self->picture)
        gtk_snapshot_append_node(snapshot, self->picture);
    gtk_snapshot_pop(snapshot);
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
    G_OBJECT_CLASS(kb_preview_parent_class)->finalize(object);
}

static void kb_preview_class_init(KbPreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_preview_init(KbPreview *self)
{
}
