/* What is laid over the maze to explain it: the ways to go, and what the ghosts have in mind. */
#include "pictures.h"

void maze_draw_arrow(Pen pen, MazeSpriteParts parts)
{
    pen_path(maze_facing(pen, parts.heading), "M16 5 L27 20 L16 16.5 L5 20 Z");
    pen_outlined(pen, HUE_WHITE);
}

void maze_draw_pointer(Pen pen, MazeSpriteParts parts)
{
    pen_circle(pen, MIDDLE, MIDDLE, 13);
    pen_line(pen, HUE_INK, 5);
    pen_circle(pen, MIDDLE, MIDDLE, 13);
    pen_line(pen, HUE_LEMON, 2.5);
}

/* Each ghost has a badge as well as a colour: a cross, a triangle, a square or a circle. */
static void trace_badge(Pen pen, unsigned ghost)
{
    static const char *const badges[MAZE_GHOSTS] = {
        "M16 9.5 L23.5 2 L30 8.5 L22.5 16 L30 23.5 L23.5 30 L16 22.5 L8.5 30 L2 23.5 L9.5 16 "
        "L2 8.5 L8.5 2 Z",
        "M16 1.5 L30.5 27 L1.5 27 Z",
        "M4.5 4.5 L27.5 4.5 L27.5 27.5 L4.5 27.5 Z",
        "M3 16 C3 -1.3 29 -1.3 29 16 C29 33.3 3 33.3 3 16 Z",
    };

    pen_path(pen, badges[ghost]);
}

/* Each keeps to a corner of its own, so that routes can share a corridor. */
void maze_draw_route(Pen pen, MazeSpriteParts parts)
{
    pen = pen_moved(pen, parts.variant % 2 ? 8 : -8, parts.variant / 2 ? 8 : -8);
    trace_badge(pen_scaled(pen, 0.48, 0.48), parts.variant);
    pen_outlined(pen, maze_ghost_hue(parts.variant));
}

static Hue line_hue(Pen pen, unsigned ghost)
{
    return pen.ink == INK_COLOUR ? maze_ghost_hue(ghost) : HUE_INK;
}

void maze_draw_target(Pen pen, MazeSpriteParts parts)
{
    trace_badge(pen, parts.variant);
    pen_tint(pen, maze_ghost_hue(parts.variant), TONE_BASE, 0.25);
    trace_badge(pen, parts.variant);
    pen_line(pen, line_hue(pen, parts.variant), 1.6);
}

void maze_draw_sight(Pen pen, MazeSpriteParts parts)
{
    pen = maze_facing(pen, parts.heading);
    pen_path(pen, "M2 0 L30 0 L30 32 L2 32 Z");
    pen_tint(pen, maze_ghost_hue(parts.variant), TONE_BASE, 0.3);
    pen_path(pen, "M8 9 Q16 0 24 9");
    pen_line(pen, line_hue(pen, parts.variant), 2.2);
}

void maze_draw_bounds(Pen pen, MazeSpriteParts parts)
{
    pen_path(maze_facing(pen, parts.heading), "M1 1 L31 1 L31 7 L7 7 L7 31 L1 31 Z");
    pen_outlined(pen, maze_ghost_hue(parts.variant));
}
