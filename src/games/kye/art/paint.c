/* From a sprite to the function that draws it. */
#include "pictures.h"

static void (*const stills[KYE_ART_PICTURES])(Pen pen) = {
    [KYE_EMPTY] = pen_draw_floor,
    [KYE_SOFT_BLOCK] = kye_draw_soft_block,
    [KYE_DIAMOND] = kye_draw_diamond,
    [KYE_BLOCK] = kye_draw_block,
    [KYE_ROUND_BLOCK] = kye_draw_round_block,
    [KYE_CLOCKER] = kye_draw_clocker,
    [KYE_ANTI_CLOCKER] = kye_draw_anti_clocker,
    [KYE_HUNGRY_BLACKY] = kye_draw_hungry_blacky,
    [KYE_FULL_BLACKY] = kye_draw_full_blacky,
    [KYE_ART_GHOST] = kye_draw_ghost,
    [KYE_ART_FALLEN] = kye_draw_fallen,
    [KYE_ART_TRIUMPHANT] = kye_draw_triumphant,
    [KYE_ART_UNKNOWN] = pen_draw_unknown,
    [KYE_ART_WALL_BRUSH] = kye_draw_wall_brush,
};

static void (*const animations[KYE_ART_PICTURES])(Pen pen, unsigned frame) = {
    [KYE_TWISTER] = kye_draw_twister, [KYE_GNASHER] = kye_draw_gnasher,
    [KYE_BLOB] = kye_draw_blob,       [KYE_VIRUS] = kye_draw_virus,
    [KYE_SPIKE] = kye_draw_spike,     [KYE_ART_HURT] = kye_draw_burst,
    [KYE_ART_REBORN] = kye_draw_halo,
};

static const struct {
    KyeThing first;
    void (*draw)(Pen pen, KyeHeading heading);
} headed[] = {
    {KYE_DOOR, kye_draw_door},           {KYE_AUTOSLIDER, kye_draw_autoslider},
    {KYE_AUTOROCKY, kye_draw_autorocky}, {KYE_SLIDER, kye_draw_slider},
    {KYE_ROCKY, kye_draw_rocky},         {KYE_BOUNCER, kye_draw_bouncer},
};

static void draw_headed(Pen pen, KyeThing thing)
{
    for (gsize i = 0; i < G_N_ELEMENTS(headed); i++)
        if (kye_is_headed(thing, headed[i].first))
            headed[i].draw(pen, thing - headed[i].first);
}

static void draw(Pen pen, SpriteId sprite_id)
{
    unsigned picture = sprite_id & 0xff;
    unsigned variant = sprite_id >> 8;

    if (picture >= KYE_ART_PICTURES)
        pen_draw_unknown(pen);
    else if (stills[picture])
        stills[picture](pen);
    else if (animations[picture])
        animations[picture](pen, variant % KYE_ART_FRAMES);
    else if (picture == KYE_PLAYER)
        kye_draw_player(pen, variant);
    else if (kye_is_wall(picture))
        kye_draw_wall(pen, kye_round_corners(picture), variant);
    else if (kye_is_timer(picture))
        kye_draw_timer(pen, picture - KYE_TIMER);
    else if (kye_is_sticker(picture))
        kye_draw_sticker(pen, picture == KYE_STICKER_VERTICAL ? KYE_UP : KYE_RIGHT);
    else
        draw_headed(pen, picture);
}

void kye_paint(cairo_t *cr, SpriteId sprite_id, Ink ink)
{
    pen_paint(cr, sprite_id, ink, draw);
}
