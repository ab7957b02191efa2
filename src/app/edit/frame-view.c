#include "frame-view.h"

#include "core/model/game-layers.h"
#include "draw/painter.h"
#include "session/settings.h"
#include "session/signals.h"

#define FRAME_KEY "kb-frame"
#define CHECK 5 /* in device pixels */

KbSquares kb_fit_frame(GtkWidget *widget, const Grid *frame)
{
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    float most = MIN((float)width / (float)frame->width, (float)height / (float)frame->height);
    KbSquares squares =
        kb_pixel_grid_fit(kb_pixel_grid_of(widget), width, height, frame->width, frame->height);

    if (squares.square <= most)
        return squares;
    return (KbSquares){1,
                       most,
                       {((float)width - most * (float)frame->width) / 2,
                        ((float)height - most * (float)frame->height) / 2}};
}

/* Its checks are much smaller than the pixels, so that they can't be taken for paint. */
static void paint_chequer(cairo_t *cr, int width, int height, int pixel_size)
{
    cairo_set_source_rgb(cr, 0.88, 0.88, 0.92);
    cairo_paint(cr);
    if (pixel_size < 2 * CHECK)
        return;
    for (int y = 0; y < height; y += CHECK) {
        for (int x = y % (2 * CHECK); x < width; x += 2 * CHECK)
            cairo_rectangle(cr, x, y, CHECK, CHECK);
    }
    cairo_set_source_rgb(cr, 0.8, 0.8, 0.86);
    cairo_fill(cr);
}

void kb_paint_frame(cairo_t *cr, const Game *game, const Grid *frame, KbSquares squares)
{
    int size = squares.square_pixels;
    g_autoptr(Tiles) tiles = tiles_new(game, kb_chosen_ink(), size);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, frame->width * size, frame->height * size);
    g_autoptr(cairo_t) pixels = cairo_create(image);

    paint_chequer(pixels, frame->width * size, frame->height * size, size);
    for (int i = 0; i < frame->width * frame->height; i++) {
        int x = i % frame->width * size;
        int y = i / frame->width * size;

        if (frame->cells[i] == ' ')
            continue;
        cairo_set_source_surface(
            pixels, tiles_get(tiles, game->layers->pixel_sprite(frame->cells[i]), 1), x, y);
        cairo_paint(pixels);
    }
    cairo_save(cr);
    cairo_translate(cr, squares.origin.x, squares.origin.y);
    cairo_scale(cr, squares.square / (float)size, squares.square / (float)size);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
    const Grid *frame = g_object_get_data(G_OBJECT(area), FRAME_KEY);

    if (frame)
        kb_paint_frame(cr, game, frame, kb_fit_frame(GTK_WIDGET(area), frame));
}

GtkWidget *kb_frame_view_new(const Game *game, int width, int height)
{
    GtkWidget *view = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, (gpointer)game, NULL);
    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, view);
    return view;
}

void kb_frame_view_show(GtkWidget *view, const Grid *frame)
{
    const Grid *shown = g_object_get_data(G_OBJECT(view), FRAME_KEY);

    if (shown && grid_equal(shown, frame))
        return;
    g_object_set_data_full(G_OBJECT(view), FRAME_KEY, grid_copy(frame), g_free);
    gtk_widget_queue_draw(view);
}
