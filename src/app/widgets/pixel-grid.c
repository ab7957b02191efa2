#include "pixel-grid.h"

#include <math.h>

/* GTK has had scales that are not whole numbers since 4.12. */
static float scale_of(GdkSurface *surface)
{
    double scale = gdk_surface_get_scale_factor(surface);

    if (g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale"))
        g_object_get(surface, "scale", &scale, NULL);
    return (float)scale;
}

KbPixelGrid kb_pixel_grid_of(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    graphene_point_t corner;
    double x = 0;
    double y = 0;

    if (!surface ||
        !gtk_widget_compute_point(widget, GTK_WIDGET(native), graphene_point_zero(), &corner))
        return (KbPixelGrid){.scale = (float)gtk_widget_get_scale_factor(widget)};
    gtk_native_get_surface_transform(native, &x, &y);
    return (KbPixelGrid){scale_of(surface), {corner.x + (float)x, corner.y + (float)y}};
}

graphene_point_t kb_pixel_grid_snap(KbPixelGrid grid, float x, float y)
{
    return (graphene_point_t){roundf((grid.corner.x + x) * grid.scale) / grid.scale - grid.corner.x,
                              roundf((grid.corner.y + y) * grid.scale) / grid.scale -
                                  grid.corner.y};
}

KbSquares kb_pixel_grid_fit(KbPixelGrid grid, int width, int height, int across, int down)
{
    int pixels = MAX(1, MIN((int)((float)width * grid.scale) / across,
                            (int)((float)height * grid.scale) / down));
    float square = (float)pixels / grid.scale;

    return (KbSquares){pixels, square,
                       kb_pixel_grid_snap(grid, floorf(((float)width - square * (float)across) / 2),
                                          floorf(((float)height - square * (float)down) / 2))};
}
