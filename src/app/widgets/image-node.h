/* Cairo images as render nodes, in the form that the window's renderer is quickest with. */
#pragma once

#include <gtk/gtk.h>

/* The image is in the widget's device pixels; the node has its top left at (0, 0). */
GskRenderNode *kb_image_node_new(GtkWidget *widget, cairo_surface_t *image);

GdkTexture *kb_texture_from_image(cairo_surface_t *image);

/* From a pixel of an ARGB32 image, which is premultiplied. */
GdkRGBA kb_colour_from_pixel(guint32 pixel);

gboolean kb_is_drawn_in_software(GtkWidget *widget);
