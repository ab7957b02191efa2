/* What stands round the maze: the score and prompts above, and panels at the sides. */
#pragma once

#include "core/model/game-arcade.h"

/* In squares. */
#define MAZE_HEADER 3.5F
#define MAZE_LEAST_WING 7.5F
#define MAZE_FOOTER 2.0F

/* A sign's style is a Hue and any of these. It has `count` of its sprite, in a row. */
enum {
    MAZE_SIGN_HUE = 0xff,
    MAZE_SIGN_CENTRED = 1 << 8,
    MAZE_SIGN_RIGHT = 1 << 9,
    MAZE_SIGN_FAINT = 1 << 10,
    MAZE_SIGN_FRAME = 1 << 11,
    MAZE_SIGN_PLAQUE = 1 << 12, /* large letters in a frame */
};

GArray *maze_show_signs(const State *game_state, const Cabinet *cabinet);
void maze_paint_sign(cairo_t *cr, const Sign *sign, Ink ink, TraceTextFunc trace_text);
