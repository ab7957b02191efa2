/* Windows that are not rectangles, on a screen that has no transparency. */
#pragma once

#include <gtk/gtk.h>

/* X11 with no compositor shows black wherever a surface is left unpainted. */
gboolean kb_needs_outline(GdkSurface *surface);

/* Cuts such a surface to the region, which is in device pixels. */
void kb_set_outline(GdkSurface *surface, const cairo_region_t *region);
