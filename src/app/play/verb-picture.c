#include "verb-picture.h"

#include <math.h>

#include "app/classic/pointers.h"
#include "app/widgets/image-node.h"
#include "draw/painter.h"
#include "session/settings.h"

enum {
    LARGEST_SQUARE = 5,
    ARROWHEAD = 12,
    CARRIED_SIZE = 36,
    CARRIED_OFFSET = 7,
    CURSOR_SIZE = CARRIED_OFFSET + CARRIED_SIZE + 1,
};

/* Draws what was drawn since the group was pushed, over a line of this grey all round it. */
static void pop_with_outline(cairo_t *cr, double grey)
{
    static const Point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    cairo_pattern_t *shape = cairo_pop_group(cr);

    cairo_set_source_rgb(cr, grey, grey, grey);
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        cairo_save(cr);
        cairo_translate(cr, sides[i].x, sides[i].y);
        cairo_mask(cr, shape);
        cairo_restore(cr);
    }
    cairo_set_source(cr, shape);
    cairo_paint(cr);
    cairo_pattern_destroy(shape);
}

void kb_paint_verb(cairo_t *cr, const Game *game, const Scene *picture, int size)
{
    double fit = (double)(size - 2) / MAX(1, MAX(picture->width, picture->height));
    double square = fit < 1 ? fit : MIN(floor(fit), LARGEST_SQUARE);
    double left = floor((size - square * picture->width) / 2);
    double top = floor((size - square * picture->height) / 2);
    Ink ink = kb_chosen_ink();

    cairo_push_group(cr);
    for (guint i = 0; i < picture->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(picture->sprites, Sprite, i);

        paint_sprite(cr, game, sprite->sprite_id, ink, floor(left + sprite->x * square),
                     floor(top + sprite->y * square), ceil(square * sprite->span));
    }
    pop_with_outline(cr, 0);
}

static void paint_cursor(cairo_t *cr, const Game *game, const Scene *picture)
{
    cairo_push_group(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    for (int row = 0; row < ARROWHEAD; row++)
        cairo_rectangle(cr, 1, 1 + row, ARROWHEAD - row, 1);
    cairo_fill(cr);
    cairo_translate(cr, CARRIED_OFFSET, CARRIED_OFFSET);
    kb_paint_verb(cr, game, picture, CARRIED_SIZE);
    pop_with_outline(cr, 1);
}

GdkCursor *kb_verb_cursor_new(GtkWidget *widget, const Game *game, const Scene *picture)
{
    int zoom = kb_pointer_zoom(widget);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CURSOR_SIZE * zoom, CURSOR_SIZE * zoom);
    g_autoptr(cairo_t) cr = cairo_create(image);

    cairo_scale(cr, zoom, zoom);
    paint_cursor(cr, game, picture);
    cairo_surface_flush(image);

    g_autoptr(GdkTexture) texture = kb_texture_from_image(image);

    return gdk_cursor_new_from_texture(texture, zoom, zoom, NULL);
}
