/* The tools that the games' pictures are drawn with, so that they share one palette, one light
 * (from the top left) and one outline.
 *
 * A picture is drawn on a grid of 32 by 32, as a classic icon was. Outlines are 1 wide, so an edge
 * placed on a half covers whole pixels. Trace one or more shapes, then finish them with a hue. */
#pragma once

#include <cairo.h>

#include "core/model/scene.h"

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
    HUE_PLATE,
    HUE_COAL,
    HUE_NIGHT,
    HUE_GREEN,
    HUE_MINT,
    HUE_TEAL,
    HUE_ICE,
    HUE_BLUE,
    HUE_NAVY, /* black on paper */
    HUE_VIOLET,
    HUE_MAGENTA,
    HUE_CANDY,
    HUE_RED,
    HUE_CRIMSON, /* red, but black on paper */
    HUE_ORANGE,
    HUE_WOOD,
    HUE_SOIL,
    HUE_LEMON,
    HUE_MOSS, /* the rest are kinds of masonry, each with a floor to go with it */
    HUE_MOSS_FLOOR,
    HUE_BRICK,
    HUE_BRICK_FLOOR,
    HUE_HEATHER,
    HUE_HEATHER_FLOOR,
    HUE_BRONZE,
    HUE_BRONZE_FLOOR,
    HUE_SLATE,
    HUE_SLATE_FLOOR,
    HUES,
} Hue;

typedef enum {
    TONE_LIGHT,
    TONE_BASE,
    TONE_SHADE,
    TONES,
} Tone;

typedef struct {
    cairo_t *cr;
    Ink ink;
    /* Applies to shapes alone: the light and the outline stay as they are when a piece turns. */
    cairo_matrix_t pose;
} Pen;

/* Draws a sprite in the unit square, and leaves the context as it was. */
void pen_paint(cairo_t *cr, SpriteId sprite_id, Ink ink, void (*draw)(Pen pen, SpriteId sprite_id));

/* Transforms. Each returns a new pen; turning, mirroring and scaling are about the middle. */
Pen pen_moved(Pen pen, double dx, double dy);
Pen pen_scaled(Pen pen, double sx, double sy);
Pen pen_mirrored(Pen pen);
Pen pen_turned(Pen pen, double degrees_clockwise);

/* Shapes. A path is written as in SVG, with M, L, Q, C and Z only. Angles are in degrees. */
void pen_path(Pen pen, const char *path);
void pen_point(Pen pen, double x, double y);
void pen_arc(Pen pen, double x, double y, double radius, double from, double to);
void pen_oval(Pen pen, double x, double y, double x_radius, double y_radius);
void pen_circle(Pen pen, double x, double y, double radius);
void pen_box(Pen pen, double x, double y, double width, double height, double radius);
void pen_star(Pen pen, int points, double inner_radius, double outer_radius);
void pen_numeral(Pen pen, unsigned digit); /* a line to be stroked, 8 by 12, in the middle */

/* Every square piece has one size, as has every round one. */
void pen_square_body(Pen pen);
void pen_round_body(Pen pen);

/* Finishes. Each uses up the shapes traced so far. */
void pen_fill(Pen pen, Hue hue);
void pen_outlined(Pen pen, Hue hue);
void pen_line(Pen pen, Hue hue, double width);
void pen_dashed(Pen pen, Hue hue);
void pen_solid(Pen pen, Hue hue); /* lit, shaded and outlined, and casting a shadow */

/* Finishes that black and white does without. */
void pen_tint(Pen pen, Hue hue, Tone tone, double opacity);
void pen_gloss(Pen pen);

/* A fine line in a hue's own shade, or in black on paper. */
void pen_groove(Pen pen, Hue hue);

/* A faint line, for the texture of walls in black and white, which must not drown the pieces. */
void pen_texture(Pen pen);

/* Whole pictures. */
void pen_draw_floor(Pen pen);
void pen_draw_unknown(Pen pen); /* in the editor, a character that the game does not know */
void pen_draw_sparkle(Pen pen, double x, double y, double radius);
