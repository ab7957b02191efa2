#include "preview.h"

#include <math.h>

#include "app/widgets/image-node.h"

#define SURROUND 14
#define SHADOW 3

struct _KbPreview {
    GtkWidget parent;
    Map *map;
    guint page;
};

G_DEFINE_FINAL_TYPE(KbPreview, kb_preview, GTK_TYPE_WIDGET)

void kb_preview_show(KbPreview *self, Map *map, guint page)
{
    self->map = map;
    self->page = page;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void append_sheet(GtkSnapshot *snapshot, float width, float height)
{
    const GdkRGBA black = {0, 0, 0, 1};

    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(SHADOW, SHADOW, width, height));
    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(-1, -1, width + 2, height + 2));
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
    g_autoptr(cairo_surface_t) image =
        map_page_to_image(self->map, self->page, scale * gtk_widget_get_scale_factor(widget));
    GskRenderNode *page = kb_image_node_new(widget, image);

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(floorf((room_across - width) / 2),
                                                          floorf((room_down - height) / 2)));
    append_sheet(snapshot, width, height);
    gtk_snapshot_append_node(snapshot, page);
    gsk_render_node_unref(page);
}

static void kb_preview_class_init(KbPreviewClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_preview_init(KbPreview *self)
{
}
