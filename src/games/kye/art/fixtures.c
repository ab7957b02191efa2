/* What lies still on the board, walls apart. */
#include "pictures.h"

void kye_draw_floor(KyePen pen)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    kye_fill(pen, HUE_FLOOR);
}

/* A puffy marshmallow biscuit. It is pale because levels lay these by the hundred. */
void kye_draw_soft_block(KyePen pen)
{
    static const char scallops[] = "C6.5 2 11 2 12.3 5.3 C13.5 1.6 18.5 1.6 19.7 5.3 "
                                   "C21 2 25.5 2 27.7 4.3";

    kye_path(pen, "M4.3 4.3");
    for (int side = 0; side < 4; side++)
        kye_path(kye_turned(pen, 90 * side), scallops);
    kye_path(pen, "Z");
    kye_solid(pen, HUE_CANDY);

    for (int dimple = 0; dimple < 4; dimple++)
        kye_circle(kye_turned(pen, 90 * dimple), 12.5, 12.5, 0.5);
    kye_groove(pen, HUE_CANDY);
}

void kye_draw_diamond(KyePen pen)
{
    static const char gem[] = "M8.5 4.5 L23.5 4.5 L30.5 12.5 L16 29.5 L1.5 12.5 Z";

    kye_path(pen, gem);
    kye_solid(pen, HUE_ICE);
    /* Facets take the place of the bevel. */
    kye_path(pen, gem);
    kye_fill(pen, HUE_ICE);
    kye_path(pen, "M16 4.5 L21.5 12.5 L10.5 12.5 Z M1.5 12.5 L10.5 12.5 L16 29.5 Z");
    kye_tint(pen, HUE_ICE, TONE_LIGHT, 0.9);
    kye_path(pen, "M8.5 4.5 L10.5 12.5 L1.5 12.5 Z");
    kye_gloss(pen);
    kye_path(pen, "M23.5 4.5 L30.5 12.5 L16 29.5 L21.5 12.5 Z");
    kye_tint(pen, HUE_ICE, TONE_SHADE, 0.85);
    kye_path(pen, "M1.5 12.5 L30.5 12.5 M8.5 4.5 L10.5 12.5 L16 29.5 L21.5 12.5 L23.5 4.5 "
                  "M10.5 12.5 L16 4.5 L21.5 12.5");
    kye_groove(pen, HUE_ICE);
    kye_path(pen, gem);
    kye_line(pen, HUE_INK, OUTLINE);
    kye_star(kye_moved(pen, 5.5, -3.5), 4, 1.2, 5);
    kye_gloss(pen);
}

/* A mat between two rails, in Kye's own green since nothing else may use it. */
void kye_draw_door(KyePen pen, KyeHeading heading)
{
    pen = kye_facing(pen, heading);
    kye_path(pen, "M2 4 L30 4 L30 28 L2 28 Z");
    kye_fill(pen, HUE_MINT);
    for (int x = 0; x <= 11; x += 11)
        kye_path(kye_moved(pen, x, 0), "M4.5 8.5 L9.5 8.5 L17 16 L9.5 23.5 L4.5 23.5 L12 16 Z");
    kye_outlined(pen, pen.ink == INK_COLOUR ? HUE_GREEN : HUE_INK);
    kye_box(pen, 0.5, 0.5, 31, 4, 1);
    kye_box(pen, 0.5, 27.5, 31, 4, 1);
    kye_outlined(pen, HUE_STONE);
}

void kye_draw_unknown(KyePen pen)
{
    kye_square_body(pen);
    kye_dashed(pen, HUE_CRIMSON);
    kye_path(pen, "M11 12 C11 5.5 21 5.5 21 12 C21 15.5 16 15 16 19 M16 24.5 L16 24.6");
    kye_line(pen, HUE_CRIMSON, 3.5);
}
