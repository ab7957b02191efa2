/* From a look to the function that draws it. */
#include "games/bombz/art.h"
#include "games/pen/pen.h"

static void draw(Pen pen, Look look)
{
    static const Hue hues[BOMBZ_ART_PICTURES] = {
        HUE_FLOOR, HUE_CANDY, HUE_LEMON,  HUE_WOOD,  HUE_STONE,
        HUE_IRON,  HUE_RED,   HUE_ORANGE, HUE_GREEN,
    };

    if (look == LOOK_FLOOR) {
        cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
        pen_fill(pen, HUE_FLOOR);
        return;
    }
    (look >= BOMBZ_ART_BOMB ? pen_round_body : pen_square_body)(pen);
    pen_solid(pen, hues[look % BOMBZ_ART_PICTURES]);
}

void bombz_paint(cairo_t *cr, Look look, Ink ink)
{
    pen_paint(cr, look, ink, draw);
}
