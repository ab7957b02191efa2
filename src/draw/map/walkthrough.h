/* A walkthrough on paper. Arguments are borrowed, and lengths are in points. */
#pragma once

#include "core/solve/walkthrough.h"
#include "private.h"

/* walkthrough.c: whole pages, each with its heading, that fill the map's body. They count from 0.
 */
guint map_walkthrough_page_count(Map *map, const Walkthrough *walkthrough);
void map_paint_walkthrough(Map *map, cairo_t *cr, const Walkthrough *walkthrough, guint page);

/* walkthrough-snapshot.c */
typedef struct {
    const Walkthrough *walkthrough;
    const Leg *leg;
    Area window; /* the squares that are shown */
    double square, text_size;
    double height; /* with the numbers along its top */
} Snapshot;

Snapshot snapshot_fit(const Walkthrough *walkthrough, guint leg, Box most, double text_size);
void snapshot_paint(const Snapshot *snapshot, Map *map, cairo_t *cr, double x, double y);

/* In squares: a frame round a track's end, and a broad arrow if it has a length. */
void map_paint_track(cairo_t *cr, const GArray *track, Ink ink);

/* walkthrough-key.c: what the marks mean, across the body. Returns its height; `cr` may be
 * NULL, to measure it. */
double map_paint_walkthrough_key(Map *map, cairo_t *cr, const Walkthrough *walkthrough, double y,
                                 double text_size);

/* walkthrough-badges.c: an instruction's number, round its middle; and all of a snapshot's. */
void map_paint_badge(Map *map, cairo_t *cr, const Leg *leg, guint instruction, double x, double y,
                     double text_size);
void snapshot_paint_badges(const Snapshot *snapshot, Map *map, cairo_t *cr, Box board);

/* The colour of the player's way, or of a piece's. */
static inline void map_set_line_colour(cairo_t *cr, Ink ink, gboolean is_piece)
{
    if (ink != INK_COLOUR)
        map_set_grey(cr, GREY_TEXT);
    else if (is_piece)
        cairo_set_source_rgb(cr, 0.05, 0.3, 0.8);
    else
        cairo_set_source_rgb(cr, 0.85, 0.05, 0.2);
}

static inline const Instruction *leg_instruction(const Leg *leg, guint index)
{
    return &g_array_index(leg->instructions, Instruction, index);
}

static inline Point line_end(const GArray *line)
{
    return g_array_index(line, Point, line->len - 1);
}
