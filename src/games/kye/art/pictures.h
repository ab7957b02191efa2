/* The pictures, by the file that draws them. */
#pragma once

#include "pen.h"

/* walls.c */
void kye_draw_wall(KyePen pen, KyeCorners round, unsigned joins);
void kye_draw_wall_brush(KyePen pen);

/* fixtures.c */
void kye_draw_floor(KyePen pen);
void kye_draw_soft_block(KyePen pen);
void kye_draw_diamond(KyePen pen);
void kye_draw_door(KyePen pen, KyeHeading heading);
void kye_draw_unknown(KyePen pen);

/* blocks.c */
void kye_draw_block(KyePen pen);
void kye_draw_round_block(KyePen pen);
void kye_draw_clocker(KyePen pen);
void kye_draw_anti_clocker(KyePen pen);
void kye_draw_timer(KyePen pen, unsigned digit);
void kye_draw_sticker(KyePen pen, KyeHeading sticky_side);
void kye_draw_hungry_blacky(KyePen pen);
void kye_draw_full_blacky(KyePen pen);

/* movers.c */
void kye_draw_slider(KyePen pen, KyeHeading heading);
void kye_draw_rocky(KyePen pen, KyeHeading heading);
void kye_draw_bouncer(KyePen pen, KyeHeading heading);
void kye_draw_autoslider(KyePen pen, KyeHeading heading);
void kye_draw_autorocky(KyePen pen, KyeHeading heading);

/* beasts.c */
void kye_draw_twister(KyePen pen, unsigned frame);
void kye_draw_gnasher(KyePen pen, unsigned frame);
void kye_draw_blob(KyePen pen, unsigned frame);
void kye_draw_virus(KyePen pen, unsigned frame);
void kye_draw_spike(KyePen pen, unsigned frame);

/* player.c */
void kye_draw_player(KyePen pen, unsigned gaze);
void kye_draw_ghost(KyePen pen);
void kye_draw_fallen(KyePen pen);
void kye_draw_triumphant(KyePen pen);
void kye_draw_burst(KyePen pen, unsigned frame);
void kye_draw_halo(KyePen pen, unsigned frame);
void kye_draw_sparkle(KyePen pen, double x, double y, double radius);
