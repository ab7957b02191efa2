/* The pictures, by the file that draws them. */
#pragma once

#include "games/kye/art.h"
#include "games/pen/pen.h"

/* For a shape that is traced facing right. */
static inline Pen kye_facing(Pen pen, KyeHeading heading)
{
    return pen_turned(pen, -90.0 * heading);
}

/* walls.c */
void kye_draw_floor(Pen pen, KyeTheme theme);
void kye_draw_wall(Pen pen, KyeTheme theme, KyeCorners round, unsigned joins);
void kye_draw_wall_brush(Pen pen);

/* fixtures.c */
void kye_draw_soft_block(Pen pen);
void kye_draw_diamond(Pen pen);
void kye_draw_glint(Pen pen, unsigned frame);
void kye_draw_door(Pen pen, KyeHeading heading);

/* blocks.c */
void kye_draw_block(Pen pen);
void kye_draw_round_block(Pen pen);
void kye_draw_clocker(Pen pen);
void kye_draw_anti_clocker(Pen pen);
void kye_draw_timer(Pen pen, unsigned digit);
void kye_draw_sticker(Pen pen, KyeHeading sticky_side);
void kye_draw_hungry_blacky(Pen pen);
void kye_draw_full_blacky(Pen pen);

/* movers.c */
void kye_draw_slider(Pen pen, KyeHeading heading);
void kye_draw_rocky(Pen pen, KyeHeading heading);
void kye_draw_bouncer(Pen pen, KyeHeading heading);
void kye_draw_autoslider(Pen pen, KyeHeading heading);
void kye_draw_autorocky(Pen pen, KyeHeading heading);

/* beasts.c */
void kye_draw_twister(Pen pen, unsigned frame);
void kye_draw_gnasher(Pen pen, unsigned frame);
void kye_draw_blob(Pen pen, unsigned frame);
void kye_draw_virus(Pen pen, unsigned frame);
void kye_draw_spike(Pen pen, unsigned frame);

/* player.c */
void kye_draw_player(Pen pen, unsigned gaze);
void kye_draw_ghost(Pen pen);
void kye_draw_fallen(Pen pen);
void kye_draw_triumphant(Pen pen);
void kye_draw_burst(Pen pen, unsigned frame);
void kye_draw_halo(Pen pen, unsigned frame);
