/* From a sprite to the function that draws it. */
#include "pictures.h"

#define LARGE_SCALE 0.86

static MazeDrawing *const drawings[MAZE_ART_PICTURES] = {
    [MAZE_ART_FLOOR] = maze_draw_floor,      [MAZE_ART_WALL] = maze_draw_wall,
    [MAZE_ART_DOOR] = maze_draw_door,        [MAZE_ART_WALL_BLOCK] = maze_draw_wall_block,
    [MAZE_ART_DOT] = maze_draw_dot,          [MAZE_ART_PILL] = maze_draw_pill,
    [MAZE_ART_UNKNOWN] = maze_draw_unknown,  [MAZE_ART_PRIZE] = maze_draw_prize,
    [MAZE_ART_POINTS] = maze_draw_points,    [MAZE_ART_FACE] = maze_draw_face,
    [MAZE_ART_GLAD_FACE] = maze_draw_face,   [MAZE_ART_DAZED_FACE] = maze_draw_face,
    [MAZE_ART_RUNNER] = maze_draw_runner,    [MAZE_ART_SWOON] = maze_draw_swoon,
    [MAZE_ART_SPARKLE] = maze_draw_sparkle,  [MAZE_ART_ARROW] = maze_draw_arrow,
    [MAZE_ART_POINTER] = maze_draw_pointer,  [MAZE_ART_GHOST] = maze_draw_ghost,
    [MAZE_ART_BLUE_GHOST] = maze_draw_ghost, [MAZE_ART_WHITE_GHOST] = maze_draw_ghost,
    [MAZE_ART_EYES] = maze_draw_eyes,        [MAZE_ART_ROUTE] = maze_draw_route,
    [MAZE_ART_TARGET] = maze_draw_target,    [MAZE_ART_SIGHT] = maze_draw_sight,
    [MAZE_ART_BOUNDS] = maze_draw_bounds,    [MAZE_ART_CLOAK] = maze_draw_empty_cloak,
};

static void draw(Pen pen, SpriteId sprite_id)
{
    MazeSpriteParts parts = {sprite_id & 0xff, sprite_id >> 8 & 0xff, sprite_id >> 16 & 0xf,
                             sprite_id >> 20 & 0xff};

    if (sprite_id & MAZE_SPRITE_LARGE)
        pen = pen_scaled(pen, LARGE_SCALE, LARGE_SCALE);
    drawings[parts.picture](pen, parts);
}

void maze_paint(cairo_t *cr, SpriteId sprite_id, Ink ink)
{
    pen_paint(cr, sprite_id, ink, draw);
}
