#include "image-node.h"

#include "draw/painter.h"
#include "pixel-grid.h"

GdkTexture *kb_texture_from_image(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    gsize stride = cairo_image_surface_get_stride(image);

    cairo_surface_flush(image);

    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), stride * height, (GDestroyNotify)cairo_surface_destroy,
        cairo_surface_reference(image));

    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

GdkRGBA kb_colour_from_pixel(guint32 pixel)
{
    float alpha = (float)MAX(pixel >> 24, 1);

    return (GdkRGBA){(float)(pixel >> 16 & 0xff) / alpha, (float)(pixel >> 8 & 0xff) / alpha,
                     (float)(pixel & 0xff) / alpha, (float)(pixel >> 24) / 0xff};
}

gboolean kb_is_drawn_in_software(GtkWidget *widget)
{
    return GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
}

/* The cairo renderer copies a texture on every frame, and the others upload a cairo node. */
GskRenderNode *kb_image_node_new(GtkWidget *widget, cairo_surface_t *image)
{
    float scale = kb_pixel_grid_of(widget).scale;
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)cairo_image_surface_get_width(image) / scale,
                           (float)cairo_image_surface_get_height(image) / scale);

    if (!kb_is_drawn_in_software(widget)) {
        g_autoptr(GdkTexture) texture = kb_texture_from_image(image);

        return gsk_texture_node_new(texture, &bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(node);

    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    return node;
}
