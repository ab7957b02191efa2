/*
 * What the files that paint a map share. Lengths are in points. The caller owns every string,
 * layout, context and legend that is returned, and arguments are borrowed.
 */
#pragma once

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "wins.h"

/* Greys, from 0 for black. */
#define GREY_TEXT 0.0
#define GREY_SECONDARY 0.36
#define GREY_GRID 0.7

typedef cairo_rectangle_t Box;

typedef struct Pages Pages;

struct Map {
    LevelSet *set;
    MapOptions options;
    char *title, *author;
    MapWins *wins; /* may be NULL */
    guint layers;  /* how many maps each level gets */
    PangoContext *fonts;
    GHashTable *recordings; /* a recording of each sprite */
    Box body;               /* the paper inside its margins, above the footer */
    Map *inner;             /* for a booklet or a poster: the pages that it arranges on sheets */
    Pages *pages;           /* NULL for those, and for a picture */
    gboolean is_poster;     /* this is a poster's inner map */
    gboolean is_linked;     /* while it is being written as a PDF */
};

/* What a board shows. It owns nothing. */
typedef struct {
    const Scene *scene;
    int layer;
    const GArray *route; /* may be NULL */
} BoardContent;

/* The size of ordinary text in a box. It shrinks more slowly than the box, to stay legible. */
static inline double map_text_size(Box box)
{
    double share_of_a4 = box.width * box.height / (770 * 500);

    return 10 * pow(share_of_a4, share_of_a4 < 1 ? 0.3 : 0.5);
}

/* How many groups of `size` it takes to hold `count`. */
static inline guint divide_rounding_up(guint count, guint size)
{
    return (count + size - 1) / size;
}

static inline gboolean map_is_atlas(const Map *map)
{
    return map->options.kind != MAP_DESIGN_PAPER && map->options.count > 1 &&
           map->options.count == level_set_count(map->set);
}

static inline void map_set_grey(cairo_t *cr, double grey)
{
    cairo_set_source_rgb(cr, grey, grey, grey);
}

/* arrangement.c */
void map_paint_panels(Map *map, cairo_t *cr, guint skipped);

/* map.c */
void map_paint_footer(Map *map, cairo_t *cr, guint page);
char *map_level_number(const Map *map, guint index);
char *map_level_label(const Map *map, guint index);

/* text.c */
PangoContext *map_fonts_new(void);
PangoLayout *map_text_new(Map *map, const char *text, double size, PangoWeight weight);
PangoLayout *map_text_new_number(Map *map, guint number, double size, PangoWeight weight);
void map_text_ellipsize(PangoLayout *text, double width);
void map_text_fit(PangoLayout *text, double width, double height);
double map_text_width(PangoLayout *text);
double map_text_height(PangoLayout *text);
double map_text_baseline(PangoLayout *text);
void map_text_show(cairo_t *cr, PangoLayout *text, double x, double y, double grey);
void map_text_show_centred(cairo_t *cr, PangoLayout *text, double x, double y, double grey);
void map_paint_line(cairo_t *cr, double x, double y, double width, double thickness, double grey);

/* board.c */
void map_paint_sprite(Map *map, cairo_t *cr, SpriteId sprite_id, double x, double y, double size);
void map_paint_squares(Map *map, cairo_t *cr, const BoardContent *content, Box box);
void map_paint_board(Map *map, cairo_t *cr, const BoardContent *content, Box box, double gutter);

/* route.c */
void map_paint_route(cairo_t *cr, const GArray *route, Ink ink);
void map_paint_route_part(cairo_t *cr, const GArray *route, Ink ink, gboolean is_first);

/* legend.c */
typedef struct Legend Legend;
Legend *legend_new(Map *map, const Level *level, int layer, double text_size);
void legend_free(Legend *legend);
double legend_column_width(const Legend *legend);
double legend_fit(Legend *legend, double width, double max_height);
void legend_paint(const Legend *legend, cairo_t *cr, double x, double y);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Legend, legend_free)

/* panel.c */
double map_panel_text_size(const Map *map, Box box);
void map_paint_panel(Map *map, cairo_t *cr, guint index, int layer, Box box);

/* joins.c */
void map_paint_joins(Map *map, cairo_t *cr);
