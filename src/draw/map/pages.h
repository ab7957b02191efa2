/*
 * The parts of an atlas or a book, and the pages that each takes. Pages count from 0, and an
 * `index` is a level's place in its set. As in private.h, the caller owns what is returned.
 */
#pragma once

#include "private.h"

/* In the order in which they are printed. Any may have no pages. */
typedef enum {
    PART_COVER,
    PART_CONTENTS,
    PART_PIECES,
    PART_JOINS,
    PART_LEVELS,
    PART_NUDGES,
    PART_METHODS,
    PART_WALKTHROUGHS,
    PART_COUNT,
} Part;

/* pages.c */
Pages *pages_new(Map *map);
void pages_free(Pages *pages);
void map_paint_parts(Map *map, cairo_t *cr, guint page);
guint map_part_start(const Map *map, Part part); /* that of PART_COUNT is the end */
const char *map_part_title(const Map *map, Part part);
Box map_paint_references(Map *map, cairo_t *cr, guint index, Box box);
guint map_level_page(const Map *map, guint index);
gboolean map_find_walkthrough_page(const Map *map, guint index, guint *page);

static inline gboolean map_has_part(const Map *map, Part part)
{
    return map_part_start(map, part + 1) > map_part_start(map, part);
}

/* heading.c */
Box map_below_heading(const Map *map);
void map_paint_heading(Map *map, cairo_t *cr, const char *title, const char *note);
char *map_summary(const Map *map);

/* links.c */
void map_mark_page(const Map *map, cairo_t *cr, guint page);
void map_link(const Map *map, cairo_t *cr, Box box, guint page);
void map_describe_pdf(Map *map, cairo_surface_t *pdf);
double map_paint_reference(Map *map, cairo_t *cr, const char *text, guint page, Box line);

/* cover.c */
void map_paint_cover(Map *map, cairo_t *cr);

/* contents.c */
guint map_contents_page_count(const Map *map);
void map_paint_contents(Map *map, cairo_t *cr, guint page);

/* pieces.c */
GPtrArray *map_list_pieces(const Map *map, guint first, guint count);
gboolean map_has_pieces(const Map *map);
void map_paint_parade(Map *map, cairo_t *cr, Box box, double alignment);
void map_paint_pieces(Map *map, cairo_t *cr);

/* further-hints.c, for PART_NUDGES and PART_METHODS */
typedef struct FurtherHints FurtherHints;
FurtherHints *further_hints_new(Map *map, Part part, guint first_number);
void further_hints_free(FurtherHints *hints);
guint further_hints_count(const FurtherHints *hints);
guint further_hints_page_count(const FurtherHints *hints);
gboolean further_hints_find(const FurtherHints *hints, guint index, guint *number, guint *page);
void further_hints_paint(const FurtherHints *hints, cairo_t *cr, guint page);

/* booklet.c and poster.c, which arrange the pages of `map->inner` on sheets */
MapOptions booklet_inner_options(const MapOptions *options);
guint booklet_side_count(const Map *map);
void booklet_paint_side(Map *map, cairo_t *cr, guint side);
MapOptions poster_inner_options(const MapOptions *options);
void poster_paint_sheet(Map *map, cairo_t *cr, guint number);

/* picture.c */
Paper map_picture_size(const LevelSet *set, const MapOptions *options);
void map_paint_picture(Map *map, cairo_t *cr);
cairo_surface_t *map_picture_to_image(Map *map);
