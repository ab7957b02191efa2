/* Level maps as pages. The printer, the preview, exports and the tool all come here. */
#pragma once

#include "draw/painter.h"

/* In points, as the page is read. */
typedef struct {
    double width, height;
    double margin; /* the least that the printer needs; the map may leave more */
} Paper;

/* The squares visited, in order, as a new array of Point; NULL if the level has no route. */
typedef GArray *(*MapRouteFunc)(const LevelSet *set, guint index, gpointer data);

typedef struct {
    const char *title;
    Paper paper;
    guint first, count; /* which levels; all of several make an atlas, with contents */
    guint per_page;
    Ink ink;
    gboolean hides_names, hides_hints;
    gboolean shows_layers;    /* where a game has several, each after the first gets a map too */
    gboolean is_design_paper; /* one page of empty grids, each with the full legend */
    MapRouteFunc find_route;  /* optional */
    gpointer route_data;
} MapOptions;

typedef struct Map Map;

Map *map_new(const LevelSet *set, const MapOptions *options);
void map_free(Map *map);

const MapOptions *map_options(const Map *map);
guint map_page_count(const Map *map);

/* Paints in points from the paper's top left, and leaves the paper itself unpainted. */
void map_paint_page(Map *map, cairo_t *cr, guint page);

/* A page on white, as a new image with this many pixels to the point. */
cairo_surface_t *map_page_to_image(Map *map, guint page, double scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)
