/* Device pixels, which at 125% or 150% don't line up with a widget's own units. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    float scale;             /* device pixels to the unit */
    graphene_point_t corner; /* of the widget on its surface, in units */
} KbPixelGrid;

/* It holds until the widget moves. */
KbPixelGrid kb_pixel_grid_of(GtkWidget *widget);

/* The nearest point of the widget that is the corner of a device pixel. */
graphene_point_t kb_pixel_grid_snap(KbPixelGrid grid, float x, float y);

typedef struct {
    int square_pixels;
    float square;            /* the same in units */
    graphene_point_t origin; /* in units */
} KbSquares;

/* The largest squares of whole device pixels that fit so many across and down, centred. */
KbSquares kb_pixel_grid_fit(KbPixelGrid grid, int width, int height, int across, int down);
