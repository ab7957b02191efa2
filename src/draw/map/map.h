/*
 * Levels as pages, for the printer, the preview, exports and the tool.
 *
 * Any thread may make a map, but only that thread may use it, since Pango's default font map is per
 * thread. Making one never plays or searches: that is done beforehand, by wins.h.
 */
#pragma once

#include "draw/painter.h"

#define MAP_MOST_POSTER_SHEETS 10 /* each way */
#define MAP_LARGEST_SQUARE 128
#define MAP_USUAL_SQUARE 32

/* In points, as the page is read. */
typedef struct {
    double width, height;
    double margin; /* the least that the printer needs; the map may leave more */
} Paper;

typedef enum {
    MAP_MAPS,         /* all of several levels make an atlas, with contents */
    MAP_DESIGN_PAPER, /* one page of empty grids, each with the full legend */
    MAP_BOOK,         /* a cover, contents, the pieces, the levels, hints and walkthroughs */
    MAP_WALKTHROUGH,  /* of each level that has one; if none has, a page that says so */
    MAP_POSTER,       /* the first of the levels, over several sheets */
    MAP_PICTURE,      /* the first of the levels' board alone, with no paper round it */
} MapKind;

typedef struct MapWins MapWins; /* wins.h */

/* A kind ignores the options that are not for it. */
typedef struct {
    const char *title;
    Paper paper;
    guint first, count; /* which levels */
    guint per_page;     /* for maps, design paper and a book; 0 lets a book choose */
    Ink ink;
    MapKind kind;
    gboolean hides_names, hides_hints;

    /* Maps */
    gboolean shows_layers; /* where a game has several, each after the first gets a map too */
    gboolean shows_routes;

    /* A book */
    const char *author; /* may be NULL */
    gboolean hides_walkthroughs;
    gboolean is_booklet; /* each page is a side of a sheet, with two of the book's on it */

    guint columns, rows; /* a poster's sheets */
    guint square;        /* a picture's pixels to a square */

    const MapWins *wins; /* for routes, further hints and walkthroughs; may be NULL */
} MapOptions;

typedef struct Map Map;

/* A file's name as a title, which the caller frees: “MY_LEVELS.KYE” gives “My Levels”. */
char *map_title_for(const char *name, const Game *game);

/* The options' paper, turned whichever way makes a poster's board larger. */
Paper map_best_poster_paper(const LevelSet *set, const MapOptions *options);

/* Likewise for two maps to a page: upright for wide boards, and on its side for tall ones. */
Paper map_best_paper_for_two(const LevelSet *set, const MapOptions *options);

/*
 * Takes a reference to the set and to the wins, and copies the options and their texts. The caller
 * frees the map.
 */
Map *map_new(const LevelSet *set, const MapOptions *options);
void map_free(Map *map);

/* The map owns these. A picture's paper is its own size, with a point to a pixel. */
const MapOptions *map_options(const Map *map);

guint map_page_count(const Map *map);

/* Paints in points from the paper's top left, and leaves the paper itself unpainted. */
void map_paint_page(Map *map, cairo_t *cr, guint page);

/* A page on white, with `scale` pixels to the point, as a new image that the caller destroys. */
cairo_surface_t *map_page_to_image(Map *map, guint page, double scale);

/* A level's board alone, in colour, with `square` pixels to a square, likewise. */
cairo_surface_t *map_board_to_image(const LevelSet *set, guint index, guint square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)
