#include "outline.h"

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/shape.h>
#include <gdk/x11/gdkx.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* all of GDK's X11 is, from 4.18 */

    gboolean
    kb_needs_outline(GdkSurface *surface)
{
    return GDK_IS_X11_SURFACE(surface) &&
           !gdk_display_is_composited(gdk_surface_get_display(surface));
}

void kb_set_outline(GdkSurface *surface, const cairo_region_t *region)
{
    int count = cairo_region_num_rectangles(region);
    g_autofree XRectangle *parts = g_new(XRectangle, count);

    for (int i = 0; i < count; i++) {
        cairo_rectangle_int_t part;

        cairo_region_get_rectangle(region, i, &part);
        parts[i] = (XRectangle){(short)part.x, (short)part.y, part.width, part.height};
    }
    XShapeCombineRectangles(GDK_SURFACE_XDISPLAY(surface), gdk_x11_surface_get_xid(surface),
                            ShapeBounding, 0, 0, parts, count, ShapeSet, Unsorted);
}

G_GNUC_END_IGNORE_DEPRECATIONS
#else
gboolean kb_needs_outline(GdkSurface *surface)
{
    return FALSE;
}

void kb_set_outline(GdkSurface *surface, const cairo_region_t *region)
{
}
#endif
