/* From a sprite to the function that draws it. */
#include "pictures.h"

static const struct {
    void (*still)(Pen pen);
    void (*in_form)(Pen pen, unsigned variant);
    void (*in_frame)(Pen pen, unsigned frame);
    void (*in_both)(Pen pen, unsigned variant, unsigned frame);
} pictures[BOMBZ_ART_PICTURES] = {
    [BOMBZ_ART_FLOOR] = {pen_draw_floor},
    [BOMBZ_ART_EARTH] = {.in_form = bombz_draw_earth},
    [BOMBZ_ART_MATCH] = {bombz_draw_match},
    [BOMBZ_ART_FENCE] = {bombz_draw_fence},
    [BOMBZ_ART_METAL] = {.in_form = bombz_draw_metal},
    [BOMBZ_ART_BOMB] = {.in_form = bombz_draw_bomb},
    [BOMBZ_ART_LIT_BOMB] = {.in_both = bombz_draw_lit_bomb},
    [BOMBZ_ART_FLASH] = {.in_frame = bombz_draw_flash},
    [BOMBZ_ART_FIRE] = {.in_both = bombz_draw_fire},
    [BOMBZ_ART_PUSHER] = {.in_both = bombz_draw_pusher},
    [BOMBZ_ART_PUSHER_WITH_MATCH] = {.in_both = bombz_draw_pusher_with_match},
    [BOMBZ_ART_TRIUMPHANT] = {bombz_draw_triumphant},
    [BOMBZ_ART_WRECKED] = {bombz_draw_wrecked},
    [BOMBZ_ART_GHOST] = {bombz_draw_ghost},
    [BOMBZ_ART_SPARK] = {.in_frame = bombz_draw_spark},
    [BOMBZ_ART_SHARD] = {.in_frame = bombz_draw_shard},
    [BOMBZ_ART_SMOKE] = {.in_frame = bombz_draw_smoke},
    [BOMBZ_ART_CLOCK] = {bombz_draw_clock},
    [BOMBZ_ART_NO_MATCH] = {bombz_draw_no_match},
    [BOMBZ_ART_DIFFICULTY] = {.in_form = bombz_draw_difficulty},
    [BOMBZ_ART_UNKNOWN] = {pen_draw_unknown},
    [BOMBZ_ART_SCORCHED] = {bombz_draw_scorched},
    [BOMBZ_ART_DOOMED] = {bombz_draw_doomed},
};

static void draw(Pen pen, SpriteId sprite_id)
{
    unsigned picture = sprite_id & 0xff;
    unsigned variant = sprite_id >> 8 & 0xff;
    unsigned frame = sprite_id >> 16 & 0xff;
    unsigned scorch = sprite_id >> 24;

    if (scorch)
        bombz_draw_soot(pen, scorch & 0xf, (scorch >> 4) - 1);
    if (scorch && picture == BOMBZ_ART_FLOOR)
        return;
    if (picture >= BOMBZ_ART_PICTURES)
        pen_draw_unknown(pen);
    else if (pictures[picture].still)
        pictures[picture].still(pen);
    else if (pictures[picture].in_form)
        pictures[picture].in_form(pen, variant);
    else if (pictures[picture].in_frame)
        pictures[picture].in_frame(pen, frame);
    else
        pictures[picture].in_both(pen, variant, frame);
}

void bombz_paint(cairo_t *cr, SpriteId sprite_id, Ink ink)
{
    pen_paint(cr, sprite_id, ink, draw);
}
