/* What lies still on the board, walls apart. */
#include "pictures.h"

/* A puffy marshmallow biscuit. It is pale because levels lay these by the hundred. */
void kye_draw_soft_block(Pen pen)
{
    static const char scallops[] = "C6.5 2 11 2 12.3 5.3 C13.5 1.6 18.5 1.6 19.7 5.3 "
                                   "C21 2 25.5 2 27.7 4.3";

    pen_path(pen, "M4.3 4.3");
    for (int side = 0; side < 4; side++)
        pen_path(pen_turned(pen, 90 * side), scallops);
    pen_path(pen, "Z");
    pen_solid(pen, HUE_CANDY);

    for (int dimple = 0; dimple < 4; dimple++)
        pen_circle(pen_turned(pen, 90 * dimple), 12.5, 12.5, 0.5);
    pen_groove(pen, HUE_CANDY);
}

void kye_draw_diamond(Pen pen)
{
    static const char gem[] = "M8.5 4.5 L23.5 4.5 L30.5 12.5 L16 29.5 L1.5 12.5 Z";

    pen_path(pen, gem);
    pen_solid(pen, HUE_ICE);
    /* Facets take the place of the bevel. */
    pen_path(pen, gem);
    pen_fill(pen, HUE_ICE);
    pen_path(pen, "M16 4.5 L21.5 12.5 L10.5 12.5 Z M1.5 12.5 L10.5 12.5 L16 29.5 Z");
    pen_tint(pen, HUE_ICE, TONE_LIGHT, 0.9);
    pen_path(pen, "M8.5 4.5 L10.5 12.5 L1.5 12.5 Z");
    pen_gloss(pen);
    pen_path(pen, "M23.5 4.5 L30.5 12.5 L16 29.5 L21.5 12.5 Z");
    pen_tint(pen, HUE_ICE, TONE_SHADE, 0.85);
    pen_path(pen, "M1.5 12.5 L30.5 12.5 M8.5 4.5 L10.5 12.5 L16 29.5 L21.5 12.5 L23.5 4.5 "
                  "M10.5 12.5 L16 4.5 L21.5 12.5");
    pen_groove(pen, HUE_ICE);
    pen_path(pen, gem);
    pen_line(pen, HUE_INK, OUTLINE);
    pen_star(pen_moved(pen, 5.5, -3.5), 4, 1.2, 5);
    pen_gloss(pen);
}

/* A mat between two rails, in Kye's own green since nothing else may use it. */
void kye_draw_glint(Pen pen, unsigned frame)
{
    static const double radii[KYE_ART_FRAMES] = {11, 9, 6.5, 4};

    pen_star(pen, 4, 0.36 * radii[frame], radii[frame]);
    pen_outlined(pen, frame % 2 ? HUE_LEMON : HUE_ICE);
    pen_circle(pen, MIDDLE, MIDDLE, 0.2 * radii[frame]);
    pen_gloss(pen);
}

void kye_draw_door(Pen pen, KyeHeading heading)
{
    pen = kye_facing(pen, heading);
    pen_path(pen, "M2 4 L30 4 L30 28 L2 28 Z");
    pen_fill(pen, HUE_MINT);
    for (int x = 0; x <= 11; x += 11)
        pen_path(pen_moved(pen, x, 0), "M4.5 8.5 L9.5 8.5 L17 16 L9.5 23.5 L4.5 23.5 L12 16 Z");
    pen_outlined(pen, pen.ink == INK_COLOUR ? HUE_GREEN : HUE_INK);
    pen_box(pen, 0.5, 0.5, 31, 4, 1);
    pen_box(pen, 0.5, 27.5, 31, 4, 1);
    pen_outlined(pen, HUE_STONE);
}
