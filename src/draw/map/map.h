/*
 * Level maps as pages, for the printer, the preview, exports and the tool.
 *
 * Any thread may make a map, but only that thread may use it, since Pango's default font map is per
 * thread.
 */
#pragma once

#include "draw/painter.h"

/* In points, as the page is read. */
typedef struct {
    double width, height;
    double margin; /* the least that the printer needs; the map may leave more */
} Paper;

/*
 * The squares visited, in order, as a new array of Point that the map frees; NULL if the level has
 * no route. It is called while a page is painted.
 */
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

/*
 * Takes a reference to the set, and copies the options and their title; `route_data` must outlive
 * the map. The caller frees the map.
 */
Map *map_new(const LevelSet *set, const MapOptions *options);
void map_free(Map *map);

/* The map owns these. */
const MapOptions *map_options(const Map *map);
const LevelSet *map_set(const Map *map);

guint map_page_count(const Map *map);

/* The page, from 0, on which a level starts. `index` counts from the first level that is printed.
 */
guint map_page_of(const Map *map, guint index);

/* Paints in points from the paper's top left, and leaves the paper itself unpainted. */
void map_paint_page(Map *map, cairo_t *cr, guint page);

/* A page on white, with `scale` pixels to the point, as a new image that the caller destroys. */
cairo_surface_t *map_page_to_image(Map *map, guint page, double scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)
