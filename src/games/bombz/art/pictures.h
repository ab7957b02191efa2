/* The pictures, by the file that draws them. */
#pragma once

#include "games/bombz/art.h"
#include "games/pen/pen.h"

/* metal.c */
void bombz_draw_metal(Pen pen, unsigned joins);

/* ground.c */
void bombz_draw_earth(Pen pen, unsigned variant);
void bombz_draw_fence(Pen pen);

/* bombs.c */
void bombz_draw_bomb(Pen pen, unsigned variant);
void bombz_draw_lit_bomb(Pen pen, unsigned variant, unsigned frame);
void bombz_draw_match(Pen pen);
void bombz_draw_no_match(Pen pen);
void bombz_draw_clock(Pen pen);

/* fire.c */
void bombz_draw_flash(Pen pen, unsigned frame);
void bombz_draw_fire(Pen pen, unsigned above, unsigned below);
void bombz_draw_soot(Pen pen, unsigned joins, unsigned variant);
void bombz_draw_difficulty(Pen pen, unsigned difficulty);
void bombz_draw_spark(Pen pen, unsigned frame);
void bombz_draw_shard(Pen pen, unsigned frame);
void bombz_draw_smoke(Pen pen, unsigned frame);
void bombz_draw_scorched(Pen pen);
void bombz_draw_doomed(Pen pen);

/* pusher.c */
void bombz_draw_pusher(Pen pen, unsigned heading, unsigned frame);
void bombz_draw_pusher_with_match(Pen pen, unsigned heading, unsigned frame);
void bombz_draw_triumphant(Pen pen);
void bombz_draw_wrecked(Pen pen);
void bombz_draw_ghost(Pen pen);
