/* From a sprite to the function that draws it. */
#include "pictures.h"

static void (*const stills[KYE_ART_PICTURES])(Pen pen) = {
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
    [KYE_ART_REBORN] = kye_draw_halo, [KYE_ART_GLINT] = kye_draw_glint,
};

/* Those that are drawn from their row of the table. */
static void draw_by_kind(Pen pen, KyeThing thing, unsigned variant, KyeTheme theme)
{
    const KyeThingInfo *info = &kye_things[thing];

    switch (info->kind) {
    case KYE_KIND_PLAYER:
        kye_draw_player(pen, variant);
        break;
    case KYE_KIND_WALL:
        kye_draw_wall(pen, theme, info->round_corners, variant);
        break;
    case KYE_KIND_TIMER:
        kye_draw_timer(pen, info->digit);
        break;
    case KYE_KIND_DOOR:
        kye_draw_door(pen, info->heading);
        break;
    case KYE_KIND_SLIDER:
        kye_draw_slider(pen, info->heading);
        break;
    case KYE_KIND_ROCKY:
        kye_draw_rocky(pen, info->heading);
        break;
    case KYE_KIND_BOUNCER:
        kye_draw_bouncer(pen, info->heading);
        break;
    case KYE_KIND_STICKER:
        kye_draw_sticker(pen, info->heading);
        break;
    case KYE_KIND_SHOOTER:
        if (kye_is(info->missile, KYE_KIND_ROCKY))
            kye_draw_autorocky(pen, info->heading);
        else
            kye_draw_autoslider(pen, info->heading);
        break;
    default:
        pen_draw_unknown(pen);
    }
}

static void draw(Pen pen, SpriteId sprite_id)
{
    unsigned picture = sprite_id & 0xff;
    unsigned variant = (sprite_id & ((1U << KYE_THEME_SHIFT) - 1)) >> 8;
    KyeTheme theme = (sprite_id >> KYE_THEME_SHIFT) % KYE_THEMES;

    if (picture >= KYE_ART_PICTURES)
        pen_draw_unknown(pen);
    else if (picture == KYE_EMPTY)
        kye_draw_floor(pen, theme);
    else if (stills[picture])
        stills[picture](pen);
    else if (animations[picture])
        animations[picture](pen, variant % KYE_ART_FRAMES);
    else if (picture < KYE_THINGS)
        draw_by_kind(pen, picture, variant, theme);
}

void kye_paint(cairo_t *cr, SpriteId sprite_id, Ink ink)
{
    pen_paint(cr, sprite_id, ink, draw);
}
