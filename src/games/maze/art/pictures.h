/* The functions that draw each picture, on the pen's grid. */
#pragma once

#include "games/maze/art.h"
#include "games/pen/pen.h"

/* The parts of a sprite. */
typedef struct {
    MazePicture picture;
    unsigned variant;
    MazeHeading heading; /* MAZE_NO_HEADING looks straight out */
    unsigned frame;
} MazeSpriteParts;

typedef void MazeDrawing(Pen pen, MazeSpriteParts parts);

/* walls.c */
MazeDrawing maze_draw_floor, maze_draw_wall, maze_draw_door, maze_draw_wall_block,
    maze_draw_unknown;
Hue maze_wall_hue(unsigned colour);

/* food.c */
MazeDrawing maze_draw_dot, maze_draw_pill, maze_draw_prize, maze_draw_points;

/* dormouse.c */
MazeDrawing maze_draw_face, maze_draw_runner, maze_draw_swoon, maze_draw_sparkle;

/* cloaks.c */
MazeDrawing maze_draw_ghost, maze_draw_eyes, maze_draw_empty_cloak;
Hue maze_ghost_hue(unsigned ghost);

/* signs.c */
MazeDrawing maze_draw_arrow, maze_draw_pointer, maze_draw_route, maze_draw_target, maze_draw_sight,
    maze_draw_bounds;

/* For a picture that is drawn heading up. */
static inline Pen maze_facing(Pen pen, MazeHeading heading)
{
    return pen_turned(pen, 90.0 * heading);
}
