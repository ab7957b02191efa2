/* What one gesture draws. It is a pure function, so what is previewed is what is committed. */
#pragma once

#include "core/model/game.h"

typedef enum {
    TOOL_PENCIL,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILLED_RECTANGLE,
    TOOL_OVAL,
    TOOL_FILL,
    TOOL_REPLACE,
    TOOL_ERASER, /* from here on, they have no use for the item */
    TOOL_PICKER,
    TOOL_MARQUEE,
    TOOL_COUNT,
} Tool;

typedef struct {
    Tool tool;
    const Item *item;
    gboolean mirrors_left_right, mirrors_top_bottom;
    gboolean is_opaque; /* a selection's empty squares erase what they cover */
    gboolean selects_one_layer;
    int size; /* of the nib, in squares; 0 is as 1 */
} Brush;

enum {
    BRUSH_SIZE_COUNT = 4
};

/* For pixel art. */
extern const int brush_sizes[BRUSH_SIZE_COUNT];

/* The box round what the brush covers when it is on a square. Only the pencil, the eraser and the
 * tools that draw lines have a nib. */
Area brush_nib(Brush brush, Point square);

typedef struct {
    Brush brush;
    gboolean erases;
    const Point *path; /* the squares that the pointer was seen on; at least one */
    guint length;
    const LevelSet *set; /* where the level is, for an item that is a gesture */
    guint index;
} Stroke;

/* The level with the stroke drawn on it. */
Level *stroke_draw(const Stroke *stroke, const Game *game, const Level *base);

/* Draws on one square as far as the game allows, moving a unique item from where it was. */
void draw_cell(const Game *game, Level *level, int layer, Point square, Cell cell);
