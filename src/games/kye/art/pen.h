/* The tools that all of Kye's pictures are drawn with, so that they share one palette, one light
 * (from the top left) and one outline.
 *
 * A picture is drawn on a grid of 32 by 32, as a classic icon was. Outlines are 1 wide, so an edge
 * placed on a half covers whole pixels. Trace one or more shapes, then finish them with a hue. */
#pragma once

#include "games/kye/art.h"

#include <cairo.h>

#define GRID 32.0
#define MIDDLE 16.0
#define OUTLINE 1.0
#define BODY_SIZE 29.0

typedef enum {
    HUE_INK,
    HUE_WHITE,
    HUE_CHALK, /* a sign on a coloured piece: white on the screen, but black on paper */
    HUE_FLOOR,
    HUE_STONE,
    HUE_STEEL,
    HUE_IRON,
    HUE_NIGHT,
    HUE_GREEN,
    HUE_MINT,
    HUE_TEAL,
    HUE_ICE,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_MAGENTA,
    HUE_CANDY,
    HUE_RED,
    HUE_CRIMSON, /* red, but black on paper */
    HUE_ORANGE,
    HUE_WOOD,
    HUE_LEMON,
    HUES,
} KyeHue;

typedef enum {
    TONE_LIGHT,
    TONE_BASE,
    TONE_SHADE,
    TONES,
} KyeTone;

typedef struct {
    cairo_t *cr;
    Ink ink;
    /* Applies to shapes alone: the light and the outline stay as they are when a piece turns. */
    cairo_matrix_t pose;
} KyePen;

/* Poses. Each returns a new pen; turning, mirroring and scaling are about the middle. */
KyePen kye_pen(cairo_t *cr, Ink ink);
KyePen kye_moved(KyePen pen, double dx, double dy);
KyePen kye_scaled(KyePen pen, double sx, double sy);
KyePen kye_mirrored(KyePen pen);
KyePen kye_turned(KyePen pen, double degrees_clockwise);
KyePen kye_facing(KyePen pen, KyeHeading heading); /* for a shape that is traced facing right */

/* Shapes. A path is written as in SVG, with M, L, Q, C and Z only. Angles are in degrees. */
void kye_path(KyePen pen, const char *path);
void kye_point(KyePen pen, double x, double y);
void kye_arc(KyePen pen, double x, double y, double radius, double from, double to);
void kye_oval(KyePen pen, double x, double y, double x_radius, double y_radius);
void kye_circle(KyePen pen, double x, double y, double radius);
void kye_box(KyePen pen, double x, double y, double width, double height, double radius);
void kye_star(KyePen pen, int points, double inner_radius, double outer_radius);

/* Every square piece has one size, as has every round one. */
void kye_square_body(KyePen pen);
void kye_round_body(KyePen pen);

/* Finishes. Each uses up the shapes traced so far. */
void kye_fill(KyePen pen, KyeHue hue);
void kye_outlined(KyePen pen, KyeHue hue);
void kye_line(KyePen pen, KyeHue hue, double width);
void kye_dashed(KyePen pen, KyeHue hue);
void kye_solid(KyePen pen, KyeHue hue); /* lit, shaded and outlined, and casting a shadow */

/* Finishes that black and white does without. */
void kye_tint(KyePen pen, KyeHue hue, KyeTone tone, double opacity);
void kye_gloss(KyePen pen);

/* A fine line in a hue's own shade, or in black on paper. */
void kye_groove(KyePen pen, KyeHue hue);
